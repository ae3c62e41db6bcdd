#include "lib/server/endpoints/usage.h"

#include "lib/server/store/uses.h"

#include <QCryptographicHash>
#include <QDate>
#include <QtEndian>

namespace drawbridge::server {
namespace {

constexpr qint64 minuteMs = 60'000;
constexpr qint64 dayMs = 24 * 60 * minuteMs;
/// Anyone can change a session id, so an address has limits too, wide enough for the visitors who share one.
constexpr qint64 visitorsPerAddress = 10;

/// `kind` keeps the different counters of one site apart. The store holds these ids, so it is part of its format.
qint64 counterId(const QString& site, char kind, const QString& whom)
{
    const QByteArray name = site.toUtf8() + '\0' + kind + whom.toUtf8();
    return qFromBigEndian<qint64>(QCryptographicHash::hash(name, QCryptographicHash::Sha256).constData());
}

std::optional<qint64> scaled(std::optional<quint32> limit, qint64 factor)
{
    return limit ? std::optional(*limit * factor) : std::nullopt;
}

/// As in "2026-03", in UTC.
QString monthOf(qint64 utc)
{
    const QDate day = QDate(1970, 1, 1).addDays(utc / dayMs);
    return QString::asprintf("%04d-%02d", day.year(), day.month());
}

bool isFull(const std::deque<qint64>& times, std::optional<qint64> limit, qint64 since)
{
    return limit && times.end() - std::ranges::upper_bound(times, since) >= *limit;
}

} // namespace

Usage::Usage(store::Store& store, Clock& clock) : m_store(store), m_clock(clock), m_sweep(clock) {}

QList<Usage::Counter> Usage::countersFor(const workspace::Site& site, const QString& sessionId, const QString& address)
{
    const workspace::Limits& limits = site.limits;
    QList<Counter> counters;
    if (limits.accountPerMinute)
        counters.append({counterId(site.key, 'A', {}), limits.accountPerMinute, {}});
    if (!limits.visitorPerMinute && !limits.visitorPerDay)
        return counters;
    const qint64 visitorId =
        sessionId.isEmpty() ? counterId(site.key, 'V', address) : counterId(site.key, 'S', sessionId);
    counters.append({visitorId, limits.visitorPerMinute, limits.visitorPerDay});
    counters.append({counterId(site.key, 'N', address), scaled(limits.visitorPerMinute, visitorsPerAddress),
                     scaled(limits.visitorPerDay, visitorsPerAddress)});
    return counters;
}

Result<Usage::Standing> Usage::count(const workspace::Site& site, const QString& sessionId, const QString& address)
{
    const qint64 now = m_clock.utc();
    QList<qint64> counterIds;
    for (const Counter& counter : countersFor(site, sessionId, address)) {
        if (const Result<void> updated = updateWindow(counter, now); !updated)
            return updated.error();
        const std::deque<qint64>& times = m_windows[counter.id].times;
        if (isFull(times, counter.perDay, now - dayMs))
            return Standing::TooManyToday;
        if (isFull(times, counter.perMinute, now - minuteMs))
            return Standing::TooFast;
        counterIds.append(counter.id);
    }
    const QString month = monthOf(now);
    const Result<qint64> inMonth = monthlyCount(site.key, month);
    if (!inMonth)
        return inMonth.error();
    if (site.limits.monthly && *inMonth >= *site.limits.monthly)
        return Standing::MonthUsedUp;

    for (const qint64 id : std::as_const(counterIds))
        m_windows[id].times.push_back(now);
    m_months.insert({site.key, month}, *inMonth + 1);
    m_store.write(store::addUses(counterIds, now));
    m_store.write(store::saveMonthlyUses(site.key, month, *inMonth + 1));
    return Standing::Counted;
}

/// Loads the counter's window if it is not in memory, and drops the times that no longer count.
Result<void> Usage::updateWindow(const Counter& counter, qint64 now)
{
    const qint64 since = now - (counter.perDay ? dayMs : minuteMs);
    if (!m_windows.contains(counter.id)) {
        Result<std::deque<qint64>> stored = m_store.read(store::readUsesAfter, counter.id, since);
        if (!stored)
            return stored.error();
        m_windows[counter.id].times = std::move(*stored);
    }
    if (!m_sweep.isActive())
        m_sweep.start(Millis(minuteMs), [this] { sweep(); });
    Window& window = m_windows[counter.id];
    window.lookedAt = m_clock.now();
    pullBackToNow(counter.id, window.times, now);
    window.times.erase(window.times.begin(), std::ranges::upper_bound(window.times, since));
    return {};
}

/// Messages that were counted while the clock was ahead would fill the window until the clock had caught up with them.
/// They count as sent now.
void Usage::pullBackToNow(qint64 counterId, std::deque<qint64>& times, qint64 now)
{
    if (times.empty() || times.back() <= now)
        return;
    std::fill(std::ranges::upper_bound(times, now), times.end(), now);
    m_store.write(store::moveFutureUsesTo(counterId, now));
}

Result<qint64> Usage::monthlyCount(const QString& site, const QString& month)
{
    if (const auto known = m_months.constFind({site, month}); known != m_months.constEnd())
        return *known;
    Result<qint64> stored = m_store.read(store::readMonthlyUses, site, month);
    if (stored)
        m_months.insert({site, month}, *stored);
    return stored;
}

void Usage::sweep()
{
    const qint64 now = m_clock.utc();
    m_store.write(store::dropUsesBefore(now - dayMs, now));
    // A window leaves memory only once the store has all of it.
    m_store.whenKept([this, unusedSince = m_clock.now() - Millis(minuteMs)] {
        m_windows.removeIf([unusedSince](auto entry) { return entry.value().lookedAt < unusedSince; });
        if (!m_windows.isEmpty())
            m_sweep.start(Millis(minuteMs), [this] { sweep(); });
    });
}

} // namespace drawbridge::server
