#pragma once

#include "lib/base/core/postedcall.h"
#include "lib/trace/tap/backlog.h"
#include "lib/trace/tap/requesttypes.h"
#include "lib/trace/tap/tap.h"

namespace drawbridge::tap {

QList<trace::Header> recordedHeaders(const transport::Headers& headers);

/// One connection inside the tap. Its owner has only front(), and may destroy that while frames that it sent before
/// closing still wait here. "Ours" is the side that the owner plays.
class TappedConnection : public QObject
{
public:
    TappedConnection(Tap& tap, trace::ConnectionId id, trace::Opening opening, std::unique_ptr<transport::Link> link);
    ~TappedConnection() override;

    /// Call it once.
    std::unique_ptr<transport::Link> front();
    const trace::Opening& opening() const { return m_opening; }
    /// What a request's owner has to add to the record of its close.
    trace::Closing& closing() { return m_closing; }
    bool isOpen() const { return !m_ending; }

    /// Records a client's frame that went by before the connection was tapped.
    void recordPassed(QByteArrayView frame) { m_tap.record(entryOf(trace::Side::Client, frame, false), m_opening); }
    bool inject(trace::Side from, const QByteArray& frame);
    HeldFrame heldFrame(qint64 hold);
    void release(qint64 hold, trace::Mark mark, const std::optional<QByteArray>& edited);
    /// Lets the senders go on, if nothing holds them back any more.
    void resume();

private:
    class Front;

    /// How the connection ends, and who is recorded as having ended it.
    struct Ending {
        transport::Closure closure;
        trace::Side by = trace::Side::Client;
        trace::Mark mark = trace::Mark::None;
    };

    trace::Entry entryOf(trace::Side from, QByteArrayView data, bool binary, trace::Mark mark = {});
    /// Records a frame that may go on at once, and gives true. Any other goes into the backlog.
    bool admit(const trace::Entry& frame, QByteArrayView carrier = {});
    Backlog::LaneKey laneOf(const trace::Entry& frame) const;
    void receive(const QByteArray& message, transport::Payload payload);
    bool isCongested();
    void updateReading();

    void judge(WaitingFrame& frame, const std::optional<workspace::FaultRule>& rule);
    /// Carries out every waiting frame whose time has come.
    void pump();
    std::optional<WaitingFrame> takeReady();
    bool reachesOwner(const WaitingFrame& frame) const;
    void carryOut(const WaitingFrame& frame);
    void deliver(trace::Side from, const QByteArray& data, bool binary, trace::Mark mark,
                 const QByteArray& carrier = {});
    std::deque<WaitingFrame>& laneHolding(qint64 hold);
    void endHold(WaitingFrame& frame);

    void end(const Ending& ending);
    /// Records all that waits from that side as dropped.
    void discard(trace::Side from);
    void finishWhenDrained();
    void recordClose();
    /// The owner has destroyed its link.
    void abandon();
    void destroySelf();

    Tap& m_tap;
    const trace::ConnectionId m_id;
    trace::Opening m_opening;
    const trace::Side m_ours;
    std::unique_ptr<transport::Link> m_link;
    /// Set for an HTTP request.
    std::optional<RequestTypes> m_request;
    /// Null once the owner has destroyed it.
    transport::Link* m_front = nullptr;

    Backlog m_backlog;
    Timer m_delay;
    int m_holdCount = 0;
    /// What heldChanged() said last.
    bool m_toldHeld = false;
    PostedCall m_pump{this, [this] { pump(); }};
    /// Whether the owner takes messages now.
    bool m_reading = true;
    /// The owner may be waiting for drained().
    bool m_owesDrained = false;

    /// Set by whoever ends the connection first.
    std::optional<Ending> m_ending;
    trace::Closing m_closing;
    bool m_linkClosed = false;
    bool m_closeRecorded = false;
};

} // namespace drawbridge::tap
