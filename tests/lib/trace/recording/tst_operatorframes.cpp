#include "lib/base/core/worker.h"
#include "lib/trace/recording/erasure.h"
#include "lib/trace/recording/recorder.h"
#include "tests/support/entries.h"

using namespace drawbridge;
using namespace drawbridge::trace;

class OperatorFramesTest : public QObject
{
    Q_OBJECT
private slots:
    void aProxiedOperatorsSocketIsErasedFromWhereItNamesTheConversation_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("frame");
        QTest::addColumn<int>("erased");
        const auto row = [](const char* name, const char* path, const char* frame, int erased) {
            QTest::newRow(name) << QString(path) << testing::quoted(frame) << erased;
        };
        row("a request", "/operator/ws", "{'type':'waiting','request':{'conversation':{'id':'42'}}}", 2);
        row("history", "/a/operator/ws/", "{'records':[{},{'request':{'conversation':{'id':'42'}}}]}", 2);
        row("a question", "/operator/ws", "{'type':'read_conversation','conversation':'42'}", 2);
        row("another's", "/operator/ws", "{'request':{'conversation':{'id':'7'},'call':{'id':'42'}}}", 0);
        row("no operator's socket", "/other", "{'conversation':'42'}", 0);
    }

    void aProxiedOperatorsSocketIsErasedFromWhereItNamesTheConversation()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, frame);
        QFETCH(int, erased);
        const QString file = testing::scratchFolder() + "/proxy.recording";
        Worker writer("writer");
        auto recorder = std::move(*Recorder::create(file, {}, writer));
        const Opening opening{.role = Vantage::Proxy, .url = "ws://here" + path};
        recorder->append({.connection = 1, .kind = EntryKind::Open, .data = opening.data()});
        recorder->append({.connection = 1, .data = testing::quoted("{'type':'ready'}")});
        recorder->append({.connection = 1, .data = frame});
        recorder->append({.connection = 1, .data = testing::quoted("{'type':'decide','message':'Sorry, Olena'}")});
        recorder.reset();

        QCOMPARE(*eraseConversation(file, {"42"}), erased);
        const auto recording = testing::openRecording(file);
        QVERIFY(recording->at(1)->data.contains("ready"));
        QCOMPARE(recording->at(3)->data.contains("Olena"), erased == 0);
    }
};

DRAWBRIDGE_TEST(OperatorFramesTest)
#include "tst_operatorframes.moc"
