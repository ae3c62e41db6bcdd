#include "lib/trace/index/traceindex.h"

namespace drawbridge::traceindex {

TraceIndex::TraceIndex(QObject* parent)
    : QObject(parent), m_worker("trace index"), m_refresh(m_worker.context(), [this] { refreshFollower(); })
{
    m_pace.setSingleShot(true);
    m_pace.setInterval(Millis(30));
    m_pace.callOnTimeout([this] { withFollower(&Follower::acknowledge); });
}

TraceIndex::~TraceIndex()
{
    // It waits here because a posted refresh must have run before m_refresh is destroyed.
    m_worker.runAndWait([this] { m_follower.reset(); });
}

void TraceIndex::open(const QString& path, Growth growth)
{
    m_path = path;
    m_growth = growth;
    m_query.showEverything();
    ++m_wantedInspection;
    restart();
    emit queryChanged();
    // The rows of the recording before must not be acted on while this one loads.
    take(std::make_shared<Snapshot>(
        Snapshot{.generation = m_generation, .path = path, .growing = growth != Growth::Ended, .progress = 0}));
}

void TraceIndex::refresh()
{
    m_refresh.post();
}

void TraceIndex::refreshFollower()
{
    if (m_follower)
        m_follower->refresh();
}

void TraceIndex::setDialect(const widget::Dialect& dialect)
{
    const bool same = encode(dialect) == encode(m_dialect);
    m_dialect = dialect;
    if (!same && !m_path.isEmpty())
        restart();
}

void TraceIndex::changeQuery(const std::function<void(Query&)>& change)
{
    change(m_query);
    withFollower(
        [query = m_query, generation = ++m_generation](Follower& follower) { follower.setQuery(query, generation); });
    emit queryChanged();
}

void TraceIndex::inspect(int entry)
{
    const int ticket = ++m_wantedInspection;
    if (entry == none) {
        emit inspected(nullptr);
        return;
    }
    withFollower([this, entry, ticket](Follower& follower) {
        if (ticket != m_wantedInspection)
            return;
        postTo(this, [this, ticket, inspection = follower.inspect(entry)] {
            if (ticket == m_wantedInspection)
                emit inspected(inspection);
        });
    });
}

void TraceIndex::restart()
{
    const auto publish = [this](const SnapshotPtr& snapshot) { postTo(this, [this, snapshot] { take(snapshot); }); };
    m_worker.post(
        [this, path = m_path, growth = m_growth, dialect = m_dialect, publish, query = m_query, next = ++m_generation] {
            m_follower = std::make_unique<Follower>(path, growth, dialect, publish);
            m_follower->setQuery(query, next);
        });
}

void TraceIndex::take(SnapshotPtr snapshot)
{
    if (snapshot->generation != m_generation)
        return;
    std::swap(m_snapshot, snapshot);
    m_pace.start();
    emit updated();
    // Freeing millions of rows is work for the other thread too.
    m_worker.post([old = std::move(snapshot)] {});
}

void TraceIndex::withFollower(std::function<void(Follower&)> job)
{
    m_worker.post([this, job = std::move(job)] {
        if (m_follower)
            job(*m_follower);
    });
}

} // namespace drawbridge::traceindex
