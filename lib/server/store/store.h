#pragma once

#include "lib/base/core/postedcall.h"
#include "lib/base/core/worker.h"
#include "lib/base/sqlite/sqlite.h"

#include <QFile>
#include <QPointer>
#include <QTimer>

namespace drawbridge {
class Checkpointer;
}

namespace drawbridge::store {

class EventJournal;

/// A server's durable state. It belongs to the wire thread, which reads it but never waits for a write: changes are
/// queued, and a writer thread commits them in order. All that is queued in one pass of the event loop is kept together
/// or not at all. A commit that fails is tried again until it succeeds, so the file is always a past state of the
/// server's memory.
///
/// In this library, exactly the functions that take a Database throw SqlError. Call them through read() or write().
class Store : public QObject
{
    Q_OBJECT
public:
    /// Runs on the writer thread, perhaps more than once, so it must own what it uses.
    using Change = std::function<void(Database&)>;

    static QString pathIn(const QString& dataFolder);
    /// A connection of its own, for a command that works beside a running server. It never creates a store.
    static Result<std::unique_ptr<Database>> openBeside(const QString& dataFolder, Database::Access access);

    /// Refused while another server has the folder.
    static Result<std::unique_ptr<Store>> open(const QString& dataFolder);
    /// Commits what is queued.
    ~Store() override;

    void write(Change change, Database::Sync sync = Database::Sync::Normal);
    /// Calls `done` from the event loop when all that is queued has been committed, or as soon as that fails.
    void confirm(QObject* context, std::function<void(const Result<void>&)> done);
    /// Calls `kept` when all that is queued has been committed, however many tries that takes.
    void whenKept(std::function<void()> kept);
    /// Keeps an object alive until then, as the disk is behind it and must not be read in its place.
    void hold(std::shared_ptr<const void> object);
    /// Calls `gather` just before the next commit begins, for a writer that collects many small things.
    void beforeCommit(std::function<void()> gather);

    EventJournal& journal() { return *m_journal; }

    /// An error while commits are failing.
    const Result<void>& health() const { return m_health; }
    const QString& dataFolder() const { return m_dataFolder; }

    /// Gives `query(database, arguments...)`, which sees what has been committed. It runs now, on this thread.
    template <class Query, class... Arguments, class T = std::invoke_result_t<Query, Database&, const Arguments&...>>
    Result<T> read(Query query, const Arguments&... arguments)
    {
        return readWith(*m_reader, query, arguments...);
    }
    /// For a read that is too long for the wire thread. Runs `work` on another, so it must own what it uses, and it
    /// must read through readWith(). Then calls `done` on this thread, unless `context` has been destroyed.
    void readAside(std::function<void(Database&)> work, QObject* context, std::function<void()> done);
    template <class Query, class... Arguments, class T = std::invoke_result_t<Query, Database&, const Arguments&...>>
    static Result<T> readWith(Database& database, Query query, const Arguments&... arguments)
    {
        try {
            return query(database, arguments...);
        } catch (const SqlError& error) {
            return Error{error.message};
        }
    }
    /// The connection that read() uses.
    Database& reader() { return *m_reader; }

signals:
    void failed(const QString& message);
    void recovered();

private:
    struct Batch {
        std::vector<Change> changes;
        Database::Sync sync = Database::Sync::Normal;
        std::vector<std::pair<QPointer<QObject>, std::function<void(const Result<void>&)>>> confirmations;
        std::vector<std::function<void()>> kept;
    };

    explicit Store(QString dataFolder);
    /// Asks for a commit: at once, or with the next Beat while this thread rests.
    void schedule();
    void commitSoon();
    void gather();
    void commitQueued();
    void handToWriter();
    Result<void> apply(Batch& batch);
    void committed(const Result<void>& applied);
    void answerConfirmations(Batch& batch);

    QString m_dataFolder;
    QFile m_lock;
    std::unique_ptr<Database> m_writer;
    std::unique_ptr<Database> m_reader;
    std::unique_ptr<Database> m_asideReader;
    std::unique_ptr<Checkpointer> m_checkpointer;
    std::unique_ptr<EventJournal> m_journal;
    std::vector<std::function<void()>> m_gatherers;
    Batch m_queued;
    std::optional<Batch> m_inFlight;
    PostedCall m_commitSoon{this, [this] { commitQueued(); }};
    /// What is queued is to be committed as soon as no commit is in flight.
    bool m_isDue = false;
    QTimer m_nextBeat;
    Result<void> m_health;
    QTimer m_retry;
    Worker m_asideThread{"prompts"};
    Worker m_thread{"store"};
};

} // namespace drawbridge::store
