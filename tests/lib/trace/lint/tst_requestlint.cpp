#include "tests/support/dialogue.h"

using namespace drawbridge;
using namespace drawbridge::lint;
using testing::Dialogue;

namespace {

const QString subscribed = " subscribed{'session_id':'s','status':'running'}";
const QString asked = "POST:/v2/chat body{'message':'hi'}";
const QString opening = " message_start{'session_id':'s'}";
const QString ending = " message_delta{'session_id':'s'} message_stop{'session_id':'s'}";
const QString streaming = asked + subscribed + opening;
const QString posted = "POST:/message body{'message':'hi'}";
const QString done = " answer:200{'conversation_id':'c','message_id':'m','answer':'Hello','sources':[],'actions':[],"
                     "'nav_suggestions':[],'metadata':{}}";

QString aboutSession(const QString& topic, const QString& body = {})
{
    return " @2 POST:/v2/sessions/s/" + topic + body + " answer:200{'ok':true} <close:1000 @1";
}

} // namespace

class RequestLintTest : public QObject
{
    Q_OBJECT
private slots:
    void findings_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("rules");
        const auto row = [](const char* name, const QString& script, const char* rules = "") {
            QTest::newRow(name) << script << QString(rules);
        };
        row("a whole turn", streaming + ending + " <close:1000");
        row("a stream with no subscribed", asked + opening + ending + " <close:1000");
        row("a client that leaves", streaming + " >close:1001");
        row("a stream that ends too soon", streaming + " <close:1000", "cut-off");
        row("a stream that ends with an error",
            streaming + " <{'type':'error','code':'unauthorized','message':'.'} <close:1000", "error-answer");
        row("a refusal", asked + " answer:401{'code':'unauthorized','message':'.'} +40000 <close:1000", "error-answer");
        row("a refusal that is no JSON", asked + " +40000 <close:1000:502", "error-answer");
        row("a body with no message", "POST:/v2/chat body{} answer:400{'code':'bad_request','message':'.'}",
            "missing-field error-answer");
        row("no answer", asked + " +40000 >close:1001", "request-answer");
        row("a history", "GET:/v2/sessions/s/history answer:200{'messages':[]} <close:1000");
        row("a stop that is ignored", streaming + aboutSession("terminate") + " +6000" + ending, "stop-ignored");
        row("a stop between turns", streaming + ending + aboutSession("terminate") + opening + " +6000" + ending);
        row("a decision that nobody asked for",
            streaming + aboutSession("approvals", " body{'approval_key':'k','decisions':[{'type':'approve'}]}"),
            "approval-order");
        row("a posted message that takes long", posted + " +60000" + done + " <close:1000");
        row("a posted message that is refused", posted + " answer:401{'code':'unauthorized','message':'.'} <close:1000",
            "error-answer");
        row("a posted message that is streamed", posted + " start lang token done{'answer':'Hello'} <close:1000");
        row("a path of no protocol", "POST:/v2/other body{'a':1} answer:404{'code':'not_found'} <close:1000");
    }

    void findings()
    {
        QFETCH(const QString, script);
        QStringList rules;
        for (const Finding& finding : Dialogue(script).analyse().findings)
            rules.append(ruleInfo(finding.rule).name);
        QTEST(rules.join(u' '), "rules");
    }

    void aPostedMessageIsATurnOfItsConversation()
    {
        QList<Facts> facts;
        const Analysis analysis = Dialogue(posted + " +250" + done).analyse({}, &facts);
        QCOMPARE(analysis.turns.size(), 1);
        QCOMPARE(analysis.turns[0].state, TurnSpan::State::Done);
        QCOMPARE(analysis.conversations.value(analysis.turns[0].conversation), "c");
        QCOMPARE(facts.last().type, FrameType::Done);
        QVERIFY(facts.last().latency >= 250'000);
    }

    void aTurnIsFollowedFromAStreamToASocket()
    {
        const Analysis analysis =
            Dialogue("#1 " + streaming + " >close:1001 @2 live connected auth auth_ok subscribe{'session_id':'s'," +
                     "'last_event_id':'01900000-0000-7000-8000-000000000001'}" + subscribed + ending)
                .analyse();
        QCOMPARE(analysis.findings.size(), 0);
        QCOMPARE(analysis.turns.size(), 1);
        QCOMPARE(analysis.turns[0].state, TurnSpan::State::Done);
    }
};

DRAWBRIDGE_TEST(RequestLintTest)
#include "tst_requestlint.moc"
