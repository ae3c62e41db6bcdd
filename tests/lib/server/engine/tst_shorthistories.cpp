#include "lib/server/store/queries.h"
#include "tests/lib/server/agents/modelrig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::testing::models;

class ShortHistoriesTest : public QObject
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
        const auto copy = model.rig.engine().shortHistories().find(id);
        QTEST(copy.has_value(), "hasCopy");

        const auto stored = store::readHistory(model.rig.engine().store().reader(), id, [](auto&) { return true; });
        QCOMPARE(encode(copy.value_or(stored)), encode(stored));
        QCOMPARE(model.requests.last().atPath("messages.1.content.0.text").string(), "one");
    }

    void anErasedConversationLeavesNoCopy()
    {
        ModelRig model("anthropic", {claudeSays("one")});
        const QString id = talk(model.rig, 1);
        model.rig.engine().forget(id);
        QVERIFY(!model.rig.engine().shortHistories().find(id));
    }

    void aConversationThatWasLetGoIsNotTakenUpHalfway()
    {
        engine::ShortHistories histories;
        const engine::ShortHistories::Messages turn{store::MessageRecord{.text = QString(10'000, 'x')}};
        for (int number = 0; number < 1000; ++number) {
            histories.begin(QString::number(number));
            histories.add(QString::number(number), turn);
        }
        histories.add("0", turn);
        QVERIFY(!histories.find("0"));
        QVERIFY(histories.find("999"));
    }
};

DRAWBRIDGE_TEST(ShortHistoriesTest)
#include "tst_shorthistories.moc"
