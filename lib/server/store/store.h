#pragma once

#include "lib/base/core/worker.h"
#include "lib/base/sqlite/sqlite.h"

#include <QFile>
#include <QPointer>
#include <QTimer>

namespace drawbridge {
class Checkpointer;
}

namespace drawbridge::store {

/// A server's durable state. It belongs to the wire thread, which never waits for the disk: changes are queued, and a
/// writer thread commits them in order. All that is queued in one pass of the event loop is kept together or not at
/// all. A commit that fails is tried again until it succeeds, so the file is always a past state of the server's
/// memory.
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

    /// An error while commits are failing.
    const Result<void>& health() const { return m_health; }
    /// Sees what has been committed. Use it inside guarded().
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

    Store();
    void schedule();
    void gather();
    void commit();
    Result<void> apply(Batch& batch);
    void committed(const Result<void>& applied);
    void answer(Batch& batch);

    QFile m_lock;
    std::unique_ptr<Database> m_writer;
    std::unique_ptr<Database> m_reader;
    std::unique_ptr<Checkpointer> m_checkpointer;
    std::vector<std::function<void()>> m_gatherers;
    Batch m_queued;
    std::optional<Batch> m_inFlight;
    bool m_wanted = false;
    Result<void> m_health;
    QTimer m_retry;
    Worker m_thread{"store"};
};

} // namespace drawbridge::store
