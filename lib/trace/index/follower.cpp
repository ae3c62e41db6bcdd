#include "lib/trace/index/follower.h"

#include "lib/trace/inspect/analysed.h"
#include "lib/trace/masking/remasking.h"

#include <QDateTime>
#include <QLocale>

namespace drawbridge::traceindex {
namespace {

constexpr Millis sliceLength{10};
constexpr Millis longestHoldBack{200};
constexpr Millis pollInterval{250};
constexpr Millis overdueInterval{1000};
constexpr int entriesPerClockReading = 64;

RecordingSource sourceFor(const QString& path, const widget::Dialect& dialect)
{
    const Result<std::unique_ptr<trace::Recording>> recording = trace::Recording::open(path);
    const bool keepsSecrets = recording && (*recording)->about().secrets == trace::Secrets::Keep;
    return {path, keepsSecrets ? nullptr : std::make_shared<trace::Remasking>(dialect)};
}

} // namespace

Follower::Follower(const QString& path, Growth growth, const widget::Dialect& dialect, Publisher publish)
    : m_source(sourceFor(path, dialect)), m_growth(growth), m_dialect(std::make_shared<widget::Dialect>(dialect)),
      m_publish(std::move(publish)), m_cataloguer(dialect), m_matcher(m_source)
{
    m_nextSlice.setSingleShot(true);
    m_nextSlice.callOnTimeout([this] { work(); });
    m_overdue.setSingleShot(true);
    m_overdue.callOnTimeout([this] { lookForOverdue(); });
    m_poll.callOnTimeout([this] { refresh(); });

    Result<std::unique_ptr<trace::Recording>> recording = m_source.open();
    if (recording)
        m_recording = std::move(*recording);
    else
        m_problem = recording.error().message;
    if (growth == Growth::Polled)
        m_poll.start(pollInterval);
}

void Follower::setQuery(const Query& query, int generation)
{
    if (query.expression != m_builder.query().expression)
        m_matcher.restart(query.filter);
    m_builder = RowBuilder(query);
    m_builtOn = 0;
    m_generation = generation;
    m_changed = true;
    m_acknowledged = true;
    m_holdBack.setRemainingTime(longestHoldBack);
    m_nextSlice.start();
}

void Follower::refresh()
{
    if (!m_problem.isEmpty())
        return;
    noteIfFailed(m_recording->refresh());
    m_nextSlice.start();
}

void Follower::acknowledge()
{
    m_acknowledged = true;
    m_nextSlice.start();
}

std::shared_ptr<const inspect::Inspection> Follower::inspect(int entry)
{
    const Catalog catalog = m_cataloguer.catalog();
    if (entry >= catalog.size())
        return nullptr;
    return inspect::inspect(entry, catalog.stretchOf(entry).facts, catalog.analysis, inspect::readerOf(*m_recording),
                            *m_dialect);
}

int Follower::covered() const
{
    return m_matcher.covered(m_cataloguer.size());
}

int Follower::wanted() const
{
    if (!m_problem.isEmpty())
        return m_cataloguer.size();
    return int(qMin<qint64>(m_recording->entryCount(), Catalog::maxEntries));
}

void Follower::work()
{
    if (covered() < wanted())
        readSlice();
    const bool behind = covered() < wanted();
    if (behind) {
        m_nextSlice.start();
    } else if (m_problem.isEmpty() && m_recording->entryCount() > Catalog::maxEntries) {
        m_problem = tr("Only the first %1 frames are shown. The recording keeps the rest: export it, or read it with "
                       "“drawbridge trace”.")
                        .arg(QLocale().toString(m_cataloguer.catalog().frames));
        m_changed = true;
    } else if (m_growth == Growth::Ended && !m_finished) {
        m_finished = true;
        m_cataloguer.finish();
        m_builtOn = 0;
    }
    const bool isWorthShowing = !behind || m_holdBack.hasExpired();
    if (m_changed && m_acknowledged && isWorthShowing)
        publish();
}

void Follower::readSlice()
{
    // A new filter first catches up with what is known.
    if (covered() == m_cataloguer.size()) {
        const QDeadlineTimer deadline(sliceLength);
        noteIfFailed(m_recording->scan(m_cataloguer.size(), wanted(), [&](qint64 number, const trace::Entry& entry) {
            m_cataloguer.add(entry);
            return number % entriesPerClockReading != 0 || !deadline.hasExpired();
        }));
        if (m_growth != Growth::Ended && !m_overdue.isActive())
            m_overdue.start(overdueInterval);
    }
    if (!m_matcher.refusal()) {
        noteIfFailed(m_matcher.extend(m_cataloguer.size(), QDeadlineTimer(sliceLength)));
        // The rows found so far would pass for the whole answer.
        if (m_matcher.refusal())
            m_builder = RowBuilder(m_builder.query());
    }
    m_changed = true;
}

void Follower::lookForOverdue()
{
    // An answer may be among the entries that are not read yet, and reading them starts the timer again.
    if (m_cataloguer.size() < m_recording->entryCount())
        return;
    const qint64 before = m_cataloguer.analysis().errors;
    if (m_cataloguer.reportOverdue(QDateTime::currentMSecsSinceEpoch() * 1000))
        m_overdue.start(overdueInterval);
    if (m_cataloguer.analysis().errors != before) {
        m_builtOn = 0;
        m_changed = true;
        m_nextSlice.start();
    }
}

void Follower::noteIfFailed(const Result<void>& outcome)
{
    if (!outcome) {
        m_problem = outcome.error().message;
        m_changed = true;
    }
}

void Follower::publish()
{
    const bool behind = covered() < wanted();
    const Catalog catalog = m_cataloguer.catalog();
    if (m_builder.looksAhead() && !behind && m_builtOn != catalog.stretches.size()) {
        m_builder = RowBuilder(m_builder.query());
        m_builtOn = catalog.stretches.size();
    }
    m_builder.extend(catalog, m_matcher);
    m_changed = false;
    m_acknowledged = false;
    m_publish(std::make_shared<Snapshot>(Snapshot{
        .generation = m_generation,
        .path = m_source.path,
        .masking = m_source.masking,
        .dialect = m_dialect,
        .about = m_recording ? m_recording->about() : trace::About(),
        .growing = m_growth != Growth::Ended,
        .progress = behind ? double(covered()) / wanted() : 1,
        .problem = m_problem,
        .filterProblem = m_matcher.refusal().value_or(Error()).message,
        .catalog = catalog,
        .query = m_builder.query(),
        .rows = m_builder.rows(),
    }));
}

} // namespace drawbridge::traceindex
