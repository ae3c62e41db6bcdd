#include "lib/server/store/store.h"

#include "lib/base/core/beat.h"
#include "lib/base/core/system.h"
#include "lib/base/sqlite/checkpointer.h"
#include "lib/server/store/conversion.h"
#include "lib/server/store/eventjournal.h"

#include <QLoggingCategory>

namespace drawbridge::store {
namespace {

Q_LOGGING_CATEGORY(storeLog, "drawbridge.store")

/// "DBST", which tells a store from any other SQLite file.
constexpr qint32 storeApplicationId = 0x44425354;

/// Released steps never change: a new format is a new step at the end.
constexpr const char* storeMigrations[] = {
    "CREATE TABLE conversations (id TEXT PRIMARY KEY, record BLOB NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE messages (conversation TEXT NOT NULL, turn TEXT NOT NULL, compressed_record BLOB NOT NULL);"
    "CREATE INDEX messages_by_conversation ON messages (conversation);"
    "CREATE INDEX messages_by_turn ON messages (turn);"
    "CREATE TABLE turns (id TEXT NOT NULL UNIQUE, conversation TEXT NOT NULL, record BLOB NOT NULL);"
    "CREATE TABLE event_blocks (conversation TEXT NOT NULL, last_id TEXT NOT NULL, turn TEXT NOT NULL,"
    "  compressed_events BLOB NOT NULL);"
    "CREATE INDEX event_blocks_by_id ON event_blocks (conversation, last_id);"
    "CREATE TABLE event_logs (conversation TEXT PRIMARY KEY, completed_at INTEGER, expired_through TEXT) WITHOUT ROWID;"
    "CREATE INDEX event_logs_by_completion ON event_logs (completed_at) WHERE completed_at IS NOT NULL;"
    "CREATE TABLE audit (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, approval_key TEXT NOT NULL,"
    "  conversation TEXT NOT NULL, tool TEXT NOT NULL, decided_by TEXT NOT NULL, record BLOB NOT NULL);"
    "CREATE INDEX audit_by_key ON audit (approval_key);"
    "CREATE INDEX audit_by_time ON audit (time);"
    "CREATE TABLE uses (counter INTEGER NOT NULL, time INTEGER NOT NULL);"
    "CREATE INDEX uses_by_counter ON uses (counter, time);"
    "CREATE TABLE monthly_uses (site TEXT, month TEXT, count INTEGER NOT NULL, PRIMARY KEY (site, month)) WITHOUT "
    "ROWID;"
    "CREATE TABLE operators (name TEXT PRIMARY KEY, invited_at INTEGER, expires_at INTEGER, last_seen_at INTEGER,"
    "  revoked_at INTEGER);",
    "CREATE INDEX audit_by_tool ON audit (tool, id, time);"
    "CREATE INDEX audit_by_decider ON audit (decided_by, id, time, tool);"
    "CREATE INDEX audit_by_conversation ON audit (conversation);",
    "-- The tables stay as they are. convertStoreRows() masks the credentials in their rows.",
    // `customer` is a sub. `active_at` is no later than the conversation's last message, and retention moves it up.
    "ALTER TABLE conversations ADD COLUMN customer TEXT;"
    "ALTER TABLE conversations ADD COLUMN active_at INTEGER NOT NULL DEFAULT 0;"
    "UPDATE conversations SET customer = json_extract(CAST(record AS TEXT), '$.owner') WHERE"
    "  CASE WHEN json_valid(CAST(record AS TEXT)) THEN json_extract(CAST(record AS TEXT), '$.protocol') END = "
    "'session';"
    "CREATE INDEX conversations_by_customer ON conversations (customer) WHERE customer IS NOT NULL;"
    "CREATE INDEX conversations_by_activity ON conversations (active_at);"
    // `member_of` is a JSON list of groups. An unsettled call is still running, or has failed and nobody has seen it.
    "ALTER TABLE operators ADD COLUMN member_of TEXT NOT NULL DEFAULT '[]';"
    "CREATE TABLE unsettled_calls (audit_id INTEGER PRIMARY KEY, has_failed INTEGER NOT NULL);",
    "CREATE TABLE event_journal (id INTEGER PRIMARY KEY, events BLOB NOT NULL);"
    // Retention's own: conversations that may still be in a recording, and the last audit id that was ever given.
    "CREATE TABLE expired_conversations (id TEXT PRIMARY KEY) WITHOUT ROWID;"
    "CREATE TABLE expired_audit (last_id INTEGER NOT NULL);"
    "INSERT INTO expired_audit VALUES (0);"
    // convertStoreRows() fills it. It repeats the columns that a filter reads, so that a search reads no other table.
    "CREATE TABLE audit_words (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, tool TEXT NOT NULL,"
    "  decided_by TEXT NOT NULL, words BLOB NOT NULL);"
    "CREATE TRIGGER audit_words_follow AFTER DELETE ON audit BEGIN DELETE FROM audit_words WHERE id = old.id; END;",
    // convertStoreRows() compresses the rows that a killed server has left.
    "ALTER TABLE event_journal RENAME COLUMN events TO compressed_events;",
    "-- The tables stay as they are. A row of the journal may now name a tail by its number."};

Result<std::unique_ptr<Database>> openStoreFile(const QString& dataFolder, Database::Access access)
{
    auto database =
        Database::open(Store::pathIn(dataFolder), access, {storeApplicationId, storeMigrations, convertStoreRows});
    if (!database)
        return database;
    // What is masked or erased must not stay in the file's free space.
    const Result<void> configured = guarded([&] { (*database)->script("PRAGMA secure_delete = ON"); });
    if (!configured)
        return configured.error();
    return database;
}

} // namespace

QString Store::pathIn(const QString& dataFolder)
{
    return dataFolder + "/store.sqlite";
}

Result<std::unique_ptr<Database>> Store::openBeside(const QString& dataFolder, Database::Access access)
{
    if (!QFile::exists(pathIn(dataFolder)))
        return Error{
            tr("There is no store in %1. Give the --data or --workspace that the server runs with.").arg(dataFolder)};
    return openStoreFile(dataFolder, access);
}

Result<std::unique_ptr<Store>> Store::open(const QString& dataFolder)
{
    std::unique_ptr<Store> store(new Store(dataFolder));
    store->m_lock.setFileName(dataFolder + "/server.lock");
    if (!store->m_lock.open(QIODevice::WriteOnly))
        return Error{store->m_lock.fileName() + ": " + store->m_lock.errorString()};
    if (!system::lockExclusively(store->m_lock))
        return Error{
            tr("Another server is using the data folder %1. Stop it, or choose another with --data.").arg(dataFolder)};
    auto writer = openStoreFile(dataFolder, Database::Access::Write);
    if (!writer)
        return writer.error();
    store->m_writer = std::move(*writer);
    // Ids are random, so new rows touch pages all over their indexes, and a cache of 8 MiB spares reading those again.
    // If this fails, the store is only slower.
    std::ignore = guarded([&] { store->m_writer->script("PRAGMA cache_size = -8192"); });
    const auto recoverEvents = [&] { EventJournal::recover(*store->m_writer); };
    if (const Result<void> recovered = store->m_writer->transaction(recoverEvents); !recovered)
        return Error{pathIn(dataFolder) + ": " + recovered.error().message};
    auto reader = openStoreFile(dataFolder, Database::Access::Read);
    if (!reader)
        return reader.error();
    store->m_reader = std::move(*reader);
    auto asideReader = openStoreFile(dataFolder, Database::Access::Read);
    if (!asideReader)
        return asideReader.error();
    store->m_asideReader = std::move(*asideReader);
    auto forCheckpoints = openStoreFile(dataFolder, Database::Access::Write);
    if (!forCheckpoints)
        return forCheckpoints.error();
    store->m_checkpointer = std::make_unique<Checkpointer>(*store->m_writer, std::move(*forCheckpoints));
    // A migration, or a server that was killed, has left pages in the log.
    store->m_checkpointer->noteCommit();
    return store;
}

Store::Store(QString dataFolder) : m_dataFolder(std::move(dataFolder)), m_journal(std::make_unique<EventJournal>(*this))
{
    m_nextBeat.setSingleShot(true);
    m_nextBeat.setTimerType(Qt::PreciseTimer);
    m_nextBeat.callOnTimeout(this, &Store::commitSoon);
    m_retry.setSingleShot(true);
    m_retry.setInterval(250);
    m_retry.callOnTimeout(this, &Store::handToWriter);
}

Store::~Store()
{
    gather();
    m_thread.runAndWait([this] {
        // The batch in flight is empty by now unless it failed.
        Result<void> applied = m_inFlight ? apply(*m_inFlight) : Result<void>();
        if (applied)
            applied = apply(m_queued);
        if (!applied)
            qCCritical(storeLog).noquote() << "The last changes were not stored:" << applied.error().message;
    });
}

void Store::write(Change change, Database::Sync sync)
{
    m_queued.changes.push_back(std::move(change));
    m_queued.sync = std::max(m_queued.sync, sync);
    schedule();
}

void Store::confirm(QObject* context, std::function<void(const Result<void>&)> done)
{
    if (!m_health)
        return postTo(context, [done = std::move(done), health = m_health] { done(health); });
    m_queued.confirmations.emplace_back(context, std::move(done));
    schedule();
}

void Store::readAside(std::function<void(Database&)> work, QObject* context, std::function<void()> done)
{
    auto finish = [context = QPointer(context), done = std::move(done)] {
        if (context)
            done();
    };
    m_asideThread.post([this, work = std::move(work), finish = std::move(finish)] {
        work(*m_asideReader);
        postTo(this, finish);
    });
}

void Store::whenKept(std::function<void()> kept)
{
    m_queued.kept.push_back(std::move(kept));
    schedule();
}

void Store::hold(std::shared_ptr<const void> object)
{
    whenKept([object = std::move(object)] {});
}

void Store::beforeCommit(std::function<void()> gather)
{
    m_gatherers.push_back(std::move(gather));
    schedule();
}

void Store::schedule()
{
    if (m_isDue)
        return;
    // The timer is for a beat that brings nothing to commit, so it must come just after that beat.
    constexpr std::chrono::milliseconds afterTheBeat{1};
    const std::chrono::milliseconds rest = Beat::restLeft();
    if (rest.count() == 0)
        commitSoon();
    else if (!m_nextBeat.isActive())
        m_nextBeat.start(rest + afterTheBeat);
}

void Store::commitSoon()
{
    m_isDue = true;
    // The end of the commit in flight begins the next.
    if (!m_inFlight)
        m_commitSoon.post();
}

void Store::gather()
{
    for (const auto& gatherer : std::exchange(m_gatherers, {}))
        gatherer();
}

void Store::commitQueued()
{
    // It is in flight from here on, so that what the gatherers write posts no second commit.
    m_inFlight = Batch();
    gather();
    std::swap(*m_inFlight, m_queued);
    m_isDue = false;
    m_nextBeat.stop();
    if (m_inFlight->changes.empty())
        committed({});
    else
        handToWriter();
}

void Store::handToWriter()
{
    m_checkpointer->noteCommit();
    m_thread.post([this] {
        const Result<void> applied = apply(*m_inFlight);
        postTo(this, [this, applied] { committed(applied); });
    });
}

Result<void> Store::apply(Batch& batch)
{
    if (batch.changes.empty())
        return {};
    Result<void> committed = m_writer->transaction(
        [&] {
            for (const Change& change : batch.changes)
                change(*m_writer);
        },
        batch.sync);
    if (committed)
        batch.changes.clear();
    return committed;
}

void Store::committed(const Result<void>& applied)
{
    const bool wasFailing = !m_health;
    if (!applied) {
        // In English, since clients are refused with it.
        m_health = Error{QStringLiteral("The server cannot write to its store: %1.").arg(applied.error().message)};
        m_retry.start();
        if (!wasFailing) {
            qCCritical(storeLog).noquote() << m_health.error().message;
            answerConfirmations(*m_inFlight);
            answerConfirmations(m_queued);
            emit failed(m_health.error().message);
        }
        return;
    }
    m_health = {};
    // While these run, m_inFlight keeps schedule() from posting a second commit.
    answerConfirmations(*m_inFlight);
    for (const auto& kept : m_inFlight->kept)
        kept();
    m_inFlight.reset();
    if (m_isDue)
        m_commitSoon.post();
    if (wasFailing) {
        qCInfo(storeLog) << "The store can be written again.";
        emit recovered();
    }
}

void Store::answerConfirmations(Batch& batch)
{
    for (const auto& [context, done] : std::exchange(batch.confirmations, {})) {
        if (context)
            done(m_health);
    }
}

} // namespace drawbridge::store
