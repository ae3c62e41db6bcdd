#include "lib/runtime/host/forgetting.h"

#include "lib/base/core/ids.h"
#include "lib/base/files/safesave.h"
#include "lib/server/engine/engine.h"
#include "lib/server/store/erasure.h"
#include "lib/trace/recording/erasure.h"
#include "lib/trace/recording/shelf.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QFileSystemWatcher>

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

Result<void> askServerToForget(const QString& dataFolder, const QStringList& ids, Millis patience)
{
    QStringList requests;
    for (const QString& id : ids) {
        requests.append(forgetRequests(dataFolder).filePath(randomUuid() + ".request"));
        if (const Result<void> saved = saveFile(requests.last(), id.toUtf8()); !saved)
            return saved;
    }
    const QDeadlineTimer deadline(patience);
    bool wasStillThere = false;
    for (const QString& request : std::as_const(requests)) {
        while (QFile::exists(request) && !deadline.hasExpired())
            QThread::msleep(20);
        if (QFile::remove(request) || QFile::exists(request))
            wasStillThere = true;
    }
    if (wasStillThere)
        return Error{Forgetting::tr("The running server did not answer, so nothing was erased. Run this as the "
                                    "user that the server runs as, or stop the server first.")};
    return {};
}

Result<void> eraseFromStore(const QString& dataFolder, const QStringList& ids, Millis patience, Forgotten& forgotten)
{
    const auto opened = store::Store::openBeside(dataFolder, Database::Access::Write);
    if (!opened)
        return opened.error();
    Database& database = **opened;

    // Holding the store keeps a server from starting meanwhile; failing to means that one is running.
    const auto held = store::Store::open(dataFolder);
    if (!held) {
        if (const Result<void> asked = askServerToForget(dataFolder, ids, patience); !asked)
            return asked;
    }
    const auto erase = [&] {
        for (const QString& id : ids) {
            const store::ErasedRows erased = store::eraseConversation(database, id);
            forgotten.wasStored = forgotten.wasStored || erased.hadConversation;
            forgotten.auditRecords += erased.auditRecords;
        }
    };
    if (const Result<void> committed = database.transaction(erase, Database::Sync::Full); !committed)
        return committed;
    // Rewriting the whole file would hold up a running server.
    return guarded([&] {
        if (held)
            database.script("VACUUM");
        emptyWriteAheadLog(database);
    });
}

Result<QStringList> visitorsOf(const QString& dataFolder, const QStringList& ids)
{
    const auto database = store::Store::openBeside(dataFolder, Database::Access::Write);
    if (!database)
        return database.error();
    return store::Store::readWith(**database, store::visitorsOfConversations, ids);
}

/// Goes on past a recording that fails, so that as little as possible remains.
Result<void> eraseFromRecordings(const trace::Shelf& shelf, const QStringList& ids, const QString& server,
                                 Forgotten& forgotten, const QStringList& visitors = {})
{
    const QList<trace::Shelf::Item> recordings = shelf.list();
    // The latest frames reach a live recording within 50 ms.
    if (std::ranges::any_of(recordings, &trace::Shelf::Item::live))
        QThread::msleep(Millis(200ms).count());
    Result<void> outcome;
    for (const trace::Shelf::Item& recording : recordings) {
        if (const Result<qint64> frames = trace::eraseConversations(recording.path, ids, server, visitors))
            forgotten.recordedFrames += *frames;
        else
            outcome = Error{Forgetting::tr("It may remain in a recording: %1").arg(frames.error().message)};
    }
    return outcome;
}

} // namespace

Result<Forgotten> forgetConversation(const QString& dataFolder, const QString& conversationId, Millis patience)
{
    const trace::Shelf shelf(dataFolder);
    Forgotten forgotten;
    // A proxy has recordings and no store.
    if (QFile::exists(store::Store::pathIn(dataFolder))) {
        if (const Result<void> erased = eraseFromStore(dataFolder, {conversationId}, patience, forgotten); !erased)
            return erased.error();
    } else if (shelf.list().isEmpty()) {
        return Error{Forgetting::tr("There is no store and no recording in %1. Give the --data or --workspace that the "
                                    "server or the proxy runs with.")
                         .arg(dataFolder)};
    }

    Result<void> outcome = eraseFromRecordings(shelf, {conversationId}, {}, forgotten);
    // The audit log names another server's conversation by that server's address, a slash, and the id in its frames.
    if (forgotten.recordedFrames == 0 && conversationId.indexOf(u'/') > 0)
        outcome = eraseFromRecordings(shelf, {conversationId.section(u'/', 1)}, conversationId.section(u'/', 0, 0),
                                      forgotten);
    if (!outcome)
        return outcome.error();
    return forgotten;
}

Result<QMap<QString, QStringList>> conversationsOfCustomer(const QString& dataFolder, const QString& subject)
{
    const auto database = store::Store::openBeside(dataFolder, Database::Access::Write);
    if (!database)
        return database.error();
    return store::Store::readWith(**database, store::conversationsOfSubject, subject);
}

Result<Forgotten> forgetConversations(const QString& dataFolder, const QStringList& ids, Millis patience)
{
    const Result<QStringList> visitors = visitorsOf(dataFolder, ids);
    if (!visitors)
        return visitors.error();
    Forgotten forgotten;
    if (const Result<void> fromStore = eraseFromStore(dataFolder, ids, patience, forgotten); !fromStore)
        return fromStore.error();
    // Nothing leads from the customer to these ids any more, so whoever tries again needs them.
    const Result<void> erased = eraseFromRecordings(trace::Shelf(dataFolder), ids, {}, forgotten, *visitors);
    if (!erased)
        return Error{erased.error().message + '\n' + ids.join('\n')};
    return forgotten;
}

void serveForgetting(engine::Engine& engine, QObject* context)
{
    const QString dataFolder = engine.store().dataFolder();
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
