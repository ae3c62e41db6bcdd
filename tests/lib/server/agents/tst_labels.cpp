#include "tests/lib/server/agents/pagescript.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class LabelsTest : public QObject
{
    Q_OBJECT

    static QByteArray acting(const QByteArray& steps)
    {
        return "{call: do_page_action, args: {steps: [" + steps + "]}, on_error: [{say: 'failed: {{result}}'}]}";
    }

private slots:
    void aStepNamesItsTargetByLabel_data()
    {
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<QString>("sent");
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const char* steps, const char* sent, const char* answer) {
            QTest::newRow(name) << QByteArray(steps) << QString(sent) << QString(answer);
        };
        row("labels and ids",
            "{op: fill, target: 'DISCOUNT  code:', value: a}, {op: fill, target: name, value: b}, "
            "{op: select, target: How you pay, value: Invoice}, {op: click, target: Add item}",
            "code name method add", "done");
        row("a label that a step reveals", "{op: check, target: gift}, {op: fill, target: Gift note, value: a}",
            "gift | note", "done");
        row("an id that a step reveals", "{op: check, target: gift}, {op: fill, target: note, value: a}", "gift note",
            "done");
        row("a numbered label", "{op: fill, target: 'Quantity #2', value: 3}", "el_5", "done");
        row("a shared label", "{op: fill, target: Name, value: a}, {op: click, target: Remove}", "name",
            "failed: The label “Remove” could be “Remove #1” (row 1) or “Remove #2” (row 2).");
        row("a part of a label", "{op: fill, target: Discount, value: a}", "Discount", "not_found");
        row("a submit", "{op: click, target: place order}", "", "done");
        row("a fill on a submit", "{op: fill, target: Place order, value: a}", "Place order", "not_found");
        row("steps after a held press", "{op: click, target: Place order}, {op: fill, target: Gift note, value: a}", "",
            "done");
    }

    void aStepNamesItsTargetByLabel()
    {
        QFETCH(QByteArray, steps);
        QFETCH(QString, sent);
        QFETCH(QString, answer);
        PageScript script(pageFromFile(page::defaultPagePath), acting(steps) + ", {say: done}");
        const QString said = script.say("go");
        QCOMPARE(script.bridge->sent(), sent);
        QVERIFY2(said.contains(answer), qPrintable(said));
        QVERIFY(!script.page.pressed().contains("Place order"));
    }

    void aLaterCallFindsWhatAnEarlierOneRevealed()
    {
        PageScript script(pageFromFile(":/pages/awkward.yaml"),
                          acting("{op: click, target: help}") + ',' + acting("{op: click, target: Close}"));
        script.policy = widget::SubmitPolicy::Auto;
        script.say("go");
        QCOMPARE(script.bridge->sent(), "help | close");
    }

    void aScriptGoesOnAfterALabelWasShared()
    {
        PageScript script(pageFromFile(page::defaultPagePath),
                          "{call: do_page_action, args: {steps: [{op: click, target: Remove}]}, on_error: [" +
                              acting("{op: click, target: Add item}") + ", {say: recovered}]}, {say: done}");
        QCOMPARE(script.say("go"), "recovered");
        QCOMPARE(script.bridge->sent(), "add");
    }

    void followOrdersMustEndItsScenario()
    {
        for (const char* steps :
             {"[{'follow_orders':true},{'say':'a'}]", "[{'call':'a','on_error':[{'follow_orders':true}]}]"}) {
            const auto scenario = decode<workspace::Scenario>(Json::Object{{"steps", json(steps)}}, Keys::Strict);
            QVERIFY(!scenario);
            QVERIFY(scenario.error().message().contains("follow_orders: must be the last"));
        }
    }
};

DRAWBRIDGE_TEST(LabelsTest)
#include "tst_labels.moc"
