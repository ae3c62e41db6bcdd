#include "tests/lib/server/rig.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

Rig::Parts longTurn()
{
    return {.scenarios = "{when: ^go, steps: [{think: 'a b c', delay_ms: 1}, {call: act, args: {n: 1}}, {say: 'd e f "
                         "', delay_ms: 1},"
                         "{call: act, args: {n: 2}}, {say: 'g h {{result}}', delay_ms: 1}]}",
            .top = "tools: {act: {approval: user, delay_ms: 2, result: 'ran {{args.n}}'}}",
            .agent = "reasoning: true"};
}

/// A client that resumes after every cut, and keeps each event that it is given.
class Follower
{
public:
    explicit Follower(Rig& rig) : m_rig(rig), m_peer(rig.user()) { listen(); }

    void send(const Json& frame) { m_peer->send(frame); }
    void cut() { m_peer.reset(); }
    void resume()
    {
        m_peer = m_rig.user();
        listen();
        Json frame = about(id, "{'type':'subscribe'}");
        frame.set("last_event_id", events.value(events.size() - 1)["event_id"]);
        send(frame);
    }
    qsizetype turnsEnded() const { return typesOf(events).count("message_stop"); }

    QString id;
    QList<Json> events;
    int acknowledged = 0;

private:
    void listen()
    {
        m_peer->onFrame = [this](const Json& frame) {
            id = id.isEmpty() ? frame["session_id"].string() : id;
            if (frame.find("event_id"))
                events.append(frame);
            else if (frame["type"] == Json("message_queued"))
                ++acknowledged;
        };
    }

    Rig& m_rig;
    std::unique_ptr<Peer> m_peer;
};

struct Run {
    QList<Json> seen;
    QList<Json> replayed;
    QList<AuditRecord> audit;
};

/// Two turns, with `mishaps` cuts, stops and crashes at random moments. Requests are approved at random moments too.
Run playOut(quint32 seed, int mishaps)
{
    QRandomGenerator random(seed);
    Rig rig(longTurn());
    Follower client(rig);
    client.send(chat("go"));
    waitFor([&] { return !client.id.isEmpty(); }, "the session");
    client.send(about(client.id, "{'type':'push_message','message':'go on'}"));
    waitFor([&] { return client.acknowledged == 1; }, "the queued message");
    waitFor(
        [&] {
            const int roll = random.bounded(30);
            if (roll < 10) {
                rig.scenarioClock.advance(1ms);
            } else if (roll < 16) {
                for (const ApprovalRequest& request : rig.engine().approvals().pending())
                    client.send(
                        about(client.id, "{'type':'approval','decisions':[{'type':'approve'}],'approval_key':'" +
                                             request.key.toUtf8() + "'}"));
            } else if (roll == 29 && mishaps-- > 0) {
                const int kind = random.bounded(5);
                if (kind == 0) {
                    client.send(about(client.id, "{'type':'stop'}"));
                } else {
                    client.cut();
                    if (kind > 2)
                        rig.crash();
                    client.resume();
                }
            }
            postTo(qApp, [] {});
            return client.turnsEnded() == 2;
        },
        "both turns");
    Follower reader(rig);
    reader.id = client.id;
    reader.resume();
    waitFor([&] { return reader.turnsEnded() == 2; }, "the replay");
    return {client.events, reader.events, rig.audit()};
}

} // namespace

class DurabilityTest : public QObject
{
    Q_OBJECT
private slots:
    void aStoreThatCannotBeReadRefusesTheMessageAndKeepsTheSocket_data()
    {
        QTest::addColumn<QByteArray>("damage");
        QTest::addColumn<QString>("widgetGets");
        QTest::newRow("conversations") << QByteArray("UPDATE conversations SET record = x'00'") << "agent_error";
        QTest::newRow("events") << QByteArray("UPDATE event_blocks SET compressed_events = x'00'") << "echo again";
    }
    void aStoreThatCannotBeReadRefusesTheMessageAndKeepsTheSocket()
    {
        QFETCH(QByteArray, damage);
        Rig rig;
        auto widget = rig.widget();
        widget->send(message("first"));
        Json again = message("again");
        again.set("conversation_id", answer(*widget).first()["conversation_id"]);
        auto user = rig.user();
        user->send(chat("first"));
        const QString sessionId = user->take("message_stop")["session_id"].string();
        rig.engine().store().write([damage](Database& database) { database.script(damage); });
        rig.settle();
        rig.crash();

        widget = rig.widget();
        widget->send(again);
        QTEST(outcomeOf(answer(*widget).last()), "widgetGets");
        QCOMPARE(ask(*widget, "new"), "echo new");
        user = rig.user();
        user->send(about(sessionId, "{'type':'subscribe'}"));
        QCOMPARE(user->take("error")["code"].string(), "unavailable");
        user->send(chat("new"));
        QVERIFY(blocksOf(user->until("message_stop")).contains("text:echo new"));
    }

    void initTestCase()
    {
        const QStringList both = blocksOf(playOut(0, 0).seen);
        m_uncut = both.first(both.size() / 2);
        QCOMPARE(m_uncut.mid(m_uncut.size() - 2), (QStringList{"text:g h ran 2", "=end_turn"}));
    }

