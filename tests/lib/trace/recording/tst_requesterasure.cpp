#include "lib/base/core/worker.h"
#include "lib/trace/recording/erasure.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/recording/shelf.h"
#include "tests/support/entries.h"

using namespace drawbridge;
using namespace drawbridge::trace;

class RequestErasureTest : public QObject
{
    Q_OBJECT
private slots:
    void allOfARequestGoesWhereverItNamesTheConversation_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("takenInto");
        QTest::addColumn<int>("erased");
        const auto row = [](const char* name, const char* path, const char* answer, const char* takenInto, int erased) {
            QTest::newRow(name) << QString(path) << testing::quoted(answer) << QString(takenInto) << erased;
        };
        row("in an event", "/v2/chat", "{'type':'subscribed','session_id':'s42'}", "", 2);
        row("in its answer", "/message", "{'conversation_id':'s42'}", "", 2);
        row("in its path", "/v2/sessions/s42/approvals", "{'ok':true}", "", 2);
        row("only to our server", "/message", "{'code':'agent_error'}", "s42", 2);
        row("nowhere", "/v2/sessions/s43/approvals", "{'ok':true}", "", 0);
    }

    void allOfARequestGoesWhereverItNamesTheConversation()
    {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, answer);
        QFETCH(const QString, takenInto);
        QFETCH(const int, erased);
        const QString file = Shelf(testing::scratchFolder()).newPath();
        Worker writer("writer");
        auto recorder = std::move(*Recorder::create(file, {}, writer));
        const QByteArray opening = Opening{.url = "http://localhost" + path, .method = "POST"}.data();
        const QByteArray closing = Closing{.headers = {{"X-User", "Olena"}}, .conversationId = takenInto}.data();
        recorder->append({.connection = 1, .kind = EntryKind::Open, .data = opening});
        recorder->append({.connection = 1, .data = "{\"note\":\"Olena\"}"});
        recorder->append({.connection = 1, .from = Side::Server, .data = answer});
        recorder->append({.connection = 1, .kind = EntryKind::Close, .data = closing});
        recorder.reset();

        QCOMPARE(*eraseConversations(file, {"s42"}, {}), erased);
        QByteArray left;
        QVERIFY(testing::openRecording(file)->scan([&](qint64, const Entry& entry) {
            left.append(entry.data);
            return true;
        }));
        QCOMPARE(left.contains("Olena"), erased == 0);
        QVERIFY(!left.contains("s42"));
    }

    void aRefusedMessageGoesWithItsVisitor()
    {
        const QString file = Shelf(testing::scratchFolder()).newPath();
        Worker writer("writer");
        auto recorder = std::move(*Recorder::create(file, {}, writer));
        const QByteArray theirs = testing::quoted("{'widget_key':'k','session_id':'v1','message':'Olena'}");
        const QByteArray anothers = testing::quoted("{'widget_key':'k','session_id':'v2','message':'Minh'}");
        recorder->append({.connection = 1, .data = theirs});
        recorder->append({.connection = 2, .data = anothers});
        recorder.reset();

        QCOMPARE(*eraseConversations(file, {"c1"}, {}, {"v1"}), 1);
        const QString left = testing::entryLines(file).join('\n');
        QVERIFY(!left.contains("Olena"));
        QVERIFY(left.contains("Minh"));
    }
};

DRAWBRIDGE_TEST(RequestErasureTest)
#include "tst_requesterasure.moc"
