#include "lib/runtime/host/forgetting.h"
#include "lib/server/store/queries.h"
#include "tests/lib/server/rig.h"
#include "tests/support/entries.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using std::chrono::days;

class RetentionTest : public QObject
{
    Q_OBJECT

    static Rig::Parts keeping(const QByteArray& periods)
    {
        return {.scenarios = "{when: refund, steps: [{call: refund}, {say: done}]}",
                .top =
                    "tools: {refund: {result: ok}}, timeouts: {approval_ms: 4000000000}, retention: {" + periods + '}'};
    }

    static void awaitSweep(Rig& rig)
    {
        rig.settle();
        waitFor([&] { return !rig.host().retention().isSweeping(); }, "the sweep");
    }

    static void pass(Rig& rig, days span)
    {
        awaitSweep(rig);
        rig.scenarioClock.advance(span);
        rig.realClock.advance(span);
        awaitSweep(rig);
    }

    static QString post(Rig& rig, const QString& text, const QString& id = {})
    {
        Json frame = message(text);
        frame.set("conversation_id", id);
        return rig.http("POST", "/message", frame, {{"X-Widget-Key", "k"}}).json()["conversation_id"].string();
    }

    static qint64 count(Rig& rig, const char* sql)
    {
        Rows row = rig.engine().store().reader().query(sql);
        return row.next() ? row.integer(0) : -1;
    }

    static bool isStored(Rig& rig, const QString& id)
    {
        return must(rig.engine().store().read(store::findConversation, id)).has_value();
    }

    /// By user-1.
    static void approveARefund(Rig& rig)
    {
        const auto user = rig.user();
        user->send(chat("refund"));
        rig.decide(rig.nextRequest().key, "{'type':'approve'}");
        waitFor([&] { return rig.verdicts().last().endsWith("succeeded"); }, "the refund");
    }

private slots:
    void withNoPeriodNothingGoes()
    {
        Rig rig(keeping(""));
        const QString id = post(rig, "old");
        approveARefund(rig);
        pass(rig, days(400));
        QVERIFY(isStored(rig, id));
        QCOMPARE(rig.audit().size(), 1);

        rig.reload(keeping("conversation_days: 399"));
        awaitSweep(rig);
        QVERIFY(!isStored(rig, id));
    }

    void aConversationsAgeIsThatOfItsLastMessage()
    {
        Rig rig(keeping("conversation_days: 10"));
        const QString revived = post(rig, "first");
        for (int index = 0; index < 70; ++index)
            post(rig, "old");
        pass(rig, days(9));
        post(rig, "again", revived);
        pass(rig, days(2));
        QVERIFY(isStored(rig, revived));
        QCOMPARE(count(rig, "SELECT count(*) FROM conversations"), 1);
        QCOMPARE(count(rig, "SELECT count(*) FROM messages"), 4);
        pass(rig, days(9));
        QCOMPARE(count(rig, "SELECT count(*) FROM messages"), 0);
    }

    void aWaitingTurnStays()
    {
        Rig rig(keeping("conversation_days: 1, audit_days: 1"));
        rig.user()->send(chat("refund"));
        const ApprovalRequest request = rig.nextRequest();
        rig.crash();
        pass(rig, days(5));
        QVERIFY(isStored(rig, request.conversation.id));
        QCOMPARE(rig.decide(request.key, "{'type':'approve'}"), "ok");
    }

    void theAuditLogHasItsOwnPeriodAndNeverRepeatsAnId()
    {
        Rig rig(keeping("conversation_days: 1, audit_days: 10"));
        approveARefund(rig);
        rig.crash();
        pass(rig, days(2));
        QCOMPARE(count(rig, "SELECT count(*) FROM conversations"), 0);
        const auto theirs = must(host::conversationsOfCustomer(rig.engine().store().dataFolder(), "user-1"));
        QCOMPARE(theirs.value(""), QStringList{rig.audit().value(0).request.conversation.id});

        pass(rig, days(9));
        QVERIFY(rig.audit().isEmpty());
        rig.crash();
        approveARefund(rig);
        QCOMPARE(rig.audit().value(0).id, 2);
    }

    void recordingsLoseWhatHasExpired()
    {
        Rig rig(keeping("conversation_days: 10"));
        const QString folder = rig.engine().store().dataFolder();
        const auto tracing = must(host::Tracing::open(folder, *rig.engine().workspace(), {}, rig.scenarioClock));
        const QUrl server = *rig.host().listen({.port = 0});
        const auto say = [&](const QString& words) {
            Peer widget(std::move(*dialed(tracing->tap(), {QUrl("ws://" + server.authority() + "/ws")})));
            ask(widget, words);
        };
        const auto recorded = [&] { return entryLines(tracing->recorder().path()).join('\n'); };
        say("old-one");
        say("old-two");
        waitFor([&] { return recorded().contains("\"answer\":\"echo old-two"); }, "the frames");
        pass(rig, days(9));
        say("young");
        waitFor([&] { return recorded().contains("\"answer\":\"echo young"); }, "the frames");
        pass(rig, days(2));
        QVERIFY(!recorded().contains("old-"));
        QVERIFY(recorded().contains("young"));
        QCOMPARE(count(rig, "SELECT count(*) FROM expired_conversations"), 0);
    }
};

DRAWBRIDGE_TEST(RetentionTest)
#include "tst_retention.moc"
