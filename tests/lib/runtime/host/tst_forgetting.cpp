#include "lib/runtime/host/forgetting.h"
#include "lib/server/store/store.h"
#include "tests/support/deskrig.h"
#include "tests/support/entries.h"

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// A data folder with a live recording and no store, as a proxy has it.
struct ProxyFolder {
    ProxyFolder()
    {
        const auto workspace = must(workspace::loadWorkspace(writeFile("workspace.yaml", deskWorkspace({}, {}, {}))));
        tracing = must(host::Tracing::open(folder, *workspace, {}, clock));
    }

    /// One connection. A frame that starts with > is the client's, and one with < the server's.
    void talk(const QByteArrayList& frames)
    {
        Peer client(std::move(*dialed(tracing->tap(), {upstream.url("/ws")})));
        Peer& server = upstream.nextPeer();
        for (const QByteArray& frame : frames) {
            (frame.startsWith('>') ? client : server).link().send(quoted(frame.mid(1)));
            ++sent;
            waitFor([&] { return openRecording(tracing->recorder().path())->frameCount() == sent; }, "the frame");
        }
    }
    qint64 forget(const QString& id) const { return must(host::forgetConversation(folder, id)).recordedFrames; }
    QString recorded() const { return entryLines(tracing->recorder().path()).join('\n'); }

    QString folder = scratchFolder();
    Clock clock;
    MockServer upstream;
    std::unique_ptr<host::Tracing> tracing;
    qint64 sent = 0;
};

} // namespace

class ForgettingTest : public QObject
{
    Q_OBJECT
private slots:
    void onlyTheNamedConversationGoes()
    {
        const QStringList ids{"42", "acme/42", "ACME/42", "x/acme/42", "4%", "4_", "a\"b", "42 ", "é"};
        ProxyFolder proxy;
        for (const QString& id : ids) {
            // Some servers escape more than they must.
            const QByteArray named = Json(id).compact().replace("/", "\\/").replace("é", "\\u00e9");
            proxy.talk({">{'type':'chat','message':'words'}", "<{'type':'subscribed','session_id':" + named + '}'});
        }
        QCOMPARE(proxy.forget("other/42"), 0);
        QCOMPARE(proxy.forget("2"), 0);
        QCOMPARE(proxy.forget(""), 0);
        for (qsizetype left = ids.size() - 1; left >= 0; --left) {
            QCOMPARE(proxy.forget(ids[left]), 2);
            QCOMPARE(proxy.recorded().count("words"), left);
        }
        QCOMPARE(proxy.forget("42"), 0);
        QVERIFY(!QFile::exists(store::Store::pathIn(proxy.folder)));
    }

    void aSocketsOtherConversationsStay_data()
    {
        QTest::addColumn<QByteArrayList>("frames");
        QTest::newRow("sessions begun together")
            << QByteArrayList{">{'type':'chat','message':'kept'}",
                              ">{'type':'chat','message':'private'}",
                              ">{'type':'chat','message':'kept'}",
                              "<{'type':'subscribed','session_id':'kept'}",
                              "<{'type':'subscribed','session_id':'42'}",
                              "<{'type':'subscribed','session_id':'kept too'}",
                              ">{'type':'chat','session_id':'kept','message':'42'}"};
        QTest::newRow("events that name none") << QByteArrayList{
            "<{'type':'message_start','session_id':'42'}", "<{'type':'content_block_delta','text':'private'}",
            "<{'type':'message_stop'}", "<{'type':'message_start','session_id':'b'}",
            "<{'type':'content_block_delta','text':'kept'}"};
        QTest::newRow("after a refusal") << QByteArrayList{">{'type':'chat','message':'refused'}",
                                                           "<{'type':'error'}",
                                                           ">{'type':'chat','message':'private'}",
                                                           "<{'type':'subscribed','session_id':'42'}",
                                                           "<{'type':'message_stop'}",
                                                           ">{'type':'chat','message':'kept'}",
                                                           "<{'type':'subscribed','session_id':'b'}"};
        QTest::newRow("never answered") << QByteArrayList{">{'type':'chat','session_id':'42','message':'private'}"};
        QTest::newRow("widget") << QByteArrayList{">{'message':'kept'}",
                                                  "<{'type':'start','conversation_id':'a'}",
                                                  "<{'type':'done','answer':'kept'}",
                                                  ">{'message':'private'}",
                                                  "<{'type':'start','conversation_id':'42'}",
                                                  "<{'type':'done','answer':'private'}",
                                                  ">{'message':'kept','conversation_id':'a'}",
                                                  "<{'type':'start','conversation_id':'a'}",
                                                  "<{'type':'token','text':'kept'}"};
    }
    void aSocketsOtherConversationsStay()
    {
        QFETCH(QByteArrayList, frames);
        ProxyFolder proxy;
        proxy.talk(frames);
        QVERIFY(proxy.forget("42") > 0);
        QVERIFY(!proxy.recorded().contains("private"));
        QCOMPARE(proxy.recorded().count("kept"), frames.join().count("kept"));
    }

    void aFolderThatNothingHasUsedIsAnError() { QVERIFY(!host::forgetConversation(scratchFolder(), "42")); }
};

DRAWBRIDGE_TEST(ForgettingTest)
#include "tst_forgetting.moc"
