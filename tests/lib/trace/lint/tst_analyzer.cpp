#include "tests/support/dialogue.h"
#include "tests/support/phrases.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::lint;
using namespace drawbridge::phrases;
using testing::Dialogue;

namespace {

QString errorsOf(const Analysis& analysis)
{
    QStringList errors;
    for (const Finding& finding : analysis.findings) {
        if (finding.severity() == Severity::Error)
            errors.append(
                QString("%1 at %2: %3").arg(ruleInfo(finding.rule).name).arg(finding.entry).arg(finding.message));
    }
    return errors.join(u'\n');
}

QString busyWidget()
{
    return "proactive_tick proactive_teaser message start page_elements_request{'reason':'prefetch'} page_elements "
           "lang token step page_do page_done "
           "token ask{'conversation_id':'conv_1'} proactive_tick token done start lang token done{'message_id':'m2'} "
           "proactive_none voice_timing "
           "ask error{'code':'rate_limited'} "
           "message start page_scroll page_scrolled error{'code':'agent_error'} ask start limit_reached";
}

QString busySession()
{
    QString other = "message_start" + block(0) + ending;
    other.replace(QRegularExpression("\\{'index'"), "{'session_id':'b','index'")
        .replace(QRegularExpression("(message_\\w+)"), "\\1{'session_id':'b'}");
    return begun + "content_block_start <ping chat >pong subscribed{'session_id':'b'} content_block_delta " + other +
           "push_message message_queued content_block_stop" + block(1, "approval_request", {}) + "approval" +
           block(2, "approval_result", {}) + ending + "message_start" + block(0) + ending;
}

} // namespace

