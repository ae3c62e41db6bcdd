#include "lib/server/store/operators.h"
#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

Rig::Parts lookUp()
{
    return {.scenarios =
                "{when: ^go, steps: [{think: 'Need it.'}, {call: lookup, args: {n: 2.50}}, {say: 'It is {{result}}'}]},"
                "{when: ^slow, steps: [{say: 'one '}, {wait_ms: 10}, {say: two}]},"
                "{when: ^fail, steps: [{say: half}, {fail: boom}]}, {when: ^no, steps: [{decline: true}]}",
            .top = "tools: {lookup: {approval: auto, result: shipped}}, session: {file_hosts: [127.0.0.1]}, timeouts: "
                   "{heartbeat_ms: 100000000}",
            .agent = "reasoning: true"};
}

Json subscribeAfter(const QString& id, const Json& event)
{
    Json frame = about(id, "{'type':'subscribe'}");
    frame.set("last_event_id", event["event_id"]);
    return frame;
}

} // namespace

class SessionTest : public QObject
{
    Q_OBJECT
private slots:
    void turnsEndInEveryWay_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("blocks");
        QTest::newRow("tool") << "go"
                              << QStringList{"thinking:Need it.", "tool_use:{\"n\":2.50}", "tool_result:shipped",
                                             "text:It is shipped", "=end_turn"};
        QTest::newRow("failure") << "fail" << QStringList{"text:half", "terminal_error:agent_error", "=error"};
        QTest::newRow("refusal") << "no" << QStringList{"=refusal"};
    }
    void turnsEndInEveryWay()
    {
        QFETCH(QString, text);
        QFETCH(QStringList, blocks);
        Rig rig(lookUp());
        const auto user = rig.user();
        user->send(chat(text));
        QCOMPARE(user->next()["status"].string(), "running");
        QCOMPARE(blocksOf(user->until("message_stop")), blocks);
    }

    void onlyAValidTokenGetsIn_data()
    {
        QTest::addColumn<QString>("token");
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        const server::Tokens ours("a secret for tests");
        const QString good = ours.issue({"u", false, now + 3'600'000});
        QTest::newRow("other secret") << server::Tokens("other").issue({"u", false, now + 3'600'000});
        QTest::newRow("expired") << ours.issue({"u", false, now - 5000});
        QTest::newRow("no subject") << ours.issue({"", false, now + 3'600'000});
        QTest::newRow("alg none") << "eyJhbGciOiJub25lIn0." + good.section('.', 1, 1) + '.';
        QTest::newRow("no signature") << good.section('.', 0, 1) + '.';
        QTest::newRow("short signature") << good.chopped(8);
        QTest::newRow("nonsense") << "a.b.c";
        QTest::newRow("not ASCII") << "ф.ф.ф";
        QTest::newRow("pasted with an ellipsis") << good.first(8) + "…" + good.sliced(8);
        QTest::newRow("empty") << "";
    }
    void onlyAValidTokenGetsIn()
    {
        QFETCH(QString, token);
        Rig rig;
        const auto peer = rig.connect("/v2/ws");
        peer->send(Json::Object{{"type", "auth"}, {"token", token}});
        QCOMPARE(peer->take("error")["code"].string(), "unauthorized");
        QCOMPARE(peer->closeCode(), 1008);
    }

    void silenceAndStrangersAreClosed()
    {
        Rig rig;
        const auto stranger = rig.connect("/v2/ws", "https://other.example");
        QCOMPARE(stranger->next()["code"].string(), "forbidden");
        const auto late = rig.connect("/v2/ws");
        const auto silent = rig.user();
        rig.realClock.advance(89s);
        QCOMPARE(late->closeCode(), 1008);
        QCOMPARE(silent->next()["type"].string(), "ping");
        rig.realClock.advance(1s);
        QCOMPARE(silent->closeCode(), 4008);
    }

    void eventsStopWithTheTokenUnlessItIsRenewed()
    {
        Rig rig(lookUp());
        for (const bool renew : {false, true}) {
            const auto user = rig.user();
            user->send(Json::Object{{"type", "auth"}, {"token", rig.token("user-1", 1min)}});
            user->send(chat("slow"));
            user->take("content_block_delta");
            rig.realClock.advance(2min);
            if (renew) {
                user->send(Json::Object{{"type", "auth"}, {"token", rig.token()}});
                user->take("auth_ok");
            }
            rig.scenarioClock.advance(10ms);
            QCOMPARE(user->next()["type"].string(), renew ? "content_block_delta" : "error");
        }
    }

    void resumingAtAnyEventGivesExactlyTheRest()
    {
        Rig rig(lookUp());
        const auto user = rig.user();
        user->send(chat("go"));
        const QString id = user->next()["session_id"].string();
        const QList<Json> all = user->until("message_stop");
        for (qsizetype cut = 0; cut < all.size(); ++cut) {
            user->send(subscribeAfter(id, all.value(cut - 1)));
            QCOMPARE(user->next()["status"].string(), "completed");
            QCOMPARE(user->until("message_stop"), all.mid(cut));
        }
    }

    void messagesQueueAndStopEndsOnlyTheRunningTurn()
    {
        Rig rig(lookUp());
        const auto first = rig.user();
        first->send(chat("slow"));
        const QString id = first->take("content_block_delta")["session_id"].string();
        const auto second = rig.user();
        for (int position = 1; position <= 65; ++position)
            second->send(about(id, "{'type':'push_message','message':'queued'}"));
        QList<Json> frames = second->until("error");
        QCOMPARE(frames.last()["code"].string(), "busy");
        QCOMPARE(frames.at(frames.size() - 2)["position"], Json(64));
        second->send(about(id, "{'type':'stop'}"));
        frames += second->until("message_stop");
        frames += second->until("message_stop");
        QCOMPARE(blocksOf(frames), (QStringList{"text:one ", "terminal_user_stopped:", "=user_stopped",
                                                "text:echo queued", "=end_turn"}));
    }

    void oneUsersBacklogIsBoundedAndLeavesRoomForOthers()
    {
        Rig rig(lookUp());
        const auto first = rig.user();
        first->send(chat("slow"));
        const QString id = first->take("content_block_delta")["session_id"].string();
        for (int turns = 1; turns < engine::TurnBudget::mostPerOwner.turns; ++turns)
            rig.engine().turnBudget().add("user-1", {});
        first->send(chat("one more"));
        QCOMPARE(first->take("error")["code"].string(), "busy");
        QCOMPARE(rig.http("POST", "/v2/chat", chat("one more")).status, 429);
        const auto other = rig.user("user-2");
        other->send(chat("hi"));
        QCOMPARE(blocksOf(other->until("message_stop")).first(), "text:echo hi");
        first->send(about(id, "{'type':'stop'}"));
        first->take("message_stop");
        QCOMPARE(rig.http("POST", "/v2/chat", chat("one more")).status, 200);
    }

    void theWholeBacklogIsBoundedInCharacters()
    {
        engine::TurnBudget backlog;
        const store::TurnRecord turn{.contentUrls = {QString(1 << 20, 'd')}};
        QList<int> taken(5);
        for (int user = 0; user < 5; ++user) {
            for (; backlog.roomFor(QString::number(user), turn) == engine::TurnBudget::Room::Enough; ++taken[user])
                backlog.add(QString::number(user), turn);
        }
        QCOMPARE(taken, (QList<int>{64, 64, 64, 64, 0}));
        backlog.remove("0", turn);
        QCOMPARE(backlog.roomFor("4", turn), engine::TurnBudget::Room::Enough);
    }

    void aRevokedTokensStreamEndsAtTheNextHeartbeat()
    {
        Rig rig({.scenarios = "{steps: [{say: 'one '}, {wait_ms: 10}, {say: two}]}"});
        const qint64 now = rig.realClock.utc();
        const QString token = rig.tokens.issue({"operator-1", true, now + 36'000'000, now - 1000});
        QTimer beat;
        beat.callOnTimeout([&] {
            if (store::readOpenTurns(rig.engine().store().reader()).isEmpty())
                return;
            rig.engine().store().write([now](Database& database) { store::revoke(database, "operator-1", now); });
            rig.realClock.advance(30s);
        });
        beat.start(10);
        const QList<Json> events =
            rig.http("POST", "/v2/chat", chat("go"), {{"Authorization", "Bearer " + token.toUtf8()}}).events();
        QCOMPARE(events.last()["message"].string(), "Your access has been revoked.");
    }

    void aSessionThatIsNeverIdleLosesTurnsADayAfterTheyEnded()
    {
        Rig::Parts parts = lookUp();
        parts.top = "tools: {lookup: {approval: user, result: shipped}},"
                    "timeouts: {heartbeat_ms: 1000000000, approval_ms: 1000000000}";
        Rig rig(parts);
        const auto user = rig.user();
        user->send(chat("first"));
        const Json first = user->take("message_stop");
        const QString id = first["session_id"].string();
        user->send(chat("go", id));
        const QString waitingTurn = user->take("message_start")["message_id"].string();
        rig.nextRequest();

        const auto firstReplayed = [&] {
            rig.settle();
            const auto reader = rig.user();
            reader->send(subscribeAfter(id, {}));
            return reader->take("message_start")["message_id"].string();
        };
        rig.realClock.advance(23h);
        QCOMPARE(firstReplayed(), first["message_id"].string());
        rig.realClock.advance(2h);
        QCOMPARE(firstReplayed(), waitingTurn);
        rig.settle();
        QVERIFY(!rig.engine()
                     .store()
                     .reader()
                     .query("SELECT 1 FROM event_blocks WHERE turn = ?", first["message_id"].string())
                     .next());
        rig.crash();
        QCOMPARE(firstReplayed(), waitingTurn);
    }

    void logsExpireAndHistoryStays()
    {
        Rig rig(lookUp());
        const auto user = rig.user();
        user->send(chat("go"));
        const Json last = user->take("message_stop");
        const QString id = last["session_id"].string();
        const auto other = rig.user("user-2");
        other->send(subscribeAfter(id, {}));
        QCOMPARE(other->next()["code"].string(), "not_found");
        user->send(subscribeAfter(id, json("{'event_id':'01900000-0000-7000-8000-000000000001'}")));
        QCOMPARE(user->next()["code"].string(), "expired");

        for (const Millis span : {60min, 1min}) {
            QVERIFY(rig.engine().store().reader().query("SELECT 1 FROM event_blocks").next());
            rig.realClock.advance(span);
            rig.settle();
        }
        QVERIFY(!rig.engine().store().reader().query("SELECT 1 FROM event_blocks").next());
        for (const Json& after : {Json(), last}) {
            user->send(subscribeAfter(id, after));
            QCOMPARE(user->next()["code"].string(), "expired");
        }
        QCOMPARE(rig.http("GET", "/v2/sessions/" + id + "/history").json()["message_count"], Json(4));
        user->send(chat("again", id));
        QCOMPARE(blocksOf(user->until("message_stop")).first(), "text:echo again");
    }

    void aStalledReaderIsFedFromTheStore()
    {
        Rig rig({.scenarios = "{steps: [{say: '" + QByteArray(9999, 'x') + " ', repeat: 1500}]}"});
        const auto user = rig.user();
        user->send(chat("x"));
        const QString id = user->next()["session_id"].string();
        user->link().setReading(false);
        QTRY_VERIFY_WITH_TIMEOUT(!(*rig.engine().find(id))->isBusy(), 60000);
        user->link().setReading(true);
        QCOMPARE(blocksOf(user->until("message_stop")).first().size(), 15'000'005);
    }

    void filesComeOnlyFromListedHosts()
    {
        MockServer files;
        files.onRequest = [&](transport::HttpExchange& exchange) {
            if (exchange.request().target == "/away")
                exchange.respond(302, {{"Location", "http://localhost:" + QByteArray::number(files.port()) + "/file"}});
            else if (const int hops = exchange.request().target.mid(1).toInt(); hops > 0)
                exchange.respond(302, {{"Location", '/' + QByteArray::number(hops - 1)}});
            else
                exchange.respond(200, {}, QByteArray(exchange.request().target == "/big" ? (20 << 20) + 1 : 2, 'x'));
        };
        Rig rig(lookUp());
        const auto user = rig.user();
        Json frame = chat("read");
        frame.set("content_urls", Json::Array{"data:text/plain;base64,aGk=", files.httpUrl("/file").toString(),
                                              files.httpUrl("/away").toString(), files.httpUrl("/big").toString(),
                                              QUrl::fromLocalFile(writeFile("private", "x")).toString(),
                                              files.httpUrl("/5").toString(), files.httpUrl("/6").toString()});
        user->send(frame);
        QCOMPARE(blocksOf(user->until("message_stop")).replaceInStrings("file_processing:processing", ""),
                 (QStringList{"completed", "completed", "failed", "failed", "failed", "completed", "failed",
                              "text:echo read", "=end_turn"}));
    }

    void dataAddressesAreReadOrRefused_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("kept");
        QTest::newRow("base64") << "DATA:Image/PNG;base64,aGk="
                                << "data:image/png;base64,aGk=";
        QTest::newRow("wrapped, unpadded") << "data:a/b;charset=x;base64,aG%0D%0Ak"
                                           << "data:a/b;base64,aGk=";
        QTest::newRow("text") << "data:,h%69"
                              << "data:text/plain;base64,aGk=";
        QTest::newRow("no comma") << "data:text/plain"
                                  << "";
        QTest::newRow("not base64") << "data:text/plain;base64,!!!!"
                                    << "";
    }
    void dataAddressesAreReadOrRefused()
    {
        QFETCH(QString, url);
        QFETCH(QString, kept);
        Rig rig;
        Json frame = chat("read");
        frame.set("content_urls", Json::Array{Json(url)});
        const QList<Json> frames = rig.http("POST", "/v2/chat", frame).events();
        QVERIFY(blocksOf(frames).first().endsWith(kept.isEmpty() ? "failed" : "completed"));
        QCOMPARE(rig.history(frames.first()["session_id"].string()).atPath("messages.0.content.1.url").string(), kept);
    }

    void aLongReplyEntersTheHistoryWholeOrNotAtAll()
    {
        const QByteArray word(10'000, 'x');
        Rig rig({.scenarios = "{steps: [{say: " + word + ", repeat: 30}, {say: ., repeat: 2, delay_ms: 1}]}"});
        const auto user = rig.user();
        user->send(chat("go"));
        const QString id = user->next()["session_id"].string();
        for (int words = 0; words <= 30; ++words)
            user->take("content_block_delta");
        QCOMPARE(rig.history(id)["message_count"].toInteger(), 1);
        rig.scenarioClock.advance(1ms);
        user->take("message_stop");
        QCOMPARE(rig.history(id).atPath("messages.1.content.0.text").string().size(), 30 * word.size() + 2);
    }

    void aLongHistoryComesWholeAndInOrder()
    {
        Rig rig(lookUp());
        const QString id = rig.http("POST", "/v2/chat", chat("hi")).events().first()["session_id"].string();
        for (int index = 0; index < 3000; ++index)
            rig.engine().store().write(store::addMessage(
                id, {.id = QString::number(index / 2), .text = QString::number(index).leftJustified(2000)}));
        rig.settle();
        const Json history = rig.history(id);
        QCOMPARE(history["message_count"].toInteger(), 1502);
        QCOMPARE(history["messages"].items().size(), 1502);
        QCOMPARE(history.atPath("messages.1501.content.0.text").string().simplified(), "2998 2999");
        QCOMPARE(history["status"].string(), "completed");
    }

    void theHttpTwinSaysTheSame()
    {
        Rig rig(lookUp());
        const QList<Json> all = rig.http("POST", "/v2/chat", chat("go")).events();
        const QString id = all.first()["session_id"].string();
        QCOMPARE(blocksOf(all).size(), 5);
        const auto resume = [&](const QByteArray& after) {
            return rig.http("POST", "/v2/chat", chat("go", id),
                            {{"Authorization", "Bearer " + rig.token().toUtf8()}, {"Last-Event-ID", after}});
        };
        QCOMPARE(resume(all[2]["event_id"].string().toUtf8()).events().mid(1), all.mid(3));
        QCOMPARE(resume("unknown").status, 410);
        QCOMPARE(rig.http("POST", "/v2/chat", chat(" ")).status, 400);
        QCOMPARE(rig.http("POST", "/v2/chat", chat("go"), {{"Accept", "*/*"}}).status, 401);
        QCOMPARE(rig.http("POST", "/v2/sessions/" + id + "/terminate").status, 200);
        QCOMPARE(rig.http("GET", "/v2/sessions/ghost/history").status, 404);
        QCOMPARE(rig.http("GET", "/v2/sessions/" + id + "/history").json()["last_event_id"], all.last()["event_id"]);
    }
};

DRAWBRIDGE_TEST(SessionTest)
#include "tst_session.moc"
