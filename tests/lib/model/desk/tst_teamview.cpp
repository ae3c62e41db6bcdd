#include "lib/model/desk/teamview.h"
#include "tests/support/testing.h"

using namespace drawbridge;
using namespace drawbridge::operators;

class TeamViewTest : public QObject
{
    Q_OBJECT

    static QStringList labelsOf(const auto& choices)
    {
        QStringList labels;
        for (const auto& choice : choices)
            labels.append(choice.label);
        return labels;
    }

    const Team m_team{.colleagues = {{"junior-1", {}, true}, {"junior-2", {}, false}, {"lead-1", {"lead"}, true}},
                      .groups = {"finance", "lead"}};

private slots:
    void theOfferFollowsWhoHasIt_data()
    {
        QTest::addColumn<QString>("assignee");
        QTest::addColumn<QString>("holder");
        QTest::addColumn<QString>("offer");
        QTest::newRow("nobody") << ""
                                << "Nobody has taken it"
                                << "Take it";
        QTest::newRow("the reader") << "junior-1"
                                    << "You have it"
                                    << "Let go";
        QTest::newRow("a colleague") << "lead\u202E1"
                                     << "lead[U+202E]1 has it"
                                     << "Take over";
    }
    void theOfferFollowsWhoHasIt()
    {
        QFETCH(QString, assignee);
        const TeamView view = teamView({.assignee = assignee}, {}, "junior-1");
        QTEST(view.holder.words, "holder");
        QTEST(view.offers.first().label, "offer");
    }

    void anotherServersRequestIsNeitherEscalatedNorWrittenTo()
    {
        const TeamView view = teamView({.conversation = {.otherServer = "elsewhere"}}, {.write = false}, "junior-1");
        QCOMPARE(labelsOf(view.offers), (QStringList{"Take it", "Hand on…"}));
        QVERIFY(view.writePrompt.isEmpty());
    }

    void aNoteOutlastsLaterHandovers()
    {
        const ApprovalRequest request{.handovers = {{HandoverKind::Escalate, "junior-1", "lead", "Third this week"},
                                                    {HandoverKind::Take, "lead-1"}}};
        QCOMPARE(teamView(request, {}, "lead-1").lastNote.value_or(Happening()).text.text, "Third this week");
    }

    void colleaguesAtADeskComeFirst()
    {
        QCOMPARE(labelsOf(handoverForm(HandoverKind::HandOn, {}, m_team, "junior-1").recipients),
                 (QStringList{"lead-1 · lead · at a desk", "junior-2 · away"}));
    }

    void aGroupThatItNeedsAlreadyIsNotOffered()
    {
        const HandoverForm form = handoverForm(HandoverKind::Escalate, {.groups = {"finance"}}, m_team, "junior-1");
        QCOMPARE(labelsOf(form.recipients), QStringList("lead · at a desk: 1"));
    }
};

DRAWBRIDGE_TEST(TeamViewTest)
#include "tst_teamview.moc"