class AnalyzerTest : public QObject
{
    Q_OBJECT

private slots:
    void pairsAWidgetTurn()
    {
        QList<Facts> facts;
        const Analysis analysis =
            Dialogue("message start page_do +611 page_done lang token token done").analyse({}, &facts);
        QCOMPARE(facts[0].type, FrameType::None);
        QCOMPARE(facts[1].type, FrameType::Message);
        for (const Facts& frame : facts.mid(1)) {
            QCOMPARE(frame.turn, 0);
            QCOMPARE(analysis.conversations.value(analysis.conversationOf(frame)), "conv_1");
        }
        QCOMPARE(std::pair(facts[4].request, facts[4].latency), std::pair(3LL, 612'000LL));
        QCOMPARE(std::pair(facts[8].request, facts[8].latency), std::pair(1LL, 618'000LL));
        const Exchange& exchange = analysis.exchanges.at(facts[3].exchange);
        QCOMPARE(std::pair(exchange.reply, exchange.deadline), std::pair(4LL, 5'000'000LL));
        QCOMPARE(analysis.turns[0].state, TurnSpan::State::Done);
        QCOMPARE(analysis.frameNumber(8), 7);
    }

    void keepsSessionsOfOneSocketApart()
    {
        const Analysis analysis = Dialogue(busySession()).analyse();
        QCOMPARE(analysis.conversations, QStringList({"session_1", "b"}));
        QList<int> conversations;
        for (const TurnSpan& turn : analysis.turns) {
            QCOMPARE(turn.state, TurnSpan::State::Done);
            conversations.append(turn.conversation);
        }
        QCOMPARE(conversations, QList({0, 1, 0}));
    }

    void aResumedTurnStaysOneTurn()
    {
        QList<Facts> facts;
        const Analysis analysis =
            Dialogue(begun + "content_block_start content_block_delta <close:1006 @2 " + signedIn +
                     "subscribe{'last_event_id':'01900000-0000-7000-8000-000000000002'} subscribed "
                     "#3 content_block_delta content_block_stop" +
                     ending)
                .analyse({}, &facts);
        QCOMPARE(errorsOf(analysis), QString());
        QCOMPARE(analysis.turns.size(), 1);
        QCOMPARE(analysis.turns[0].state, TurnSpan::State::Done);
        QCOMPARE(facts.at(facts.last().request).type, FrameType::Chat);
    }

    void anyPartOfACleanCaptureIsClean_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("widget") << busyWidget();
        const QString ask = " ask{'conversation_id':'conv_1'} ";
        QTest::newRow("a queue behind a turn")
            << "message start page_do" + ask + "page_done proactive_tick" + ask + ask + answer + "start" + answer +
                   "proactive_none error{'code':'rate_limited'} error{'code':'busy'}" + ask + turn;
        QTest::newRow("a message that names no conversation")
            << "ask start lang token ask token done" + turn + "ask start ask" + answer + turn;
        QTest::newRow("session") << busySession();
    }

    void anyPartOfACleanCaptureIsClean()
    {
        QFETCH(QString, script);
        const Dialogue whole(script);
        for (qint64 first = 1; first < whole.size(); ++first) {
            Analyzer analyzer;
            analyzer.feed(whole.at(0));
            for (qint64 last = first; last < whole.size(); ++last) {
                analyzer.feed(whole.at(last));
                QVERIFY2(analyzer.analysis().errors == 0,
                         qPrintable(QString("%1 to %2: %3").arg(first).arg(last).arg(errorsOf(analyzer.analysis()))));
            }
            analyzer.finish();
            QCOMPARE(errorsOf(analyzer.analysis()), QString());
        }
    }

    void acceptsOtherServersForms_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("opaque ids") << signedIn + "chat subscribed message_start{'event_id':'01HZ'} "
                                                  "message_delta{'event_id':'01HA'} message_stop{'event_id':'01HM'}";
        QTest::newRow("no ids")
            << signedIn +
                   "chat subscribed <{'type':'message_start'} <{'type':'message_delta'} <{'type':'message_stop'}";
        QTest::newRow("whole tool blocks") << begun + block(0, "tool_use", {}) + block(1, "tool_result", {}) + ending;
        QTest::newRow("a follow-up names no session")
            << begun + ending + "chat{'session_id':'session_1'} subscribed{'session_id':'-'} message_start" + ending;
        QTest::newRow("a message joins a running turn")
            << signedIn + "push_message message_queued content_block_delta{'index':3} content_block_stop{'index':3}" +
                   ending;
        QTest::newRow("a resume after a cut") << begun + "content_block_start <close:1006 @2 " + signedIn +
                                                     "subscribe{'last_event_id':'01900000-0000-7000-8000-000000000002'}"
                                                     " subscribed content_block_delta content_block_stop" +
                                                     ending;
        QTest::newRow("other ops and shapes")
            << "message start" + scan("{'ref':1}") +
                   "page_do{'steps':[{'op':'type','target':'a'}]} page_done{'rows':[],'results':['ok']}" + answer;
        QTest::newRow("a capture within one turn") << "ask token token";
        QTest::newRow("a message from before the capture") << "token done ask" + turn + turn;
        QTest::newRow("a message refused within a turn") << "ask token error{'code':'forbidden'} <close:1008";
        QTest::newRow("another protocol") << ">text <binary >{'message':'hi'} <{'type':'pong'}";
    }

    void acceptsOtherServersForms()
    {
        QFETCH(QString, script);
        QCOMPARE(errorsOf(Dialogue(script).analyse()), QString());
    }

    void aReplayThatIsMaskedOtherwiseDoesNotDiffer()
    {
        const QString delta = " #3 content_block_delta{'delta':{'type':'input_json_delta','partial_json':'%1'}} ";
        const Dialogue dialogue(
            begun + "content_block_start{'content_block':{'type':'tool_use','id':'t','name':'n','input':{}}}" +
            delta.arg("{}") + "@2 " + signedIn +
            "subscribe{'last_event_id':'01900000-0000-7000-8000-000000000002'} subscribed" + delta.arg("***"));
        const Analysis analysis = dialogue.analyse();
        QVERIFY(analysis.exercised[static_cast<size_t>(Rule::ReplayDiffers)]);
        QCOMPARE(std::ranges::count(analysis.findings, Rule::ReplayDiffers, &Finding::rule), 0);
    }

    void aFrameThatNeverArrivedIsNoAnswer()
    {
        const Dialogue dialogue("message start page_do !page_done +5000 lang");
        Analyzer analyzer;
        for (qint64 number = 0; number < dialogue.size(); ++number) {
            trace::Entry entry = dialogue.at(number);
            entry.mark = dialogue.marked().contains(number) ? trace::Mark::Dropped : trace::Mark::None;
            analyzer.feed(entry);
        }
        QCOMPARE(errorsOf(analyzer.analysis()), "no-reply at 3: No reply within 5 s");
        QVERIFY(analyzer.analysis().findings.first().byClient);
    }

    void aBreakpointStopsOnlyOurOwnServersDeadline_data()
    {
        QTest::addColumn<trace::Vantage>("role");
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("errors");
        QTest::newRow("our server") << trace::Vantage::Server << "page_do +9000 !page_done" << 0;
        QTest::newRow("behind a held frame") << trace::Vantage::Server << "page_do +9000 !voice_timing page_done" << 0;
        QTest::newRow("given up before") << trace::Vantage::Server << "page_do +5001 lang !page_done" << 1;
        QTest::newRow("a remote server") << trace::Vantage::Proxy << "page_do +9000 !page_done" << 1;
    }

    void aBreakpointStopsOnlyOurOwnServersDeadline()
    {
        QFETCH(trace::Vantage, role);
        QFETCH(QString, script);
        const Dialogue dialogue("message start " + script);
        Analyzer analyzer;
        analyzer.feed({.connection = 1, .kind = trace::EntryKind::Open, .data = trace::Opening{.role = role}.data()});
        for (qint64 number = 1; number < dialogue.size(); ++number) {
            trace::Entry entry = dialogue.at(number);
            entry.mark = dialogue.marked().contains(number) ? trace::Mark::Held : trace::Mark::None;
            analyzer.feed(entry);
        }
        QTEST(int(analyzer.analysis().errors), "errors");
    }

    void aRequestIsUnansweredUntilItsAnswerComes_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("unanswered") << "!ask +40000 start";
        QTest::newRow("request-answer") << signedIn + "!chat +40000 subscribed";
        QTest::newRow("ping-pong") << "connected !>ping +40000 <pong";
    }

    void aRequestIsUnansweredUntilItsAnswerComes()
    {
        QFETCH(QString, script);
        const Dialogue dialogue(script);
        const qint64 request = dialogue.marked().first();
        const trace::Entry reply = dialogue.at(request + 1);
        Analyzer analyzer;
        for (qint64 number = 0; number <= request; ++number)
            analyzer.feed(dialogue.at(number));
        QVERIFY(analyzer.reportOverdue(dialogue.at(request).time));
        QCOMPARE(analyzer.analysis().errors, 0);
        for (int round = 0; round < 2; ++round)
            QVERIFY(!analyzer.reportOverdue(reply.time));
        QCOMPARE(errorsOf(analyzer.analysis()),
                 QString("%1 at %2: The frame got no answer").arg(QTest::currentDataTag()).arg(request));
        analyzer.feed(reply);
        QVERIFY(!analyzer.reportOverdue(reply.time));
        QCOMPARE(errorsOf(analyzer.analysis()), QString());
    }

    void aDialectMakesForeignShapesCheckable()
    {
        const Dialogue dialogue("message start" + scan("{'ref':'a','role':'textbox','label':'A'}") +
                                "page_do{'steps':[{'op':'type','target':'a','text':'x'}]} "
                                "!page_done{'results':[{'success':true,'value':'y'}]}");
        QVERIFY(!dialogue.analyse().exercised[static_cast<size_t>(Rule::ValueMismatch)]);
        const widget::Dialect dialect{.element = {{"ref", "id"}, {"role", "kind"}},
                                      .step = {{"text", "value"}},
                                      .result = {{"success", "ok"}},
                                      .ops = {{"type", "fill"}},
                                      .kinds = {{"textbox", "input"}}};
        const Analysis analysis = dialogue.analyse(dialect);
        QCOMPARE(analysis.findings.size(), 1);
        QCOMPARE(analysis.findingsOf(dialogue.marked().first()).front().rule, Rule::ValueMismatch);
    }

    void aSessionIsFollowedInItsDialect()
    {
        const QString delta = "content_block_delta{'event_id':'-','seq':'e3'} ";
        const Dialogue dialogue(begun + "content_block_start " + delta + '!' + delta);
        const widget::Dialect dialect{.session = {{"seq", "event_id"}}};
        const Analysis analysis = dialogue.analyse(dialect);
        QCOMPARE(analysis.errors, 1);
        QCOMPARE(analysis.findingsOf(dialogue.marked().first()).front().rule, Rule::EventRepeated);
    }

    void anUnusualShapeIsSaidOnceWithItsDifferences()
    {
        const Analysis analysis =
            Dialogue("message start" + scan("{'ref':'a'}") + "page_do page_done{'results':[{}],'rows':[]}").analyse();
        QCOMPARE(analysis.findings.size(), 1);
        QVERIFY(analysis.findings.first().message.contains("elements[].kind"));
        QVERIFY(analysis.findings.first().message.endsWith("Further differences in the trace: 2"));
    }

    void anErrorIsToldInItsOwnWords_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("message");
        QTest::newRow("ours") << "{'code':'agent_error','message':'No~stock'}"
                              << "agent_error: No stock";
        QTest::newRow("none") << "{'code':'no_agent','message':''}"
                              << "no_agent: The widget has no agent.";
        QTest::newRow("foreign") << "{'code':'-','message':'-','error':{'message':'No~stock'}}"
                                 << "No stock";
    }
    void anErrorIsToldInItsOwnWords()
    {
        QFETCH(QString, fields);
        const Analysis analysis = Dialogue("ask error" + fields).analyse();
        const auto found = std::ranges::find(analysis.findings, Rule::ErrorAnswer, &Finding::rule);
        QVERIFY(found != analysis.findings.end());
        QTEST(found->message, "message");
    }

