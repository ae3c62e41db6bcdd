#include "lib/server/store/auditquery.h"
#include "lib/server/store/eventlog.h"
#include "lib/server/store/queries.h"
#include "tests/support/entries.h"

using namespace drawbridge;
using namespace drawbridge::testing;

/// Files that released versions wrote. They are never made again: a new format adds a folder beside them.
class FormatsTest : public QObject
{
    Q_OBJECT

    static QString copyOf(const QString& name)
    {
        QFile original(QFINDTESTDATA(name));
        return writeFile(QFileInfo(name).fileName(),
                         original.open(QIODevice::ReadOnly) ? original.readAll() : QByteArray());
    }

    static int countEvents(store::Store& store, const QString& conversationId)
    {
        const auto log = *store::EventLog::open(store, conversationId);
        store::EventCursor cursor({});
        int events = 0;
        while (!cursor.hasReached(log->lastCommittedId()) && cursor.next(*log))
            ++events;
        return events;
    }

    static QString wordsOfHistory(store::Store& store, const QString& id)
    {
        QStringList history;
        for (const store::MessageRecord& message : store::readHistory(store.reader(), id, [](auto&) { return true; }))
            history.append(message.text);
        return history.join('|');
    }

private slots:
    void aStoreOfFormat1OpensWhole()
    {
        const auto store = std::move(*store::Store::open(QFileInfo(copyOf("format-1/store.sqlite")).path()));
        const QList<store::TurnRecord> turns = store::readOpenTurns(store->reader());
        QCOMPARE(turns.size(), 2);
        QCOMPARE(turns[0].waiting->call.args, json("{'amount':49.5}"));
        QCOMPARE(turns[1].message, "queued");

        const QString id = turns[0].conversationId;
        QCOMPARE(store::findConversation(store->reader(), id)->owner, "user-1");
        QCOMPARE(wordsOfHistory(*store, id), "refund|One moment.|refunded|refunded|refund again|One moment.");
        QCOMPARE(countEvents(*store, id), 31);

        Rows audit = store->reader().query("SELECT record FROM audit");
        QVERIFY(audit.next());
        QCOMPARE(store::auditRecordFrom(audit.bytes(0)).argsRun, json("{'amount':5}"));
    }

    void aStoreOfFormat2OpensWholeAndMasked()
    {
        const QString folder = QFileInfo(copyOf("format-2/store.sqlite")).path();
        const Json edited = json("{'name':'bob','password':'***'}");
        Json exported;
        store::scanAudit(**store::Store::openBeside(folder, Database::Access::Read), {},
                         [&](const AuditRecord& record) { exported = record.argsRun; });
        QCOMPARE(exported, edited);

        const auto store = std::move(*store::Store::open(folder));
        const auto historyOf = [&](const QString& id) {
            return store::readHistory(store->reader(), id, [](auto&) { return true; });
        };
        const QString widgetId = "cd8b3737-34fe-4dd4-a090-610ddf290d2f";
        QCOMPARE(store::findConversation(store->reader(), widgetId)->user, "visitor-a");
        QCOMPARE(historyOf(widgetId).value(0).text, "Привіт");

        const QList<store::TurnRecord> turns = store::readOpenTurns(store->reader());
        QCOMPARE(turns.size(), 1);
        const QList<store::MessageRecord> history = historyOf(turns[0].conversationId);
        QCOMPARE(history.size(), 6);
        QVERIFY(history[0].attachments[0].url.endsWith("/notes.txt?v=1&sig=***"));
        QCOMPARE(history[1].calls[0].args, json("{'name':'ann','password':'***'}"));
        QCOMPARE(history[2].editedArgs, edited);
        QCOMPARE(history[3].text, "Got " + json("{'name':'bob','access_token':'***'}").text());
        QVERIFY(!encode(history.first(4)).text().contains("canary"));
        // The request that waits can still run.
        QCOMPARE(history[5].calls[0].args["password"].string(), "canary-waiting");
        QCOMPARE(turns[0].waiting->call.args, history[5].calls[0].args);

        QCOMPARE(countEvents(*store, turns[0].conversationId), 28);

        Rows audit = store->reader().query("SELECT record FROM audit");
        QVERIFY(audit.next());
        QCOMPARE(store::auditRecordFrom(audit.bytes(0)).argsRun, edited);
        QVERIFY(!audit.bytes(0).toByteArray().contains("canary"));
    }

    void aLaterDataFolderOpensWhole_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("store 3, recording 2") << "format-3";
        QTest::newRow("store 4, recording 3") << "format-4";
        QTest::newRow("store 5, recording 3") << "format-5";
        QTest::newRow("store 6, recording 3") << "format-6";
        QTest::newRow("store 7, recording 3") << "format-7";
    }
    void aLaterDataFolderOpensWhole()
    {
        QFETCH(QString, folder);
        const auto store = std::move(*store::Store::open(QFileInfo(copyOf(folder + "/store.sqlite")).path()));
        const QList<store::TurnRecord> turns = store::readOpenTurns(store->reader());
        QCOMPARE(turns.size(), 1);
        QCOMPARE(turns[0].waiting->call.args, json("{'amount':49.5}"));
        QCOMPARE(wordsOfHistory(*store, turns[0].conversationId), "refund||refunded|refunded|refund again|");
        QCOMPARE(countEvents(*store, turns[0].conversationId), 23);
        Rows audit = store->reader().query("SELECT record FROM audit");
        QVERIFY(audit.next());
        QCOMPARE(store::auditRecordFrom(audit.bytes(0)).argsRun, json("{'amount':5}"));

        const QString recording = copyOf(folder + "/run.recording");
        QCOMPARE(openRecording(recording)->frameCount(), 38);
        QVERIFY(entryLines(recording).value(1).contains("Привіт"));
    }

    void aRecordingOfFormat1OpensWhole()
    {
        const QString path = copyOf("format-1/run.recording");
        QCOMPARE(openRecording(path)->frameCount(), 49);
        QCOMPARE(entryLines(path).value(1), "c1 client " + json("{'widget_key':'k','message':'Привіт'}").text());
    }
};

DRAWBRIDGE_TEST(FormatsTest)
#include "tst_formats.moc"
