#include "lib/runtime/host/forgetting.h"

#include "lib/base/core/ids.h"
#include "lib/protocol/operators/erasedrecord.h"
#include "lib/server/engine/engine.h"
#include "lib/server/store/queries.h"
#include "lib/trace/recording/erasure.h"
#include "lib/trace/recording/shelf.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileSystemWatcher>
#include <QSaveFile>

namespace drawbridge::host {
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

Result<void> askServerToForget(const QString& dataFolder, const QString& conversationId, Millis patience)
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

/// Those of the conversations that isNamedBy() admits.
QList<AuditRecord> auditRecordsOf(Database& database, const QString& id)
{
    QList<AuditRecord> records;
    Rows row = database.query("SELECT record FROM audit WHERE id IN (SELECT id FROM audit WHERE conversation = ?1"
                              " OR substr(conversation, instr(conversation, '/') + 1) = ?1)",
                              id);
    while (row.next())
        records.append(store::auditRecordFrom(row.bytes(0)));
    return records;
}

void eraseRows(Database& database, const QString& id, Forgotten& forgotten)
{
    forgotten.wasStored = database.query("SELECT 1 FROM conversations WHERE id = ?", id).next();
    for (const char* sql :
         {"DELETE FROM conversations WHERE id = ?", "DELETE FROM messages WHERE conversation = ?",
          "DELETE FROM turns WHERE conversation = ?", "DELETE FROM event_blocks WHERE conversation = ?",
          "DELETE FROM event_logs WHERE conversation = ?"})
        database.run(sql, id);

    for (const AuditRecord& record : auditRecordsOf(database, id)) {
        forgotten.auditRecords += operators::isErased(record.request) ? 0 : 1;
        store::saveAuditRecord(operators::erasedRecord(record))(database);
    }
}

Result<void> eraseFromStore(const QString& dataFolder, const QString& id, Millis patience, Forgotten& forgotten)
{
    const auto opened = store::Store::openBeside(dataFolder, Database::Access::Write);
    if (!opened)
        return opened.error();
    Database& database = **opened;

    // Holding the store keeps a server from starting meanwhile; failing to means that one is running.
    const auto held = store::Store::open(dataFolder);
    if (const Result<void> asked = held ? Result<void>() : askServerToForget(dataFolder, id, patience); !asked)
        return asked;
    if (const Result<void> committed =
            database.transaction([&] { eraseRows(database, id, forgotten); }, Database::Sync::Full);
        !committed)
        return committed;
    return guarded([&] {
        if (held)
            database.script("VACUUM");
        emptyWriteAheadLog(database);
    });
}

/// Goes on past a recording that fails, so that as little as possible remains.
Result<void> eraseFromRecordings(const trace::Shelf& shelf, const trace::ConversationName& name, Forgotten& forgotten)
{
    Result<void> outcome;
    for (const trace::Shelf::Item& recording : shelf.list()) {
        if (const Result<qint64> frames = trace::eraseConversation(recording.path, name))
            forgotten.recordedFrames += *frames;
        else
            outcome = frames.error();
    }
    return outcome;
}

} // namespace

Result<Forgotten> forgetConversation(const QString& dataFolder, const QString& conversationId, Millis patience)
{
    const trace::Shelf shelf(dataFolder);
    const QList<trace::Shelf::Item> recordings = shelf.list();
    Forgotten forgotten;
    // A proxy has recordings and no store.
    if (QFile::exists(store::Store::pathIn(dataFolder))) {
        if (const Result<void> outcome = eraseFromStore(dataFolder, conversationId, patience, forgotten); !outcome)
            return outcome.error();
    } else if (recordings.isEmpty()) {
        return Error{Forgetting::tr("There is no store and no recording in %1. Give the --data or --workspace that the "
                                    "server or the proxy runs with.")
                         .arg(dataFolder)};
    }

    // The latest frames reach a live recording within 50 ms.
    if (std::ranges::any_of(recordings, &trace::Shelf::Item::live))
        QThread::msleep(Millis(200ms).count());
    Result<void> outcome = eraseFromRecordings(shelf, {conversationId}, forgotten);
    // The audit log names another server's conversation by that server's address, a slash, and the id in its frames.
    if (forgotten.recordedFrames == 0 && conversationId.indexOf(u'/') > 0) {
        const trace::ConversationName relayed{conversationId.section(u'/', 1), conversationId.section(u'/', 0, 0)};
        outcome = eraseFromRecordings(shelf, relayed, forgotten);
    }
    if (!outcome)
        return Error{Forgetting::tr("It may remain in a recording: %1").arg(outcome.error().message)};
    return forgotten;
}

void serveForgetting(engine::Engine& engine, QObject* context)
{
    const QString dataFolder = folderOf(engine.store().reader());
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

} // namespace drawbridge::host
