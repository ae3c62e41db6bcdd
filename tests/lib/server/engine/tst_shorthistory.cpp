#include "lib/server/store/queries.h"
#include "tests/lib/server/agents/modelrig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::testing::models;

class ShortHistoryTest : public QObject
{
    Q_OBJECT

    static QString talk(Rig& rig, int turns)
    {
        const auto user = rig.user();
        QString id;
        for (int turn = 0; turn < turns; ++turn) {
            user->send(chat("question " + QString::number(turn), id));
            id = user->take("message_stop")["session_id"].string();
        }
        return id;
    }

private slots:
    void aCopyIsWhatTheStoreHas_data()
    {
        QTest::addColumn<QByteArray>("secondAnswer");
        QTest::addColumn<bool>("hasCopy");
        QTest::newRow("an answer") << claudeSays("two") << true;
        QTest::newRow("cut short") << claudeSays("tw", "max_tokens") << true;
        QTest::newRow("declined") << claudeSays("no", "refusal") << true;
        QTest::newRow("failed") << QByteArray("401") << true;
        QTest::newRow("a call, which is masked") << saysAndCalls("anthropic", "").replace("asks", "ghost") << false;
        QTest::newRow("a long answer") << claudeSays(QByteArray(20'000, 'x')) << false;
        QTest::newRow("an answer in pieces") << claudeSays(QByteArray(70'000, 'x')) << false;
    }
    void aCopyIsWhatTheStoreHas()
    {
        QFETCH(QByteArray, secondAnswer);
        ModelRig model("anthropic", {claudeSays("one"), secondAnswer, claudeSays("three")});
        const QString id = talk(model.rig, 3);
        const auto copy = (*model.rig.engine().find(id))->shortHistory.messages();
        QTEST(copy.has_value(), "hasCopy");

        const auto stored = store::readHistory(model.rig.engine().store().reader(), id, [](auto&) { return true; });
        QCOMPARE(encode(copy.value_or(stored)), encode(stored));
        QCOMPARE(model.requests.last().atPath("messages.1.content.0.text").string(), "one");
    }

    void anErasedConversationLeavesNoCopy()
    {
        ModelRig model("anthropic", {claudeSays("one")});
        const QString id = talk(model.rig, 1);
        const engine::ConversationPtr conversation = *model.rig.engine().find(id);
        QVERIFY(conversation->shortHistory.messages());
        model.rig.engine().forget(id);
        QVERIFY(!conversation->shortHistory.messages());
    }

    void aCopyThatFoundNoRoomIsNotTakenUpHalfway()
    {
        const transport::Allowance allowance(15'000);
        const engine::ShortHistory::Messages turn{store::MessageRecord{.text = QString(5000, 'x')}};
        const auto copyOfOneTurn = [&] {
            auto history = std::make_unique<engine::ShortHistory>();
            history->begin(allowance);
            history->add(turn);
            return history;
        };
        auto first = copyOfOneTurn();
        const auto second = copyOfOneTurn();
        QVERIFY(first->messages());
        QVERIFY(!second->messages());

        first.reset();
        second->add({store::MessageRecord{.text = "short"}});
        QVERIFY(!second->messages());
        QVERIFY(copyOfOneTurn()->messages());
    }
};

DRAWBRIDGE_TEST(ShortHistoryTest)
#include "tst_shorthistory.moc"
