#include "lib/server/store/queries.h"
#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

Json messageFrom(const QString& sessionId, const QString& conversationId = {})
{
    Json frame = message("x");
    if (!sessionId.isEmpty())
        frame.set("session_id", sessionId);
    if (!conversationId.isEmpty())
        frame.set("conversation_id", conversationId);
    return frame;
}

QString outcomeOnSocket(Rig& rig, const Json& frame)
{
    const auto widget = rig.widget();
    widget->send(frame);
    return outcomeOf(answer(*widget).last());
}

} // namespace

class VisitorsTest : public QObject
{
    Q_OBJECT
private slots:
    void aConversationIsItsVisitors_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("outcome");
        const QString start(200, 'a');
        const QString cutInside = start.chopped(1) + "😀";
        const auto row = [](const char* name, const QString& first, const QString& second, const char* outcome) {
            QTest::newRow(name) << first << second << outcome;
        };
        row("the same", "a", "a", "echo x");
        row("another", "a", "b", "not_found");
        row("another case", "a", "A", "not_found");
        row("none", "a", "", "not_found");
        row("bound to nothing", "", "b", "echo x");
        row("long, the same", cutInside, cutInside, "echo x");
        row("long, another end", start + "1", start + "2", "not_found");
        row("long, only its start", start + "1", start, "not_found");
        row("longer", start, start + "2", "not_found");
    }
    void aConversationIsItsVisitors()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, outcome);
        Rig rig;
        const auto post = [&](const Json& body) {
            return rig.http("POST", "/message", body, {{"X-Widget-Key", "k"}}).json();
        };
        const QString id = post(messageFrom(first))["conversation_id"].string();
        QCOMPARE(outcomeOnSocket(rig, messageFrom(second, id)), outcome);
        rig.crash();
        QCOMPARE(outcomeOf(post(messageFrom(second, id))), outcome);
        QCOMPARE(outcomeOnSocket(rig, messageFrom(first, id)), "echo x");
    }

    void aLongIdThatAnOlderFormatCutStillContinues()
    {
        Rig rig;
        const QString start(200, 'a');
        rig.engine().store().write(store::saveConversation({.id = "c", .owner = "k", .user = start}));
        rig.settle();
        QCOMPARE(outcomeOnSocket(rig, messageFrom(start + "rest", "c")), "echo x");
        QCOMPARE(outcomeOnSocket(rig, messageFrom("b", "c")), "not_found");
    }
};

DRAWBRIDGE_TEST(VisitorsTest)
#include "tst_visitors.moc"
