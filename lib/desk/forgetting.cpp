#include "desk/forgetting.h"

#include "base/ids.h"
#include "engine/engine.h"
#include "store/maintenance.h"
#include "store/queries.h"
#include "trace/erasure.h"
#include "trace/shelf.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileSystemWatcher>
#include <QSaveFile>

namespace drawbridge::desk {
namespace {

using namespace std::chrono_literals;

class Forgetting
{
    Q_DECLARE_TR_FUNCTIONS(Forgetting)
};

/// A request is a file here that holds a conversation's id. The server answers by removing it.
QDir forgetRequests(const QString& dataFolder)
{
    QDir folder(dataFolder + "/forget", "*.request");
    folder.mkpath(".");
    return folder;
}

Failure askServerToForget(const QString& dataFolder, const QString& conversationId, Millis patience)
{
    QSaveFile request(forgetRequests(dataFolder).filePath(randomUuid() + ".request"));
    if (!request.open(QIODevice::WriteOnly) || request.write(conversationId.toUtf8()) < 0 || !request.flush() ||
        !request.commit())
        return Error{request.fileName() + ": " + request.errorString()};
    for (const QDeadlineTimer deadline(patience); QFile::exists(request.fileName()); QThread::msleep(20)) {
        if (deadline.hasExpired() && QFile::remove(request.fileName()))
            return Error{Forgetting::tr("The running server did not answer, so nothing was erased. Run this as the "
                                        "user that the server runs as, or stop the server first.")};
    }
    return {};
}

void eraseRows(store::Database& database, const QString& id, Forgotten& forgotten)
{
    forgotten.wasStored = database.query("SELECT 1 FROM conversations WHERE id = ?", id).next();
    for (const char* sql :
         {"DELETE FROM conversations WHERE id = ?", "DELETE FROM messages WHERE conversation = ?",
          "DELETE FROM turns WHERE conversation = ?", "DELETE FROM event_blocks WHERE conversation = ?",
          "DELETE FROM event_logs WHERE conversation = ?"})
        database.run(sql, id);

    QList<store::AuditRecord> records;
    for (store::Rows row = database.query("SELECT record FROM audit WHERE conversation = ?", id); row.next();)
        records.append(store::auditRecordFrom(row.bytes(0)));
    for (store::AuditRecord& record : records) {
        record.request.call.args = record.argsRun = Json();
        record.request.conversation.user = record.request.conversation.owner = QString();
        record.message.reset();
        record.request.unread = {};
        // Another server describes the call and not the tool, so its words may repeat the arguments.
        if (!record.request.conversation.otherServer.isEmpty())
            record.request.description.clear();
        store::saveAuditRecord(record)(database);
    }
    forgotten.auditRecords = int(records.size());
}

} // namespace

Result<Forgotten> forgetConversation(const QString& dataFolder, const QString& conversationId, Millis patience)
{
    const auto opened = store::Store::openBeside(dataFolder, store::Database::Access::Write);
    if (!opened)
        return opened.error();
    store::Database& database = **opened;

    // Holding the store keeps a server from starting meanwhile; failing to means that one is running.
    const auto held = store::Store::open(dataFolder);
    Failure failure = held ? Failure() : askServerToForget(dataFolder, conversationId, patience);
    Forgotten forgotten;
    if (!failure)
        failure =
            database.transaction([&] { eraseRows(database, conversationId, forgotten); }, store::Database::Sync::Full);
    if (!failure) {
        failure = store::guarded([&] {
            if (held)
                database.script("VACUUM");
            store::emptyWriteAheadLog(database);
        });
    }
    if (failure)
        return *failure;

    // The frames that ended the conversation reach the server's recording within 50 ms.
    if (!held)
        QThread::msleep(Millis(200ms).count());
    for (const trace::Shelf::Item& recording : trace::Shelf(dataFolder).list()) {
        // A relayed conversation's id is its server's address, a slash, and the id that the frames carry.
        const Result<qint64> frames = trace::eraseConversation(recording.path, conversationId.section(u'/', -1));
        if (!frames)
            failure = frames.error();
        else
            forgotten.recordedFrames += *frames;
    }
    if (failure)
        return Error{
            Forgetting::tr("It is gone from the store, but may remain in a recording: %1").arg(failure->message)};
    return forgotten;
}

void serveForgetting(engine::Engine& engine, QObject* context)
{
    const QString dataFolder = store::folderOf(engine.store().reader());
    auto* watcher = new QFileSystemWatcher({forgetRequests(dataFolder).path()}, context);
    QObject::connect(watcher, &QFileSystemWatcher::directoryChanged, context, [&engine, dataFolder] {
        for (const QFileInfo& entry : forgetRequests(dataFolder).entryInfoList()) {
            QFile request(entry.filePath());
            if (!request.open(QIODevice::ReadOnly))
                continue;
            engine.forget(QString::fromUtf8(request.readAll()));
            engine.store().whenKept([path = entry.filePath()] { QFile::remove(path); });
        }
    });
}

} // namespace drawbridge::desk
