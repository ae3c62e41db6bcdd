#include "lib/server/endpoints/usage.h"

#include "lib/server/store/store.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace drawbridge::server {
namespace {

constexpr qint64 minuteMs = 60'000;
constexpr qint64 dayMs = 24 * 60 * minuteMs;
/// Anyone can change a session id, so an address has limits too, wide enough for the visitors who share one.
constexpr qint64 visitorsPerAddress = 10;

qint64 counterId(const QString& site, char kind, const QString& whom)
{
    const QByteArray name = site.toUtf8() + '\0' + kind + whom.toUtf8();
    return qFromBigEndian<qint64>(QCryptographicHash::hash(name, QCryptographicHash::Sha256).constData());
}

std::optional<qint64> scaled(std::optional<quint32> limit, qint64 factor)
{
    return limit ? std::optional(*limit * factor) : std::nullopt;
}

bool isFull(const std::deque<qint64>& times, std::optional<qint64> limit, qint64 since)
{
    return limit && times.end() - std::ranges::upper_bound(times, since) >= *limit;
}

} // namespace

Usage::Usage(store::Store& store, Clock& clock) : m_store(store), m_clock(clock), m_sweep(clock) {}

Usage::Verdict Usage::count(const workspace::Site& site, const QString& sessionId, const QString& address)
{
    const workspace::Limits& limits = site.limits;
    QList<Counter> counters{
        {counterId(site.key, 'A', {}), limits.accountPerMinute, {}},
        {sessionId.isEmpty() ? counterId(site.key, 'V', address) : counterId(site.key, 'S', sessionId),
         limits.visitorPerMinute, limits.visitorPerDay},
        {counterId(site.key, 'N', address), scaled(limits.visitorPerMinute, visitorsPerAddress),
         scaled(limits.visitorPerDay, visitorsPerAddress)}};
    counters.removeIf([](const Counter& counter) { return !counter.perMinute && !counter.perDay; });

    const qint64 now = m_clock.utc();
    for (const Counter& counter : std::as_const(counters)) {
        const std::deque<qint64>& times = timesOf(counter, now);
        if (isFull(times, counter.perDay, now - dayMs))
            return Verdict::TooManyToday;
        if (isFull(times, counter.perMinute, now - minuteMs))
            return Verdict::TooFast;
    }
    const QString month = isoTime(now).first(7);
    qint64& inMonth = monthlyCount(site.key, month);
    if (site.limits.monthly && inMonth >= *site.limits.monthly)
        return Verdict::MonthUsedUp;

    for (const Counter& counter : std::as_const(counters))
        m_windows[counter.id].times.push_back(now);
    m_store.write([counters, now, key = site.key, month, count = ++inMonth](Database& database) {
        for (const Counter& counter : counters)
            database.run("INSERT INTO uses VALUES (?, ?)", counter.id, now);
        database.run("INSERT OR REPLACE INTO monthly_uses VALUES (?, ?, ?)", key, month, count);
    });
    return Verdict::Counted;
}

std::deque<qint64>& Usage::timesOf(const Counter& counter, qint64 now)
{
    const qint64 since = now - (counter.perDay ? dayMs : minuteMs);
    if (!m_windows.contains(counter.id)) {
        Window window;
        Rows row = m_store.reader().query("SELECT time FROM uses WHERE counter = ? AND time > ? ORDER BY time",
                                          counter.id, since);
        while (row.next())
            window.times.push_back(row.integer(0));
        m_windows[counter.id] = std::move(window);
    }
    if (!m_sweep.isActive())
        m_sweep.start(Millis(minuteMs), [this] { sweep(); });
    Window& window = m_windows[counter.id];
    window.lookedAt = m_clock.now();
    pullBackToNow(counter.id, window.times, now);
    window.times.erase(window.times.begin(), std::ranges::upper_bound(window.times, since));
    return window.times;
}

/// Messages that were counted while the clock was ahead would fill the window until the clock had caught up with them.
/// They count as sent now.
void Usage::pullBackToNow(qint64 counterId, std::deque<qint64>& times, qint64 now)
{
    if (times.empty() || times.back() <= now)
        return;
    std::fill(std::ranges::upper_bound(times, now), times.end(), now);
    m_store.write([counterId, now](Database& database) {
        database.run("UPDATE uses SET time = ?2 WHERE counter = ?1 AND time > ?2", counterId, now);
    });
}

qint64& Usage::monthlyCount(const QString& site, const QString& month)
{
    if (!m_months.contains({site, month})) {
        Rows row = m_store.reader().query("SELECT count FROM monthly_uses WHERE site = ? AND month = ?", site, month);
        m_months.insert({site, month}, row.next() ? row.integer(0) : 0);
    }
    return m_months[{site, month}];
}

void Usage::sweep()
{
    // Rows were added in the order of time, so this stops at the first that is still needed. One from the future would
    // stop it for as long as the clock was ahead.
    m_store.write([now = m_clock.utc()](Database& database) {
        database.run("DELETE FROM uses WHERE rowid < "
                     "(SELECT rowid FROM uses WHERE time > ? AND time <= ? ORDER BY rowid LIMIT 1)",
                     now - dayMs, now);
    });
    m_store.whenKept([this, unusedSince = m_clock.now() - Millis(minuteMs)] {
        m_windows.removeIf([unusedSince](auto entry) { return entry.value().lookedAt < unusedSince; });
        if (!m_windows.isEmpty())
            m_sweep.start(Millis(minuteMs), [this] { sweep(); });
    });
}

} // namespace drawbridge::server
