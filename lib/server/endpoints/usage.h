#pragma once

#include "lib/model/workspace/workspace.h"

#include <QHash>
#include <deque>

namespace drawbridge::store {
class Store;
}

namespace drawbridge::server {

/// Counts widget messages in sliding windows and in calendar months. The counts outlive a restart.
class Usage
{
public:
    enum class Standing { Counted, TooFast, TooManyToday, MonthUsedUp };

    Usage(store::Store& store, Clock& clock);

    /// Counts the message toward every limit, or toward none.
    Result<Standing> count(const workspace::Site& site, const QString& sessionId, const QString& address);

private:
    struct Counter {
        /// A digest of the site and of whom it counts, so that the store keeps no address.
        qint64 id;
        std::optional<qint64> perMinute;
        std::optional<qint64> perDay;
    };
    /// When a counter's messages came, oldest first.
    struct Window {
        std::deque<qint64> times;
        Millis lookedAt{0};
    };

    static QList<Counter> countersFor(const workspace::Site& site, const QString& sessionId, const QString& address);
    Result<void> updateWindow(const Counter& counter, qint64 now);
    void pullBackToNow(qint64 counterId, std::deque<qint64>& times, qint64 now);
    Result<qint64> monthlyCount(const QString& site, const QString& month);
    void sweep();

    store::Store& m_store;
    Clock& m_clock;
    QHash<qint64, Window> m_windows;
    QHash<std::pair<QString, QString>, qint64> m_months;
    Timer m_sweep;
};

} // namespace drawbridge::server
