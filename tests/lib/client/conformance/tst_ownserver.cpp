#include "lib/client/conformance/check.h"
#include "lib/client/conformance/replay.h"
#include "lib/runtime/host/station.h"
#include "lib/trace/recording/shelf.h"
#include "tests/lib/client/conformance/mocks.h"

using namespace drawbridge;
using namespace drawbridge::conformance;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

const QByteArray shopWorkspace = "sites: [{key: wk, widgets: {default: {agent: default}}}]\n"
                                 "tools:\n"
                                 "  refund: {approval: user, result: TOOL-RAN}\n"
                                 "  erase: {approval: operator, result: TOOL-RAN}\n"
                                 "agents:\n"
                                 "  default:\n"
                                 "    kind: script\n"
                                 "    scenarios:\n"
                                 "      - {when: fill, steps: [{call: do_page_action, args: {steps: [{op: fill, "
                                 "target: name, value: a}]}}, {say: Filled.}]}\n"
                                 "      - {when: refund, steps: [{call: refund}, {say: '{{result}}'}]}\n"
                                 "      - {when: erase, steps: [{call: erase}, {say: '{{result}}'}]}\n"
                                 "      - {when: slow, steps: [{say: One}, {wait_ms: 300}, {say: two}]}\n"
                                 "      - {steps: [{say: Hello there}]}\n";

/// Drawbridge's own server, which must pass its own check.
struct OwnServer {
    QString data = scratchFolder();
    std::unique_ptr<host::Station> station =
        std::move(*host::Station::open({writeFile("shop.yaml", shopWorkspace), data}));
    QUrl url = *station->listen({.port = 0});

    Target target() const { return targetAt(url, "wk", station->token("user-1", false, 1h)); }
};

QString troublesOf(const Result<Report>& report)
{
    if (!report)
        return report.error().message;
    QStringList troubles;
    for (const CheckResult& outcome : report->outcomes) {
        if (outcome.verdict == Grade::Failed)
            troubles.append(outcome.name + ": " + outcome.details.join(' '));
    }
    return troubles.join('\n');
}

} // namespace

class OwnServerTest : public QObject
{
    Q_OBJECT
private slots:
    void passesItsCheckAndTheReplayOfIt_data()
    {
        QTest::addColumn<bool>("isSession");
        QTest::addColumn<QStringList>("prompts");
        QTest::addColumn<QStringList>("required");
        QTest::newRow("widget") << false << QStringList{"fill"}
                                << QStringList{"rejects-foreign-origin", "uses-bridge", "defers-two",
                                               "outlasts-silent-page"};
        QTest::newRow("session") << true << QStringList{"refund", "erase"}
                                 << QStringList{"takes-rejection", "event-gap"};
    }

    void passesItsCheckAndTheReplayOfIt()
    {
        QFETCH(const bool, isSession);
        QFETCH(const QStringList, prompts);
        QFETCH(const QStringList, required);
        Cases cases = *loadCases({});
        cases.slow = "slow";
        cases.prompts = prompts;
        transport::DirectDialer dialer;

        OwnServer first;
        Target target = first.target();
        if (isSession)
            target.key.clear();
        const QString checked = troublesOf(check(dialer, target, cases, {.required = required, .strict = true}));
        QVERIFY2(checked.isEmpty(), qPrintable(checked));
        first.station.reset();

        const auto recording = trace::Recording::open(*trace::Shelf(first.data).newest());
        const Result<void> scanned = (*recording)->scan([](qint64, const trace::Entry& entry) {
            return QTest::qVerify(!entry.data.contains("TOOL-RAN"), "no tool ran", "", __FILE__, __LINE__);
        });
        QVERIFY(scanned);
        const OwnServer second;
        const QString replayed = troublesOf(replay(dialer, second.target(), **recording));
        QVERIFY2(replayed.isEmpty(), qPrintable(replayed));
    }

    void aConnectionThatHadLeftHearsNoMoreOfItsSession()
    {
        OwnServer first;
        Json session;
        for (int visit = 0; visit < 2; ++visit) {
            const auto client = connectTo({first.target().urlFor(Protocol::Session)});
            client->take("connected");
            client->send(Json::Object{{"type", "auth"}, {"token", first.target().token}});
            client->take("auth_ok");
            client->send(Json::Object{{"type", "chat"}, {"message", "Hello"}, {"session_id", session}});
            session = client->take("subscribed")["session_id"];
            client->take("message_stop");
            client->link().close(transport::closecode::normal);
            client->closure();
        }
        first.station.reset();

        const OwnServer second;
        Target target = second.target();
        target.quiet = 500ms;
        transport::DirectDialer dialer;
        QCOMPARE(troublesOf(replay(dialer, target, **trace::Recording::open(*trace::Shelf(first.data).newest()))), "");
    }
};

DRAWBRIDGE_TEST(OwnServerTest)
#include "tst_ownserver.moc"