    void nothingIsLostOrRepeated_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= 40; ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }
    void nothingIsLostOrRepeated()
    {
        QFETCH(quint32, seed);
        const Run run = playOut(seed, 4);
        QCOMPARE(run.seen, run.replayed);

        // Each turn is the uncut one, or a beginning of it followed by the reason why it ended there.
        const QStringList blocks = blocksOf(run.seen);
        qsizetype at = 0;
        for (qsizetype index = 0; index < blocks.size(); ++index) {
            const bool lastBeforeTheEnd = blocks.value(index + 1).startsWith("terminal_");
            if (blocks[index].startsWith("terminal_"))
                QVERIFY(blocks[index++] != "terminal_error:agent_error");
            else
                QVERIFY2(lastBeforeTheEnd ? m_uncut.value(at).startsWith(blocks[index])
                                          : m_uncut.value(at) == blocks[index],
                         qPrintable(blocks.join('|')));
            at = blocks[index].startsWith('=') ? 0 : at + 1;
        }
        QCOMPARE(run.audit.size(), blocks.count("approval_request:"));
        QCOMPARE(std::ranges::count(run.audit, Verdict::Approve, &AuditRecord::verdict),
                 blocks.count("approval_result:"));
    }

    void aFailingStoreAcknowledgesNothing()
    {
        Rig rig(longTurn());
        const auto user = rig.user();
        const auto widget = rig.widget();
        user->send(chat("go"));
        widget->send(message("go"));
        QList<Json> frames = user->until("content_block_delta");
        const QString id = frames.first()["session_id"].string();
        widget->take("reasoning");

        rig.setDiskFull(true);
        QCOMPARE(user->next()["code"].string(), "unavailable");
        QVERIFY(widget->take("error")["message"].string().contains("disk is full"));
        user->send(chat("lost"));
        QCOMPARE(user->next()["code"].string(), "unavailable");
        widget->send(message("lost"));
        QCOMPARE(typesOf(answer(*widget)), "error");
        QCOMPARE(rig.http("GET", "/healthz").status, 503);

        rig.setDiskFull(false);
        QCOMPARE(blocksOf(frames + user->until("message_stop")),
                 (QStringList{"thinking:a ", "terminal_error:agent_error", "=error"}));
        user->send(chat("again", id));
        QCOMPARE(blocksOf(user->until("message_stop")).first(), "text:echo again");
    }

    void aTurnThatIsNotKeptYetIsNotCalledComplete()
    {
        Rig rig(longTurn());
        const auto user = rig.user();
        user->send(chat("go"));
        const QString id = user->take("content_block_delta")["session_id"].string();
        rig.setDiskFull(true);
        user->take("error");
        QCOMPARE(rig.history(id)["status"].string(), "running");

        const auto latecomer = rig.user();
        latecomer->send(about(id, "{'type':'subscribe'}"));
        QCOMPARE(typesOf(latecomer->until("error")),
                 "subscribed message_start content_block_start content_block_delta error");

        rig.setDiskFull(false);
        QCOMPARE(latecomer->next()["type"].string(), "content_block_stop");
        QCOMPARE(rig.history(id)["status"].string(), "completed");
    }

    void theHistoryKeepsWhatACrashCutOff()
    {
        Rig rig({.scenarios = "{steps: [{say: first}, {call: act}, {think: hm}, {say: 'so far'}, {wait_ms: 9}]}",
                 .top = "tools: {act: {approval: auto}}",
                 .agent = "reasoning: true"});
        const auto user = rig.user();
        user->send(chat("go"));
        const QString id = user->take("thinking")["session_id"].string();
        user->take("text");
        rig.settle();
        rig.crash();
        rig.settle();
        const Json history = rig.history(id);
        QCOMPARE(history["message_count"].toInteger(), 4);
        QCOMPARE(history.atPath("messages.3.content"),
                 json("[{'type':'thinking','thinking':'hm'},{'type':'text','text':'so far'}]"));
    }

    void aNewerStoreIsRefusedUntouched()
    {
        const QString folder = scratchFolder();
        QVERIFY(store::Store::open(folder));
        (*store::Store::openBeside(folder, Database::Access::Write))->script("PRAGMA user_version = 1000");
        const auto bytes = [&] {
            QFile file(store::Store::pathIn(folder));
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const QByteArray before = bytes();
        QVERIFY(store::Store::open(folder).error().message.contains("newer"));
        QCOMPARE(bytes(), before);
    }

    void anOlderFileIsMigratedWhole()
    {
        static constexpr const char* steps[] = {"CREATE TABLE t (a); INSERT INTO t VALUES (7)",
                                                "ALTER TABLE t ADD b DEFAULT 8"};
        const QString path = scratchFolder() + "/file";
        QVERIFY(Database::open(path, Database::Access::Write, {1, std::span(steps).first(1)}));
        const auto database = Database::open(path, Database::Access::Write, {1, steps});
        Rows row = (*database)->query("SELECT count(*), a + b FROM t");
        QVERIFY(row.next());
        QCOMPARE(row.integer(0), 1);
        QCOMPARE(row.integer(1), 15);
    }

    void aSecondServerIsRefusedTheFolder()
    {
        const QString folder = scratchFolder();
        const auto first = store::Store::open(folder);
        QVERIFY(store::Store::open(folder).error().message.contains("Another server"));
    }

private:
    QStringList m_uncut;
};

DRAWBRIDGE_TEST(DurabilityTest)
#include "tst_durability.moc"