    void noPeerIsBlamedForTheComposer()
    {
        const Analysis analysis = Dialogue("ask" + turn + "^page_do{'steps':'-'} page_done ^token").analyse();
        QCOMPARE(analysis.errors, 2);
        for (const Finding& finding : analysis.findings)
            QVERIFY2(finding.byConsole || finding.rule == Rule::ResultsMismatch, qPrintable(finding.message));
    }

    void theInspectorShowsStepsAsTheyWereSent()
    {
        const Dialogue dialogue("message start !page_do{'steps':[{'do':'type','text':'x'}]} "
                                "page_done{'results':[{'got':'x'}]}");
        const widget::Dialect dialect{
            .step = {{"do", "op"}, {"text", "value"}}, .result = {{"got", "value"}}, .ops = {{"type", "fill"}}};
        const StepReport step = dialogue.inspect(dialect)->bridge->steps.first();
        QCOMPARE(step.opAsSent, "type");
        QCOMPARE(step.stepAsSent, testing::json("{'do':'type','text':'x'}"));
        QCOMPARE(step.resultAsSent, testing::json("{'got':'x'}"));
        QVERIFY(step.setsValue());
    }

    void survivesShuffledTraffic()
    {
        const Dialogue frames(busyWidget() + " >text @2 " + busySession() + " subscribe subscribed stop error");
        QRandomGenerator random(7);
        for (int round = 0; round < 40; ++round) {
            Analyzer analyzer;
            for (int count = 0; count < 150; ++count) {
                trace::Entry entry = frames.at(random.bounded(frames.size()));
                entry.connection += 2 * random.bounded(2);
                QVERIFY(analyzer.feed(entry).turn < analyzer.analysis().turns.size());
            }
            analyzer.finish();
            const Analysis& analysis = analyzer.analysis();
            QCOMPARE(analysis.errors + analysis.warnings, analysis.findings.size());
            QVERIFY(std::ranges::is_sorted(analysis.findings, {}, &Finding::entry));
        }
    }
};

DRAWBRIDGE_TEST(AnalyzerTest)
#include "tst_analyzer.moc"
