#pragma once

#include "lib/base/core/postedcall.h"
#include "lib/server/endpoints/session.h"
#include "lib/server/endpoints/sessionrefusal.h"

namespace drawbridge::server {

/// Where a client starts to read a session, and how it is told so.
struct Joining {
    SessionPtr session;
    store::EventCursor cursor;
    session::ServerFrame acknowledgement;
    /// It ends with the events that there are now.
    bool replayOnly = false;
};

/// Feeds one client from a session's log, at that client's pace. Replay and live delivery are this one path.
class Subscription : public QObject, private store::EventLog::Follower
{
    Q_OBJECT
public:
    /// The client's socket or event stream.
    class Outlet
    {
    public:
        virtual ~Outlet() = default;
        /// Asked only when there is an event to give. After false, call pump() when that may have changed.
        virtual bool canTake() = 0;
        virtual void take(QByteArrayView eventId, QByteArrayView frame) = 0;
    };

    Subscription(const Joining& joining, Outlet& outlet, engine::Engine& engine, QObject* parent);
    ~Subscription() override;

    /// Gives the outlet as much as it takes now.
    void pump();
    /// Gives nothing more, and is deleted.
    void discard();
    /// Goes on to later turns, even if it began as a replay.
    void keepFollowing() { m_until.reset(); }
    /// The session has completed, and the client has all of it.
    bool isIdle() const;

signals:
    void becameIdle();
    /// The client has all that was kept, and the store is failing to keep the rest. It goes on if the store recovers.
    void stalled(const drawbridge::server::SessionRefusal& reason);
    /// Nothing more will come: the replay is over, or the rest cannot be given, for `reason`.
    void ended(const std::optional<drawbridge::server::SessionRefusal>& reason);

private:
    void logGrew() override { pump(); }
    bool isStalled() const;
    Result<void> deliver();
    void give(const store::EventCursor::Event& event);
    void end(const std::optional<SessionRefusal>& reason);

    SessionPtr m_session;
    store::EventCursor m_cursor;
    Outlet& m_outlet;
    const store::Store& m_store;
    /// For a replay: the last event to give.
    std::optional<EventId> m_until;
    /// The members that are added to each event of one turn, up to its id.
    QString m_envelopeTurn;
    QByteArray m_envelope;
    PostedCall m_pumpSoon{this, [this] { pump(); }};
    bool m_stalled = false;
    bool m_ended = false;
};

} // namespace drawbridge::server
