#include "lib/trace/diff/wording.h"
#include "tests/support/traffic.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ComparisonTest : public QObject
{
    Q_OBJECT

    static QList<diff::Turn> turnsOf(Traffic& traffic)
    {
        traffic.recorder.reset();
        const Result<QList<diff::Turn>> turns = diff::readTurns(*openRecording(traffic.path), {});
        return turns ? *turns : QList<diff::Turn>();
    }

    /// The report of two traces that must have turns, or "same".
    static QString compared(Traffic& a, Traffic& b)
    {
        const auto comparison = diff::Comparison::of(turnsOf(a), turnsOf(b));
        return comparison.isSame() && !comparison.turns.isEmpty() ? "same" : diff::textReport(comparison);
    }

    /// A page with two fields, whose ids begin with `load`, and a step on one of them.
    static void fill(Traffic& traffic, const QByteArray& load, const QByteArray& field, const QByteArray& value,
                     const QByteArray& message = "Fill it in")
    {
        traffic.open().ask(message).server("{'type':'page_elements_request','req_id':'" + load + "'}");
        traffic.client("{'type':'page_elements','req_id':'" + load + "','elements':[{'id':'" + load +
                       "1','kind':'input','label':'Firm'},{'id':'" + load + "2','kind':'input','label':'Town'}]}");
        traffic.server("{'type':'page_do','req_id':'d','steps':[{'op':'fill','target':'" + load + field +
                       "','value':'" + value + "'}]}");
        traffic.lang().say("Filled in.").done("Filled in.");
    }

    /// The events of a turn that calls a tool, with its arguments in these pieces.
    static QByteArrayList refundEvents(const QByteArray& id, const QByteArrayList& pieces)
    {
        QByteArrayList events{"'type':'message_start'",
                              "'type':'content_block_start','index':0,'content_block':{'type':'tool_use','id':'" + id +
                                  "','name':'refund','input':{}}"};
        for (QByteArray piece : pieces) {
            events.append("'type':'content_block_delta','index':0,'delta':{'type':'input_json_delta','partial_json':'" +
                          piece.replace("'", "\\'") + "'}");
        }
        events << "'type':'content_block_stop','index':0"
               << "'type':'message_delta','delta':{'stop_reason':'end_turn'}"
               << "'type':'message_stop','duration_ms':" + QByteArray::number(pieces.size());
        for (qsizetype index = 0; index < events.size(); ++index) {
            events[index] = '{' + events[index] + ",'session_id':'" + id + "','message_id':'m','event_id':'" + id +
                            QByteArray::number(index) + "'}";
        }
        return events;
    }

    static void beginSession(Traffic& traffic, const QByteArray& id, const QByteArray& request)
    {
        traffic.open("/v2/ws").server("{'type':'connected'}").client("{'type':'auth','token':'t'}");
        traffic.server("{'type':'auth_ok','user_id':'u'}").client(request);
        traffic.server("{'type':'subscribed','session_id':'" + id + "','status':'running'}");
    }

    static void refund(Traffic& traffic, const QByteArray& id, const QByteArrayList& pieces)
    {
        beginSession(traffic, id, "{'type':'chat','message':'Refund'}");
        for (const QByteArray& event : refundEvents(id, pieces))
            traffic.server(event);
    }

private slots:
    void ignoresHowTextWasCut()
    {
        Traffic a;
        Traffic b;
        a.open().ask("Hi").lang().say("Good day to you", 50).done("Good day to you");
        b.open().open().ask("Hi").lang().server("{'type':'token','text':'Good day to you'}").done("Good day to you");
        QCOMPARE(compared(a, b), "same");
    }

    void knowsElementsByTheirLabels()
    {
        Traffic a;
        Traffic reloaded;
        Traffic otherField;
        fill(a, "x", "1", "ACME");
        fill(reloaded, "y", "1", "ACME");
        fill(otherField, "y", "2", "ACME");
        QCOMPARE(compared(a, reloaded), "same");
        QCOMPARE(compared(a, otherField).section('\n', 0, 4),
                 quoted("Turn 1: Fill it in\n  page_do (#4 in A, #4 in B)\n    steps[0].target\n"
                        "      A: 'Firm'\n      B: 'Town'"));
    }

    void comparesAValueThatLooksLikeATime()
    {
        Traffic a;
        Traffic b;
        fill(a, "x", "1", "2030-03-09T08:30:00Z");
        fill(b, "x", "1", "2030-03-10T08:30:00Z");
        QVERIFY(compared(a, b).contains("steps[0].value"));
    }

    void anInsertedTurnLeavesTheOthersAlone()
    {
        Traffic a;
        Traffic b;
        a.open();
        b.open().ask("Extra").lang().say("More").done("More");
        for (Traffic* traffic : {&a, &b}) {
            for (const char* word : {"One", "Two", "Three"})
                traffic->ask(word).lang().say(word).done(word);
        }
        QCOMPARE(compared(a, b), "Turn 1: Extra (only in B, from #0)\n\n"
                                 "Turns that are the same: 3. Changed: 0. Only in A: 0. Only in B: 1.");
    }

    void aRewordedMessageIsPairedByItsFrames()
    {
        Traffic a;
        Traffic b;
        fill(a, "x", "1", "ACME");
        b.open().ask("Extra").done("More");
        fill(b, "x", "1", "ACME", "Please fill it in");
        QVERIFY(compared(a, b).startsWith("Turn 1: Extra (only in B"));
    }

    void ignoresHowConversationsInterleave()
    {
        Traffic a;
        Traffic b;
        a.open().ask("One").done("1").ask("Two").done("2").open().ask("Other").done("3");
        b.open().ask("One").open().ask("Other").done("3").on(1).done("1").ask("Two").done("2");
        QCOMPARE(compared(a, b), "same");
    }

    void showsWhereLongTextsPartAndNoControlCharacter()
    {
        Traffic a;
        Traffic b;
        const QByteArray lead = QByteArray("word ").repeated(200);
        a.open().ask("Hi\\u001b[2J").done(lead + "left\\u009b");
        b.open().ask("Hi\\u001b[2J").done(lead + "right");
        const QString report = compared(a, b);
        QVERIFY2(report.contains("word left") && report.contains("word right") && report.size() < 400,
                 qPrintable(report));
        QVERIFY(!report.contains(QChar(0x1b)) && !report.contains(QChar(0x9b)));
    }

    void comparesAToolsArgumentsWhole()
    {
        Traffic a;
        Traffic recut;
        Traffic other;
        refund(a, "s1", {"{'order_id':'A-1'}"});
        refund(recut, "s2", {"{'order", "_id': 'A-1'}"});
        refund(other, "s3", {"{'order_id':'A-2'}"});
        QCOMPARE(compared(a, recut), "same");
        QVERIFY(compared(a, other).contains("input.order_id"));
    }

    void countsAnEventOnceWhoeverShowsItFirst()
    {
        Traffic a;
        Traffic b;
        refund(a, "s1", {"{}"});
        beginSession(b, "s2", "{'type':'chat','message':'Refund'}");
        beginSession(b, "s2", "{'type':'subscribe','session_id':'s2'}");
        for (const QByteArray& event : refundEvents("s2", {"{", "}"}))
            b.on(2).server(event).on(1).server(event);
        QCOMPARE(compared(a, b), "same");
    }

    void canBeCancelled()
    {
        Traffic traffic;
        traffic.checkout().recorder.reset();
        QVERIFY(!diff::readTurns(*openRecording(traffic.path), {}, [](double) { return false; }));
    }
};

DRAWBRIDGE_TEST(ComparisonTest)
#include "tst_comparison.moc"
