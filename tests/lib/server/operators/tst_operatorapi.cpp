#include "lib/server/store/operators.h"
#include "tests/support/deskrig.h"
#include "tests/support/entries.h"

#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;
using operators::OperatorClient;
using State = OperatorClient::State;

class OperatorApiTest : public QObject
{
    Q_OBJECT

    static void revoke(const DeskRig& rig, const QString& name)
    {
        const auto database = must(store::Store::openBeside(rig.folder, Database::Access::Write));
        store::revoke(*database, name, rig.realClock.utc());
    }

private slots:
    void aRevokedTokenIsNoGoodForSessionsEither()
    {
        DeskRig rig;
        const Json::Object auth{{"type", "auth"}, {"token", rig.token("operator-1")}};
        Peer& early = rig.connectVisitor("/v2/ws");
        early.send(auth);
        early.take("auth_ok");
        revoke(rig, "operator-1");

        early.send("{'type':'chat','message':'refund'}");
        QCOMPARE(early.take("error")["code"].string(), "unauthorized");
        Peer& late = rig.connectVisitor("/v2/ws");
        late.send(auth);
        QCOMPARE(late.take("error")["code"].string(), "unauthorized");
        QVERIFY(!rig.ask("refund", "operator-1").key.isEmpty());
    }

    void nothingIsToldWithoutAnOperatorsToken_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"user", "other secret", "expired", "revoked", "no auth", "no json"})
            QTest::newRow(kind) << kind;
    }
    void nothingIsToldWithoutAnOperatorsToken()
    {
        QFETCH(QString, kind);
        DeskRig rig;
        const DeskRig::Asked asked = rig.ask();
        const QString token = kind == "other secret"
                                  ? server::Tokens("another").issue({"operator-1", true, rig.realClock.utc() + 60'000})
                                  : rig.token("operator-1", kind != "user", kind == "expired" ? -1h : 1h);
        if (kind == "revoked")
            revoke(rig, "operator-1");
        Peer& peer = rig.connectVisitor(operators::apiPath);
        if (kind == "no json")
            peer.link().send("{");
        else if (kind != "no auth")
            peer.send(Json::Object{{"type", "auth"}, {"token", token}});
        peer.link().send(operators::serialize(operators::Decide{1, asked.key, {DecisionKind::Approve}}));
        QCOMPARE(peer.closeCode(), 1008);
        QCOMPARE(peer.messages().size(), 1);
        QCOMPARE(peer.next()["code"], Json("unauthorized"));
        QCOMPARE(rig.host->engine().approvals().pending().size(), 1);
    }

    void everyOperatorSeesTheQueueAndWhoDecided()
    {
        DeskRig rig;
        const DeskRig::Asked first = rig.ask();
        Operator one;
        Operator two;
        rig.signIn(one, "operator-1");
        rig.signIn(two, "operator-2");
        QCOMPARE(one.client.waiting()[first.key].call.args["id"].digits(), "9007199254740993");
        rig.ask("a note");
        QVERIFY(one.sees(2) && two.sees(2));

        QStringList heard;
        connect(&two.client, &OperatorClient::recorded, this,
                [&](const AuditRecord& record) { heard.append(record.decidedBy + ' ' + nameOf(record.outcome)); });
        QCOMPARE(one.decide(first.key, {DecisionKind::Edit, json("{'amount':'all'}")}), "bad_request");
        QCOMPARE(one.decide(first.key), "done");
        QVERIFY(!one.client.waiting().contains(first.key));
        QCOMPARE(two.decide(first.key), "already_decided");
        QCOMPARE(first.answer(), "refunded 49.10");
        QTRY_COMPARE(heard, (QStringList{"operator-1 unknown", "operator-1 succeeded"}));
        QVERIFY(two.sees(1));
        QVERIFY(!entryLines(rig.tracing->recorder().path()).join(' ').contains("welcome"));
    }

    void aBadFrameLeavesTheConnectionOpen()
    {
        DeskRig rig;
        Peer& peer = rig.connectVisitor(operators::apiPath);
        peer.send(Json::Object{{"type", "auth"}, {"token", rig.token("operator-1")}});
        for (const char* frame : {"{'type':'decide','id':7}", "{'type':'dance','id':7}"}) {
            peer.send(frame);
            const Json error = peer.take("error");
            QCOMPARE(error["code"].text() + error["id"].text(), "bad_request7");
        }
        QVERIFY(peer.isOpen());
    }

    void revocationEndsAConnectionBeforeItsNextDecision()
    {
        DeskRig rig;
        const DeskRig::Asked asked = rig.ask();
        Operator person;
        rig.signIn(person);
        revoke(rig, "operator-1");
        QVERIFY(person.decide(asked.key) != "done");
        QVERIFY(person.reaches(State::Refused));
        QVERIFY(rig.audit().isEmpty());

        rig.realClock.advance(1s);
        rig.signIn(person);
        QCOMPARE(person.decide(asked.key), "done");
    }

    void anIdleConnectionEndsWithItsToken()
    {
        DeskRig rig;
        Operator person;
        person.client.open(rig.invitation(rig.token("operator-1", true, 10min)));
        QVERIFY(person.reaches(State::Live));
        rig.realClock.advance(11min);
        QVERIFY(person.reaches(State::Refused));
        QVERIFY(person.client.problem().contains("expired"));
    }

    void itReconnectsAndLearnsWhatEndedMeanwhile()
    {
        DeskRig rig;
        const DeskRig::Asked kept = rig.ask();
        const DeskRig::Asked gone = rig.ask();
        Operator person;
        rig.signIn(person);
        QSignalSpy added(&person.client, &OperatorClient::requestAdded);
        rig.host.reset();
        QVERIFY(person.reaches(State::Stale));
        QCOMPARE(person.decide(kept.key), "unavailable");

        rig.start();
        Operator other;
        rig.signIn(other, "operator-2");
        QVERIFY(other.sees(2));
        QCOMPARE(other.decide(gone.key), "done");
        person.clock.advance(1s);
        QVERIFY(person.reaches(State::Live));
        QCOMPARE(person.client.waiting().keys(), QStringList{kept.key});
        QCOMPARE(added.size(), 0);
    }

    void aSilentServerMakesItStale()
    {
        DeskRig rig;
        Operator person;
        rig.signIn(person);
        person.clock.advance(3 * operators::tickInterval);
        QCOMPARE(person.client.state(), State::Stale);
    }

    void deadlinesAreReadOnTheServersClock()
    {
        DeskRig rig;
        Operator person;
        person.clock.advance(5h);
        rig.scenarioClock.advance(1h);
        const DeskRig::Asked asked = rig.ask();
        rig.signIn(person);
        const qint64 left = person.client.waiting()[asked.key].expiresAt - person.client.serverTime();
        // The server's held clock still follows the system's to within a rounding.
        QVERIFY(qAbs(left - 300'000) < 1000);
    }

    void anOperatorReadsTheConversationAndStopsTheTurn()
    {
        DeskRig rig;
        const DeskRig::Asked asked = rig.ask("refund, please");
        Operator person;
        rig.signIn(person);
        const auto read =
            person.ask<operators::ConversationReply>(&OperatorClient::readConversation, asked.conversation);
        QStringList lines;
        for (const operators::TranscriptLine& line : read->transcript.lines)
            lines.append(nameOf(line.kind) + ": " + line.text);
        QCOMPARE(lines, (QStringList{"visitor: refund, please", "agent: Let me ask."}));
        QVERIFY(read->transcript.visitorConnected);

        QVERIFY(person.ask<operators::Acknowledgement>(&OperatorClient::stopTurn, asked.key));
        QCOMPARE(asked.visitor.take("message_delta")["delta"]["stop_reason"], Json("user_stopped"));
        QVERIFY(person.sees(0));
        const auto refusalOf = [&](const QString& key) {
            const auto reply = person.ask<operators::Acknowledgement>(&OperatorClient::stopTurn, key);
            return reply ? QString() : nameOf(reply.error().code) + ": " + reply.error().message;
        };
        QCOMPARE(refusalOf(asked.key), "already_decided: This request has already ended.");
        QCOMPARE(refusalOf("mistyped"), "not_found: There is no such request.");
    }

    void historyIsFilteredAndPaged()
    {
        DeskRig rig;
        Operator one;
        Operator two;
        rig.signIn(one, "operator-1");
        rig.signIn(two, "operator-2");
        for (int round = 0; round < 5; ++round) {
            QCOMPARE((round % 2 ? two : one).decide(rig.ask(round < 2 ? "refund" : "note").key), "done");
            rig.scenarioClock.advance(1h);
        }
        const auto ids = [&](const AuditFilter& filter) {
            QString found;
            for (operators::ReadHistory query{.filter = filter, .limit = 2};;) {
                const AuditPage page = one.ask<operators::History>(&OperatorClient::readHistory, query)->page;
                for (const AuditRecord& record : page.records)
                    found += filter.admits(record) ? QString::number(record.id) : "?";
                if ((query.before = page.next) == 0)
                    return found;
            }
        };
        const QList<AuditRecord> all = rig.audit();
        QCOMPARE(ids({}), "54321");
        QCOMPARE(ids({.decidedBy = "operator-1"}), "531");
        QCOMPARE(ids({.decidedBy = "operator-1", .tool = "save_note"}), "53");
        QCOMPARE(ids({all[1].time, all[3].time}), "32");
        QCOMPARE(ids({.tool = "' OR 1 --"}), "");
    }

    void invitationsAreRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("api");
        const QString pin = "&fingerprint=" + QString(64, 'a');
        QTest::newRow("whole") << "drawbridge://desk.example:8787?tls=1" + pin + "&token=a.b"
                               << "wss://desk.example:8787/operator/ws";
        QTest::newRow("from a mail") << " <drawbridge://desk.example?tls=1&to\r\nken=a.b>\n"
                                     << "wss://desk.example/operator/ws";
        QTest::newRow("in curly quotes") << "“drawbridge://desk.example?token=a.b”"
                                         << "wss://desk.example/operator/ws";
        QTest::newRow("behind a path") << "https://desk.example/agents/"
                                       << "wss://desk.example/agents/operator/ws";
        QTest::newRow("the API's own") << "ws://[::1]:80/operator/ws"
                                       << "ws://[::1]:80/operator/ws";
        QTest::newRow("loopback") << "HTTP://127.0.0.1:8787/"
                                  << "ws://127.0.0.1:8787/operator/ws";
        QTest::newRow("unencrypted") << "http://desk.example"
                                     << "";
        QTest::newRow("unencrypted invitation") << "drawbridge://desk.example?tls=0&token=a.b"
                                                << "";
        QTest::newRow("no token") << "drawbridge://desk.example?tls=1" + pin << "";
        QTest::newRow("short fingerprint") << "drawbridge://desk.example?fingerprint=ab&token=a.b"
                                           << "";
        QTest::newRow("a token alone") << "eyJh.eyJz.sig"
                                       << "";
    }
    void invitationsAreRead()
    {
        QFETCH(QString, text);
        const auto invitation = operators::Invitation::parse(text);
        QTEST(invitation ? invitation->apiUrl().toString() : QString(), "api");
        if (invitation && !invitation->token.isEmpty())
            QCOMPARE(operators::Invitation::parse(invitation->text())->text(), invitation->text());
    }
};

DRAWBRIDGE_TEST(OperatorApiTest)
#include "tst_operatorapi.moc"
