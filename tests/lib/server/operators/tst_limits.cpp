#include "lib/server/operators/operatorsocket.h"
#include "tests/support/deskrig.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class DeskLimitsTest : public QObject
{
    Q_OBJECT

    static Peer& connectOperator(DeskRig& rig)
    {
        Peer& peer = rig.connectVisitor(operators::apiPath);
        peer.send(Json::Object{{"type", "auth"}, {"token", rig.token("operator-1")}});
        return peer;
    }

private slots:
    void aStalledOperatorIsCutOffAndStillGetsAQueueOfAnySize()
    {
        DeskRig rig;
        Peer& stalled = connectOperator(rig);
        stalled.take("ready");
        stalled.link().setReading(false);
        // The surplus is for the system's buffers.
        const qsizetype count = (operators::OperatorSocket::maxOutboxBytes >> 20) + 16;
        rig.addRequests(count, Json::Object{{"text", QString(1 << 20, u'x')}});
        stalled.link().setReading(true);
        QCOMPARE(stalled.closeCode(), 1013);
        QCOMPARE(must(Json::parse(stalled.messages().last()))["code"], Json("busy"));

        Peer& again = connectOperator(rig);
        again.nextMessage();
        for (qsizetype index = 0; index < count; ++index)
            QVERIFY(again.nextMessage().size() > 1 << 20);
        QCOMPARE(again.next()["type"], Json("ready"));
    }

    void whatEndsWhileTheQueueIsSentDoesNotStayInIt()
    {
        DeskRig rig;
        rig.addRequests(3000, Json::Object());
        Operator person;
        engine::Approvals& approvals = rig.host->engine().approvals();
        const auto withdrawBothEnds = [&] {
            const QList<operators::Request> pending = approvals.pending();
            approvals.withdraw(pending.first().key);
            approvals.withdraw(pending.last().key);
        };
        connect(&person.client, &operators::OperatorClient::requestAdded, this, withdrawBothEnds,
                Qt::SingleShotConnection);
        rig.signIn(person);
        QVERIFY(person.sees(2998));
        for (const operators::Request& request : approvals.pending())
            QVERIFY(person.client.waiting().contains(request.key));
    }

    void everyLookUpOfAFloodIsAnswered()
    {
        DeskRig rig;
        Peer& peer = connectOperator(rig);
        const qint64 count = 3 * operators::OperatorSocket::maxLookUps;
        for (qint64 id = 1; id <= count; ++id)
            peer.link().send(operators::serialize(operators::ReadHistory{id}));
        for (qint64 id = 1; id <= count; ++id)
            QCOMPARE(peer.take("history")["id"], Json(id));
    }

    void oneOperatorTooManyIsToldAndGetsInLater()
    {
        DeskRig rig;
        Peer& first = connectOperator(rig);
        first.take("ready");
        for (int count = 1; count < operators::Roster::maxOperators; ++count)
            connectOperator(rig).take("ready");
        Operator late;
        late.client.open(rig.invitation(rig.token("operator-2")));
        QVERIFY(late.reaches(operators::OperatorClient::State::Stale));
        QVERIFY(late.client.problem().contains("256 operators"));

        first.link().close(1000);
        const auto retry = [&] {
            late.clock.advance(Millis(50));
            return late.client.state() == operators::OperatorClient::State::Live;
        };
        QVERIFY(waitFor(retry, "a free place"));
    }

    void aDecisionTooLargeToSendLeavesTheConnectionOpen()
    {
        DeskRig rig;
        const DeskRig::Asked asked = rig.ask();
        Operator person;
        rig.signIn(person);
        QCOMPARE(person.decide(asked.key, {DecisionKind::Reject, {}, QString(transport::maxClientMessageBytes, u'x')}),
                 "bad_request");
        QCOMPARE(person.decide(asked.key), "done");
    }
};

DRAWBRIDGE_TEST(DeskLimitsTest)
#include "tst_limits.moc"
