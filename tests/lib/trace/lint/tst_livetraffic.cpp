#include "lib/model/page/bridge.h"
#include "lib/model/page/page.h"
#include "lib/runtime/host/station.h"
#include "lib/trace/extract/extract.h"
#include "lib/trace/inspect/analysed.h"
#include "lib/trace/tap/presets.h"
#include "tests/support/peers.h"

using namespace drawbridge;
using namespace drawbridge::lint;
using namespace drawbridge::inspect;
using namespace drawbridge::extract;
using testing::json;

namespace {

QByteArray shopWorkspace()
{
    return "sites: [{key: wk_demo, widgets: {default: {agent: default}}}]\n"
           "agents:\n"
           "  default:\n"
           "    reasoning: true\n"
           "    scenarios:\n"
           "      - steps:\n"
           "          - think: Filling the form.\n"
           "          - say: One moment.\n"
           "          - {call: do_page_action, args: {steps: [{op: fill, target: name, value: '007'}]}}\n"
           "          - call: read_page\n"
           "          - say: The name is filled in.\n";
}

/// Our own server, and one client with a page.
class Rehearsal
{
public:
    explicit Rehearsal(const QByteArray& workspace, const std::optional<workspace::FaultRule>& fault = {})
        : m_station(std::move(
              *host::Station::open({testing::writeFile("workspace.yaml", workspace), testing::scratchFolder()}))),
          m_page(
              *decode<page::Description>(json("{'sections':[{'id':'s','elements':[{'id':'name','kind':'input'}]}]}"))),
          m_url(*m_station->listen({.port = 0}))
    {
        if (fault)
            m_station->runAndWait([&] { QVERIFY(m_station->tap().faults().put(*fault)); });
    }

    testing::Peer& askOnWidget()
    {
        connect("/ws");
        m_peer->onFrame = [this](const Json& frame) {
            if (const std::optional<Json> reply = page::answer(m_page, frame))
                m_peer->send(*reply);
        };
        m_peer->send("{'widget_key':'wk_demo','message':'Fill it in','page':{'readable':true,'actionable':true}}");
        return *m_peer;
    }

    testing::Peer& askOnSession()
    {
        connect("/v2/ws");
        m_peer->take("connected");
        m_peer->send(
            Json::Object{{"type", "auth"}, {"token", m_station->token("visitor-7f3a", false, Millis(600'000))}});
        m_peer->take("auth_ok");
        m_peer->send("{'type':'chat','message':'Hello'}");
        return *m_peer;
    }

    std::unique_ptr<trace::Recording> recording() const
    {
        return std::move(*trace::Recording::open(m_station->recordingPath()));
    }

    /// Stops the server, so that everything is recorded.
    std::unique_ptr<trace::Recording> finish()
    {
        const QString path = m_station->recordingPath();
        m_station.reset();
        return std::move(*trace::Recording::open(path));
    }

private:
    void connect(const QString& path)
    {
        m_url.setScheme("ws");
        m_url.setPath(path);
        m_peer = testing::connectTo({m_url});
    }

    std::unique_ptr<host::Station> m_station;
    page::Page m_page;
    QUrl m_url;
    std::unique_ptr<testing::Peer> m_peer;
};

QStringList rulesBrokenIn(trace::Recording& recording)
{
    const Result<Analysis> analysis = analyse(recording, {});
    QStringList rules;
    for (const Finding& finding : analysis->findings)
        rules.append(ruleInfo(finding.rule).name);
    return rules;
}

/// Without what differs from run to run.
Json::Array gistOf(const QList<Json>& frames)
{
    Json::Array gist = frames;
    for (Json& frame : gist) {
        for (const char* key : {"conversation_id", "message_id", "req_id", "submit_policy"})
            frame.remove(key);
    }
    return gist;
}

} // namespace

class LiveTrafficTest : public QObject
{
    Q_OBJECT

private slots:
    void aFaultGivesItsFinding_data()
    {
        QTest::addColumn<workspace::FaultRule>("fault");
        QTest::addColumn<bool>("session");
        QTest::addColumn<QString>("rule");
        namespace presets = tap::presets;
        QTest::newRow("late prefetch") << presets::latePrefetch() << false << "late-reply";
        QTest::newRow("silent page_do, and a short wait") << presets::silentPageDo() << false << "gave-up-early";
        QTest::newRow("cut mid-stream") << presets::cutMidStream() << false << "cut-off";
        QTest::newRow("cut mid-stream in a session") << presets::cutMidStream() << true << "cut-off";
        QTest::newRow("answer twice") << presets::answerTwice() << false << "one-answer";
        QTest::newRow("answer twice in a session") << presets::answerTwice() << true << "event-repeated";
        QTest::newRow("monthly limit") << presets::limitReached() << false << "error-answer";
        QTest::newRow("a dropped delta") << workspace::FaultRule{.match = "type:content_block_delta", .nth = 2} << true
                                         << "event-gap";
        for (const workspace::FaultRule& error : presets::errors()) {
            if (error.match.contains("message") || error.match.contains("done"))
                QTest::newRow(qPrintable(error.name)) << error << false << "error-answer";
        }
    }

    void aFaultGivesItsFinding()
    {
        QFETCH(workspace::FaultRule, fault);
        QFETCH(bool, session);
        QFETCH(QString, rule);
        Rehearsal rehearsal(shopWorkspace() + (rule == "gave-up-early" ? "timeouts: {bridge_ms: 100}" : ""), fault);
        session ? rehearsal.askOnSession() : rehearsal.askOnWidget();
        QTRY_VERIFY_WITH_TIMEOUT(rulesBrokenIn(*rehearsal.recording()).contains(rule), 15'000);
        QStringList rules = rulesBrokenIn(*rehearsal.finish());
        // A busy with nothing waiting is a breach as well as an error.
        if (fault.frame["code"] == "busy")
            QVERIFY(rules.removeOne("busy-depth"));
        // The server was stopped as soon as the finding came, perhaps within the turn.
        if (rule != "cut-off")
            rules.removeOne("cut-off");
        QCOMPARE(rules, QStringList(rule));
    }

    void ourOwnSessionIsClean()
    {
        Rehearsal rehearsal(shopWorkspace());
        testing::Peer& peer = rehearsal.askOnSession();
        const QList<Json> turn = peer.until("message_stop");
        peer.send(Json::Object{
            {"type", "subscribe"}, {"session_id", turn[3]["session_id"]}, {"last_event_id", turn[3]["event_id"]}});
        peer.take("message_stop");
        QCOMPARE(rulesBrokenIn(*rehearsal.finish()), QStringList());
    }

    void aSavedScenarioSendsTheSameFrames()
    {
        Rehearsal first(shopWorkspace());
        const QList<Json> recorded = first.askOnWidget().until("done");
        const auto recording = first.finish();
        QCOMPARE(rulesBrokenIn(*recording), QStringList());

        Rehearsal second(*extractScenario(*recording, {}, {}));
        QCOMPARE(Json(gistOf(second.askOnWidget().until("done"))), Json(gistOf(recorded)));
    }
};

DRAWBRIDGE_TEST(LiveTrafficTest)
#include "tst_livetraffic.moc"
