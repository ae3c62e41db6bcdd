#include "lib/protocol/dialect/dialect.h"
#include "lib/protocol/framespec.h"
#include "lib/trace/index/summary.h"
#include "tests/support/entries.h"

using namespace drawbridge;

class SummaryTest : public QObject
{
    Q_OBJECT
private slots:
    void frames_data()
    {
        QTest::addColumn<FrameType>("type");
        QTest::addColumn<QByteArray>("frame");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char* name, FrameType type, const QByteArray& frame, const QString& summary) {
            QTest::newRow(name) << type << testing::quoted(frame) << summary;
        };
        row("message", FrameType::Message, "{'message':'Привіт\\nсвіте','spoken':true}", "“Привіт↵світе” · spoken");
        row("error", FrameType::Error, "{'code':'busy','message':'Send it again'}", "busy · Send it again");
        row("manifest", FrameType::PageElements, "{'elements':[{'in_view':true},{'in_view':false}]}",
            "2 elements · 1 in view");
        row("foreign manifest", FrameType::PageElements, "{'elements':[{'visible':true}]}", "1 element");
        row("steps", FrameType::PageDo, "{'steps':[{'op':'fill'},{'op':'click'}]}", "2 steps: fill, click");
        row("steps that are no list", FrameType::PageDo, "{'steps':7}", "0 steps");
        row("results", FrameType::PageDone, "{'results':[{'ok':true}],'plannedSteps':1,'pressed':['Add']}",
            "1 of 1 step ok · pressed “Add”");
        row("stopped", FrameType::PageDone,
            "{'results':[{'ok':true},{'ok':false,'target':'qty','reason':'rejected'}],'plannedSteps':4}",
            "1 of 4 steps ok · rejected · stopped at qty · nothing pressed");
        row("foreign results", FrameType::PageDone, "{'results':[{'success':true}]}", "1 result · nothing pressed");
        row("foreign results that stop", FrameType::PageDone, "{'results':[{'status':'no'}],'stoppedAt':0}",
            "1 result · stopped at step 0 · nothing pressed");
        row("foreign error", FrameType::Error, "{'error':{'message':'No stock','code':503}}", "503 · No stock");
        row("scrolled", FrameType::PageScrolled, "{'ok':true,'moved':true,'section':'order','at_bottom':true}",
            "moved · section order · at the bottom");
        row("held", FrameType::Done, "{'message_id':'m1','actions':[{'kind':'press','label':'Pay','confirm':true}]}",
            "m1 · held action: press “Pay”");
        row("resume", FrameType::Subscribe,
            "{'session_id':'s1','last_event_id':'01900000-0000-7000-8000-00000000002a'}",
            "session s1 · after event 01900000…002a");
        row("approval", FrameType::BlockStart,
            "{'index':2,'content_block':{'type':'approval_request','approval_key':'s_1','actions':[{'name':'refund'}]}"
            "}",
            "block 2 · approval_request · refund · s_1");
        row("delta", FrameType::BlockDelta, "{'delta':{'type':'thinking_delta','thinking':'Hm'}}", "“Hm”");
        row("decisions", FrameType::BlockDelta, "{'delta':{'type':'decisions','decisions':[{'type':'edit'}]}}", "edit");
        row("unknown", FrameType::Unknown, "{'type':'novelty'}", "{\"type\":\"novelty\"}");
        row("not JSON", FrameType::Malformed, "<b>hi\x01", "<b>hi\\u0001");
        row("a tag character", FrameType::Token, "{'text':'a\\udb40\\udc41'}", "“a\\udb40\\udc41”");
        row("reordering", FrameType::Token, "{'text':'a\\u202eb'}", "“a\\u202eb”");
        row("placeholder", FrameType::Chat, "{'message':'%1 %2','session_id':'%1'}", "“%1 %2” · session %1");
    }
    void frames()
    {
        QFETCH(FrameType, type);
        QFETCH(QByteArray, frame);
        QTEST(traceindex::summarize({.data = frame}, type), "summary");
    }

    void aFrameIsReadThroughTheDialect()
    {
        const QByteArray frame = testing::quoted("{'results':[{'status':'lost','on':{'ref':'qty'},'why':'covered'}]}");
        const widget::Dialect dialect{
            .result = {{"status", {}, {{"done", {{"ok", true}}}}}, {"on.ref", "target"}, {"why", "reason"}}};
        QCOMPARE(traceindex::summarize({.data = frame}, FrameType::PageDone, &dialect),
                 "0 of 1 step ok · covered · stopped at qty · nothing pressed");
    }

    void everyFrameWithFieldsSaysSomething()
    {
        for (const FrameSpec& spec : allFrames()) {
            const QByteArray example = spec.example().compact();
            const QString summary = traceindex::summarize({.data = example}, spec.type);
            QVERIFY2(spec.fields.empty() || !summary.isEmpty(), example);
            QVERIFY2(!summary.startsWith('{'), example);
            for (qsizetype size = 0; size < example.size(); ++size)
                QVERIFY(!traceindex::summarize({.data = example.first(size)}, spec.type).contains('\n'));
        }
    }

    void aHugeFrameIsOneShortLine()
    {
        const QByteArray frame = testing::quoted("{'text':'" + QByteArray("é").repeated(1 << 20) + "'}");
        const QString summary = traceindex::summarize({.data = frame}, FrameType::Token);
        QCOMPARE(summary, "“" + QString("é").repeated(traceindex::summaryLength - 1) + "…");
    }

    void opensClosesAndBinary()
    {
        const QByteArray opening =
            trace::Opening{trace::Vantage::Proxy, false, "ws://localhost:9/ws?v=1", "https://shop.example"}.data();
        QCOMPARE(traceindex::summarize({.kind = trace::EntryKind::Open, .data = opening}, FrameType::None),
                 "through the proxy · ws://localhost:9/ws · from https://shop.example");
        const QByteArray closing = trace::Closing{1008, "no"}.data();
        QCOMPARE(traceindex::summarize({.kind = trace::EntryKind::Close, .from = trace::Side::Server, .data = closing},
                                       FrameType::None),
                 "1008 · closed by the server · “no”");
        const trace::Entry binary{.binary = true, .data = "\x01\xff"};
        QCOMPARE(traceindex::summarize(binary, FrameType::Binary), "2 bytes · 01 ff");
        QCOMPARE(traceindex::typeLabel(binary), "(binary)");
    }
};

DRAWBRIDGE_TEST(SummaryTest)
#include "tst_summary.moc"
