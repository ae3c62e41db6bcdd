#pragma once

#include "lib/base/core/clock.h"
#include "lib/server/identity/keyset.h"

#include <QLoggingCategory>
#include <QPointer>

namespace drawbridge::identity {

Q_DECLARE_LOGGING_CATEGORY(identityLog)

/// One provider's keys, kept fresh. Those at an address are first fetched when a token needs them.
class KeySource : public QObject
{
    Q_OBJECT
public:
    static constexpr Millis refreshInterval = std::chrono::minutes(10);
    static constexpr Millis retryInterval = std::chrono::minutes(1);
    /// Keys that cannot be renewed are trusted for this long, since the provider may have withdrawn one.
    static constexpr Millis keyLifetime = std::chrono::hours(1);
    /// The least time between two fetches that tokens cause.
    static constexpr Millis restBetweenAsks = std::chrono::seconds(5);
    /// How long anyone waits for a fetch, and how long once the one before it has failed.
    static constexpr Millis patience = std::chrono::seconds(2);
    static constexpr Millis patienceAfterFailure{500};

    KeySource(workspace::IdentitySpec spec, Clock& clock);
    /// Lets those who wait go on.
    ~KeySource() override;

    const QList<Key>& keys() const { return m_keys; }
    /// Looks for the keys again, unless that was done just now. True if they are on their way: `resume` is then called
    /// from the event loop, when they have come or have taken too long.
    bool renew(QObject* context, std::function<void()> resume);

signals:
    void keysChanged();

private:
    struct Waiter {
        QPointer<QObject> context;
        std::function<void()> resume;
    };

    void load();
    void fetch();
    void take(const Result<QList<Key>>& loaded);
    void setKeys(const QList<Key>& keys);
    void report(const Result<void>& outcome);
    void releaseWaiters();

    workspace::IdentitySpec m_spec;
    Clock& m_clock;
    QList<Key> m_keys;
    /// Nothing until the first load has begun.
    std::optional<Millis> m_nextAskAt;
    bool m_isFetching = false;
    /// Why the last load failed. Empty when it did not.
    QString m_problem;
    std::vector<Waiter> m_waiters;
    Timer m_patience;
    Timer m_refresh;
    Timer m_expiry;
};

} // namespace drawbridge::identity
