#include "lib/base/core/system.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QPointer>
#include <QSocketNotifier>
#include <QThread>
#include <QVarLengthArray>
#include <array>
#include <atomic>
#include <set>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>
#include <unordered_map>

namespace drawbridge::system {
namespace {

/// An event loop over epoll, which is told of each socket once and not in every pass.
class EpollDispatcher : public QAbstractEventDispatcher
{
public:
    EpollDispatcher()
    {
        epoll_event event{EPOLLIN, {.fd = m_wake}};
        if (::epoll_ctl(m_epoll, EPOLL_CTL_ADD, m_wake, &event) != 0)
            qFatal("A thread cannot be started: %s", qPrintable(qt_error_string()));
    }

    ~EpollDispatcher() override
    {
        ::close(m_wake);
        ::close(m_epoll);
    }

    bool processEvents(QEventLoop::ProcessEventsFlags flags) override
    {
        m_interrupted = false;
        QCoreApplication::sendPostedEvents();
        if (m_interrupted)
            return false;
        const bool hasWokenItself = std::exchange(m_hasWokenItself, false);
        const bool maySleep = flags.testFlag(QEventLoop::WaitForMoreEvents) && !hasWokenItself;
        const int timeout = maySleep ? timeToWait() : 0;
        const bool notified = notifySockets(timeout);
        const bool fired = fireTimers();
        return notified || fired;
    }

    void wakeUp() override
    {
        // The thread itself is not asleep, and need not ask the system.
        if (QThread::currentThread() == thread()) {
            m_hasWokenItself = true;
            return;
        }
        const bool wasWoken = m_woken.exchange(true);
        if (!wasWoken)
            ::eventfd_write(m_wake, 1);
    }

    void interrupt() override
    {
        m_interrupted = true;
        wakeUp();
    }

    void registerSocketNotifier(QSocketNotifier* notifier) override { watch(*notifier, notifier); }
    void unregisterSocketNotifier(QSocketNotifier* notifier) override { watch(*notifier, nullptr); }

    void registerTimer(int id, qint64 interval, Qt::TimerType type, QObject* object) override
    {
        const Ticker ticker{object, Span(interval), type, Steady::now() + Span(interval)};
        m_tickers[id] = ticker;
        m_schedule.emplace(ticker.due, id);
    }

    bool unregisterTimer(int id) override
    {
        const auto ticker = m_tickers.extract(id);
        if (!ticker)
            return false;
        m_schedule.erase({ticker.mapped().due, id});
        return true;
    }

    bool unregisterTimers(QObject* object) override
    {
        const QList<TimerInfo> timers = registeredTimers(object);
        for (const TimerInfo& timer : timers)
            unregisterTimer(timer.timerId);
        return !timers.isEmpty();
    }

    QList<TimerInfo> registeredTimers(QObject* object) const override
    {
        QList<TimerInfo> timers;
        for (const auto& [id, ticker] : m_tickers) {
            if (ticker.object == object)
                timers.emplaceBack(id, static_cast<int>(ticker.interval.count()), ticker.type);
        }
        return timers;
    }

    int remainingTime(int id) override
    {
        const auto found = m_tickers.find(id);
        return found == m_tickers.end() ? -1 : millisUntil(found->second.due);
    }

private:
    using Steady = std::chrono::steady_clock;
    using Span = std::chrono::milliseconds;

    struct Ticker {
        QObject* object;
        Span interval;
        Qt::TimerType type;
        Steady::time_point due;
    };
    /// These two are indexed by QSocketNotifier::Type.
    using Notifiers = std::array<QSocketNotifier*, 3>;
    static constexpr std::array<uint32_t, 3> eventsOfType{EPOLLIN, EPOLLOUT, EPOLLPRI};

    static int millisUntil(Steady::time_point time)
    {
        return static_cast<int>(std::clamp<qint64>(std::chrono::ceil<Span>(time - Steady::now()).count(), 0, INT_MAX));
    }

    int timeToWait() const { return m_schedule.empty() ? -1 : millisUntil(m_schedule.begin()->first); }

    /// Puts `notifier`, which may be null, in the slot for the socket and the type of `place`.
    void watch(const QSocketNotifier& place, QSocketNotifier* notifier)
    {
        const int socket = static_cast<int>(place.socket());
        const auto [entry, isNew] = m_sockets.try_emplace(socket);
        entry->second.at(place.type()) = notifier;
        epoll_event event{0, {.fd = socket}};
        for (size_t type = 0; type < eventsOfType.size(); ++type)
            event.events |= entry->second[type] ? eventsOfType[type] : 0;
        if (event.events == 0) {
            ::epoll_ctl(m_epoll, EPOLL_CTL_DEL, socket, &event);
            m_sockets.erase(entry);
        } else {
            ::epoll_ctl(m_epoll, isNew ? EPOLL_CTL_ADD : EPOLL_CTL_MOD, socket, &event);
        }
    }

    bool notifySockets(int timeout)
    {
        // When more are ready, the kernel gives them in turn.
        std::array<epoll_event, 256> events;
        const int count = ::epoll_wait(m_epoll, events.data(), events.size(), timeout);
        // The notifiers are gathered first, since a handler may close another socket and a new one may get its number.
        QVarLengthArray<QPointer<QSocketNotifier>, 16> ready;
        for (int index = 0; index < count; ++index) {
            const epoll_event& event = events[index];
            if (const auto found = m_sockets.find(event.data.fd); found != m_sockets.end()) {
                for (size_t type = 0; type < eventsOfType.size(); ++type) {
                    if (found->second[type] && (event.events & (eventsOfType[type] | EPOLLHUP | EPOLLERR)) != 0)
                        ready.append(found->second[type]);
                }
            } else if (event.data.fd == m_wake) {
                takeWakeUp();
            }
        }
        for (const QPointer<QSocketNotifier>& notifier : std::as_const(ready)) {
            QEvent activation(QEvent::SockAct);
            if (notifier && notifier->isEnabled())
                QCoreApplication::sendEvent(notifier, &activation);
        }
        return !ready.isEmpty();
    }

    void takeWakeUp()
    {
        eventfd_t count = 0;
        if (::eventfd_read(m_wake, &count) == 0)
            m_woken = false;
    }

    bool fireTimers()
    {
        // Whatever is scheduled from here on is due after this, and waits for the next pass.
        const Steady::time_point now = Steady::now();
        bool fired = false;
        while (!m_schedule.empty() && m_schedule.begin()->first < now) {
            fired = true;
            const int id = m_schedule.begin()->second;
            m_schedule.erase(m_schedule.begin());
            Ticker& ticker = m_tickers.at(id);
            // A timer keeps its beat, unless it has fallen a whole interval behind.
            const bool hasMissedABeat = ticker.due + ticker.interval < now;
            ticker.due = (hasMissedABeat ? now : ticker.due) + ticker.interval;
            m_schedule.emplace(ticker.due, id);
            QTimerEvent event(id);
            QCoreApplication::sendEvent(ticker.object, &event);
        }
        return fired;
    }

    const int m_epoll = ::epoll_create1(EPOLL_CLOEXEC);
    const int m_wake = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    bool m_hasWokenItself = false;
    std::atomic<bool> m_woken = false;
    std::atomic<bool> m_interrupted = false;
    std::unordered_map<int, Notifiers> m_sockets;
    std::unordered_map<int, Ticker> m_tickers;
    std::set<std::pair<Steady::time_point, int>> m_schedule;
};

} // namespace

QAbstractEventDispatcher* newEventDispatcher()
{
    return new EpollDispatcher;
}

} // namespace drawbridge::system
