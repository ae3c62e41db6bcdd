#include "tests/support/dialogue.h"

using namespace drawbridge;
using namespace drawbridge::lint;
using testing::Dialogue;

class RequestLintTest : public QObject
{
    Q_OBJECT

    const QString m_subscribed = " subscribed{'session_id':'s','status':'running'}";
    const QString m_asked = "POST:/v2/chat body{'message':'hi'}";
    const QString m_opening = " message_start{'session_id':'s'}";
    const QString m_ending = " message_delta{'session_id':'s'} message_stop{'session_id':'s'}";
    const QString m_streaming = m_asked + m_subscribed + m_opening;
    const QString m_posted = "POST:/message body{'message':'hi'}";
    const QString m_done =
        " answer:200{'conversation_id':'c','message_id':'m','answer':'Hello','sources':[],'actions':[],"
        "'nav_suggestions':[],'metadata':{}}";

    static QString aboutSession(const QString& topic, const QString& body = {})
    {
        return " @2 POST:/v2/sessions/s/" + topic + body + " answer:200{'ok':true} <close:1000 @1";
    }

private slots:
    void findings_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("rules");
        const auto row = [](const char* name, const QString& script, const char* rules = "") {
            QTest::newRow(name) << script << QString(rules);
        };
        row("a whole turn", m_streaming + m_ending + " <close:1000");
        row("a stream with no subscribed", m_asked + m_opening + m_ending + " <close:1000");
        row("a client that leaves", m_streaming + " >close:1001");
        row("a stream that ends too soon", m_streaming + " <close:1000", "cut-off");
        row("a stream that ends with an error",
            m_streaming + " <{'type':'error','code':'unauthorized','message':'.'} <close:1000", "error-answer");
        row("a refusal", m_asked + " answer:401{'code':'unauthorized','message':'.'} +40000 <close:1000",
            "error-answer");
        row("a refusal that is no JSON", m_asked + " +40000 <close:1000:502", "error-answer");
        row("a body with no message", "POST:/v2/chat body{} answer:400{'code':'bad_request','message':'.'}",
            "missing-field error-answer");
        row("no answer", m_asked + " +40000 >close:1001", "request-answer");
        row("a history", "GET:/v2/sessions/s/history answer:200{'messages':[]} <close:1000");
        row("a stop that is ignored", m_streaming + aboutSession("terminate") + " +6000" + m_ending, "stop-ignored");
        row("a stop between turns",
            m_streaming + m_ending + aboutSession("terminate") + m_opening + " +6000" + m_ending);
        row("a decision that nobody asked for",
            m_streaming + aboutSession("approvals", " body{'approval_key':'k','decisions':[{'type':'approve'}]}"),
            "approval-order");
        row("a posted message that takes long", m_posted + " +60000" + m_done + " <close:1000");
        row("a posted message that is refused",
            m_posted + " answer:401{'code':'unauthorized','message':'.'} <close:1000", "error-answer");
        row("a posted message that is streamed", m_posted + " start lang token done{'answer':'Hello'} <close:1000");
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
        const Analysis analysis = Dialogue(m_posted + " +250" + m_done).analyse({}, &facts);
        QCOMPARE(analysis.turns.size(), 1);
        QCOMPARE(analysis.turns[0].state, TurnSpan::State::Done);
        QCOMPARE(analysis.conversations.value(analysis.turns[0].conversation), "c");
        QCOMPARE(facts.last().type, FrameType::Done);
        QVERIFY(facts.last().latency >= 250'000);
    }

    void aQueuedMessageIsNotAnsweredByTheTurnThatRuns()
    {
        const QString queued =
            " @2 POST:/v2/chat body{'message':'hi','session_id':'s'} message_queued{'session_id':'s'}";
        QList<Facts> facts;
        const Analysis analysis =
            Dialogue("#1 " + m_streaming + queued + " #1" + m_opening + m_ending + m_opening + m_ending)
                .analyse({}, &facts);
        QCOMPARE(analysis.findings.size(), 0);
        QCOMPARE(facts[facts.last().request].type, FrameType::Chat);
    }

    void aTurnIsFollowedFromAStreamToASocket()
    {
        const Analysis analysis =
            Dialogue("#1 " + m_streaming + " >close:1001 @2 live connected auth auth_ok subscribe{'session_id':'s'," +
                     "'last_event_id':'01900000-0000-7000-8000-000000000001'}" + m_subscribed + m_ending)
                .analyse();
        QCOMPARE(analysis.findings.size(), 0);
        QCOMPARE(analysis.turns.size(), 1);
        QCOMPARE(analysis.turns[0].state, TurnSpan::State::Done);
    }
};

DRAWBRIDGE_TEST(RequestLintTest)
#include "tst_requestlint.moc"
