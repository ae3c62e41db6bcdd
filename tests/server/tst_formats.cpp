#include "store/eventlog.h"
#include "store/queries.h"
#include "support/entries.h"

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
        QStringList history;
        for (const store::Message& message : store::readHistory(store->reader(), id, [](auto&) { return true; }))
            history.append(message.text);
        QCOMPARE(history.join('|'), "refund|One moment.|refunded|refunded|refund again|One moment.");

        store::EventLog log(*store, id, false);
        store::EventCursor cursor({});
        int events = 0;
        while (cursor.next(log))
            ++events;
        QCOMPARE(events, 31);

        store::Rows audit = store->reader().query("SELECT record FROM audit");
        QVERIFY(audit.next());
        QCOMPARE(store::auditRecordFrom(audit.bytes(0)).argsRun, json("{'amount':5}"));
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
