#include "lib/trace/tap/tappedconnection.h"

#include "lib/base/core/footprint.h"
#include "lib/base/json/jsoncursor.h"
#include "lib/trace/masking/masker.h"
#include "lib/trace/recording/recorder.h"

#include <algorithm>

namespace drawbridge::tap {

using trace::Mark;
using trace::Side;
using transport::Payload;

namespace {

/// The frames that the rule sends, with the matched frame's conversation put in.
QByteArrayList substitutesFor(const QByteArray& matched, const workspace::FaultRule& rule)
{
    const QByteArrayView named = memberOf(matched, "conversation_id");
    const QByteArrayView conversation = named.startsWith('"') ? named : QByteArrayView("\"\"");
    QByteArrayList frames;
    for (const Json& frame : rule.frame.isArray() ? rule.frame.items() : Json::Array(1, rule.frame))
        frames.append(frame.text().toUtf8().replace(QByteArrayView("\"{{conversation_id}}\""), conversation));
    return frames;
}

} // namespace

QList<trace::Header> recordedHeaders(const transport::Headers& headers)
{
    QList<trace::Header> recorded;
    for (const auto& [name, value] : headers)
        recorded.append({QString::fromUtf8(name), QString::fromUtf8(value)});
    return recorded;
}

/// The link that the owner gets in place of the real one.
class TappedConnection::Front : public transport::Link
{
public:
    explicit Front(TappedConnection& connection) : m_connection(connection) {}
    ~Front() override { m_connection.abandon(); }

    const transport::Handshake& handshake() const override { return m_connection.m_link->handshake(); }

    void send(QByteArrayView message, Payload payload) override
    {
        const trace::Entry frame = m_connection.entryOf(m_connection.m_ours, message, payload == Payload::Binary);
        if (m_connection.admit(frame))
            m_connection.m_link->send(message, payload);
    }

    void sendCarried(QByteArrayView message, QByteArrayView carrier) override
    {
        if (m_connection.admit(m_connection.entryOf(m_connection.m_ours, message, false), carrier))
            m_connection.m_link->sendCarried(message, carrier);
    }

    void ping() override { m_connection.m_link->ping(); }
    void close(int code, const QString& reason) override { m_connection.end({{code, reason}, m_connection.m_ours}); }

    void abort() override
    {
        m_connection.m_link->abort();
        m_connection.discard(m_connection.m_ours);
        m_connection.end({{}, m_connection.m_ours});
    }

    void setReading(bool reading) override
    {
        m_connection.m_reading = reading;
        m_connection.updateReading();
        if (reading && !m_connection.m_backlog.isEmpty())
            m_connection.m_pump.post();
    }

    bool isCongested() const override { return m_connection.isCongested(); }

private:
    TappedConnection& m_connection;
};

TappedConnection::TappedConnection(Tap& tap, trace::ConnectionId id, trace::Opening opening,
                                   std::unique_ptr<transport::Link> link)
    : m_tap(tap), m_id(id), m_opening(std::move(opening)),
      m_ours(m_opening.role == trace::Vantage::Simulator ? Side::Client : Side::Server), m_link(std::move(link)),
      m_delay(tap.m_clock)
{
    const QByteArray data = m_opening.data();
    trace::Entry entry = entryOf(Side::Client, data, false);
    entry.kind = trace::EntryKind::Open;
    m_tap.record(entry, m_opening);
    if (m_opening.isRequest())
        m_request.emplace(m_opening, m_link->handshake());

    connect(m_link.get(), &transport::Link::received, this, &TappedConnection::receive);
    connect(m_link.get(), &transport::Link::drained, this, [this] {
        m_owesDrained = true;
        resume();
    });
    connect(m_link.get(), &transport::Link::closed, this, [this](const transport::Closure& closure) {
        m_linkClosed = true;
        if (!m_ending)
            m_ending = {closure, closure.byPeer ? opposite(m_ours) : m_ours};
        discard(m_ours);
        for (auto& [key, lane] : m_backlog.lanes()) {
            if (lane.front().hold != 0)
                release(lane.front().hold, Mark::Dropped, std::nullopt);
        }
        m_tap.announce();
        // The owner may destroy its link on hearing of the close, and this one is inside a signal now.
        m_pump.post();
    });
}

TappedConnection::~TappedConnection()
{
    discard(Side::Client);
    discard(Side::Server);
    recordClose();
    m_tap.announce();
}

std::unique_ptr<transport::Link> TappedConnection::front()
{
    auto front = std::make_unique<Front>(*this);
    m_front = front.get();
    return front;
}

bool TappedConnection::inject(Side from, const QByteArray& frame)
{
    const bool hasPlaceForIt = !m_request || (from == Side::Server && m_request->isStreaming());
    if (m_ending || !hasPlaceForIt)
        return false;
    m_backlog.append({from, "injected"}, {.from = from, .data = frame, .judged = true, .mark = Mark::Injected});
    m_pump.post();
    return true;
}

HeldFrame TappedConnection::heldFrame(qint64 hold)
{
    const std::deque<WaitingFrame>& lane = laneHolding(hold);
    const WaitingFrame& frame = lane.front();
    const QByteArray shown = m_tap.m_recorder.masker().preview(entryOf(frame.from, frame.data, frame.binary));
    const bool isLocal = m_opening.role == trace::Vantage::Server && m_opening.simulator;
    return {.id = hold,
            .connection = m_id,
            .from = frame.from,
            .data = shown,
            .binary = frame.binary,
            .behind = std::ssize(lane) - 1,
            .hasRemotePeer = !isLocal};
}

void TappedConnection::release(qint64 hold, Mark mark, const std::optional<QByteArray>& edited)
{
    WaitingFrame& frame = laneHolding(hold).front();
    frame.mark = edited ? Mark::Replaced : mark;
    if (edited)
        frame.substitutes = {
            m_tap.m_recorder.masker().unmasked(*edited, entryOf(frame.from, frame.data, frame.binary))};
    endHold(frame);
}

void TappedConnection::resume()
{
    updateReading();
    if (m_front && m_owesDrained && !m_ending && !isCongested()) {
        m_owesDrained = false;
        emit m_front->drained();
    }
}

trace::Entry TappedConnection::entryOf(Side from, QByteArrayView data, bool binary, Mark mark)
{
    const auto now = std::chrono::time_point_cast<std::chrono::microseconds>(std::chrono::system_clock::now());
    const trace::Implied implied = m_request ? m_request->of(from, data) : trace::Implied::None;
    return {now.time_since_epoch().count(), m_id, trace::EntryKind::Frame, from, binary, mark, data, implied};
}

/// A request is about one conversation, whichever of its frames name that.
Backlog::LaneKey TappedConnection::laneOf(const trace::Entry& frame) const
{
    return m_request ? Backlog::LaneKey{frame.from, {}} : Backlog::laneOf(frame);
}

bool TappedConnection::admit(const trace::Entry& frame, QByteArrayView carrier)
{
    Footprint::note(this, m_id, m_opening.role, m_ours, m_link, m_request, m_backlog, m_owesDrained, m_ending);
    Footprint::noteBytes(m_front, sizeof(Front));
    if (m_ending)
        return false;
    const bool mustQueue = !m_backlog.isEmpty() && m_backlog.has(laneOf(frame));
    // A frame that waits behind others is judged only when its turn comes.
    const auto rule = !mustQueue && m_tap.m_faults.isAnyArmed() ? m_tap.m_faults.match(frame) : std::nullopt;
    if (!mustQueue && !rule) {
        m_tap.record(frame, m_opening);
        return true;
    }
    WaitingFrame waiting{frame.from, frame.data.toByteArray(), frame.binary, m_tap.m_clock.now()};
    waiting.carrier = carrier.toByteArray();
    if (rule)
        judge(waiting, rule);
    m_backlog.append(laneOf(frame), std::move(waiting));
    if (m_holdCount > 0)
        m_tap.announce();
    m_pump.post();
    return false;
}

void TappedConnection::receive(const QByteArray& message, Payload payload)
{
    const bool passes = admit(entryOf(opposite(m_ours), message, payload == Payload::Binary));
    if (!passes || m_tap.m_recorder.isCongested())
        updateReading();
    if (passes)
        emit m_front->received(message, payload);
}

bool TappedConnection::isCongested()
{
    const bool stalled = m_tap.m_recorder.isCongested();
    if (stalled)
        m_tap.m_stalled.insert(m_id);
    const bool congested = stalled || m_backlog.isFull(m_ours) || m_link->isCongested();
    m_owesDrained = m_owesDrained || congested;
    return congested;
}

void TappedConnection::updateReading()
{
    const bool stalled = m_tap.m_recorder.isCongested();
    if (stalled)
        m_tap.m_stalled.insert(m_id);
    const bool hasRoom = m_reading && !stalled && !m_backlog.isFull(opposite(m_ours));
    // A connection that is ending reads on regardless, or its close would never arrive.
    m_link->setReading(m_ending || hasRoom);
}

void TappedConnection::judge(WaitingFrame& frame, const std::optional<workspace::FaultRule>& rule)
{
    frame.judged = true;
    if (!rule)
        return;
    frame.substitutes = substitutesFor(frame.data, *rule);
    frame.closeCode = rule->closeCode;
    switch (rule->action) {
        using enum workspace::FaultAction;
    case Delay:
        frame.mark = Mark::Delayed;
        frame.due += rule->delay.value_or(Millis());
        break;
    case Drop:
        frame.mark = Mark::Dropped;
        break;
    case Duplicate:
        frame.mark = Mark::Duplicated;
        break;
    case Cut:
        frame.mark = Mark::Cut;
        frame.closeCode = rule->closeCode != 0 ? rule->closeCode : transport::closecode::lost;
        break;
    case Hold:
        frame.hold = ++m_tap.m_lastHold;
        m_tap.m_holds[frame.hold] = this;
        ++m_holdCount;
        m_tap.announce();
        break;
    case Replace:
        frame.mark = Mark::Replaced;
        break;
    case Answer:
        frame.mark = Mark::Answered;
        break;
    }
}

void TappedConnection::pump()
{
    while (const std::optional<WaitingFrame> frame = takeReady())
        carryOut(*frame);
    const bool isHeld = m_holdCount > 0;
    if (m_front && isHeld != m_toldHeld) {
        m_toldHeld = isHeld;
        emit m_front->heldChanged(isHeld);
    }
    resume();
    finishWhenDrained();
}

std::optional<WaitingFrame> TappedConnection::takeReady()
{
    const Millis now = m_tap.m_clock.now();
    std::optional<Millis> next;
    for (auto lane = m_backlog.lanes().begin(); lane != m_backlog.lanes().end(); ++lane) {
        WaitingFrame& frame = lane->second.front();
        if (!frame.judged && !m_linkClosed)
            judge(frame, m_tap.m_faults.match(entryOf(frame.from, frame.data, frame.binary)));
        const bool waitsForOwner = !m_reading && reachesOwner(frame);
        if (frame.hold != 0 || waitsForOwner)
            continue;
        if (frame.due <= now)
            return m_backlog.takeFirst(lane);
        next = std::min(frame.due, next.value_or(frame.due));
    }
    if (next)
        m_delay.start(*next - now, [this] { pump(); });
    return std::nullopt;
}

/// Whether carrying the frame out gives the owner a message: the frame itself, or the answer to one of its own.
bool TappedConnection::reachesOwner(const WaitingFrame& frame) const
{
    if (frame.mark == Mark::Answered)
        return frame.from == m_ours;
    return frame.from != m_ours;
}

void TappedConnection::carryOut(const WaitingFrame& frame)
{
    const trace::Entry entry = entryOf(frame.from, frame.data, frame.binary, frame.mark);
    if (frame.mark == Mark::Duplicated)
        deliver(frame.from, frame.data, frame.binary, Mark::None, frame.carrier);
    if (entry.wasDelivered() && frame.mark != Mark::Answered)
        deliver(frame.from, frame.data, frame.binary, frame.mark, frame.carrier);
    else
        m_tap.record(entry, m_opening);

    const Side actor = frame.mark == Mark::Answered ? opposite(frame.from) : frame.from;
    if (frame.mark == Mark::Replaced || frame.mark == Mark::Answered) {
        for (const QByteArray& substitute : frame.substitutes)
            deliver(actor, substitute, false, frame.mark == Mark::Replaced ? Mark::Edited : Mark::Injected);
    }
    if (frame.closeCode != 0) {
        discard(m_ours);
        // To the owner it is the other end's doing, so that it reacts as it would to the real thing.
        end({{frame.closeCode, {}, true}, actor, Mark::Cut});
    } else if (m_request && frame.mark == Mark::Answered && actor == Side::Server) {
        // The server never got the request, so the answer ends here.
        end({{transport::closecode::normal, {}, true}, actor});
    }
}

void TappedConnection::deliver(Side from, const QByteArray& data, bool binary, Mark mark, const QByteArray& carrier)
{
    // Once this end has closed, its owner hears nothing more; what the peer sent before its own close still arrives.
    const bool ownerListens = m_front && (!m_ending || m_ending->closure.byPeer);
    // A request has no way to carry a reply to one of its events.
    const bool hasNoWay = m_request && from == Side::Client && mark == Mark::Injected;
    const bool arrives = !hasNoWay && (from == m_ours ? !m_linkClosed : ownerListens);
    m_tap.record(entryOf(from, data, binary, arrives ? mark : Mark::Dropped), m_opening);
    const Payload payload = binary ? Payload::Binary : Payload::Text;
    if (arrives && !carrier.isEmpty())
        m_link->sendCarried(data, carrier);
    else if (arrives && from == m_ours)
        m_link->send(data, payload);
    else if (arrives)
        emit m_front->received(data, payload);
}

std::deque<WaitingFrame>& TappedConnection::laneHolding(qint64 hold)
{
    // Only the first frame of a lane can be held.
    const auto holdOf = [](const auto& lane) { return lane.second.front().hold; };
    return std::ranges::find(m_backlog.lanes(), hold, holdOf)->second;
}

void TappedConnection::endHold(WaitingFrame& frame)
{
    m_tap.m_holds.erase(frame.hold);
    frame.hold = 0;
    --m_holdCount;
    m_tap.announce();
    m_pump.post();
}

void TappedConnection::end(const Ending& ending)
{
    if (!m_ending)
        m_ending = ending;
    discard(opposite(m_ours));
    if (!m_backlog.hasFrom(m_ours))
        m_link->close(m_ending->closure.code, m_ending->closure.reason);
    m_tap.announce();
    m_pump.post();
}

void TappedConnection::discard(Side from)
{
    Backlog::Lanes& lanes = m_backlog.lanes();
    while (m_backlog.hasFrom(from)) {
        WaitingFrame frame = m_backlog.takeFirst(lanes.lower_bound({from, {}}));
        if (frame.hold != 0)
            endHold(frame);
        m_tap.record(entryOf(from, frame.data, frame.binary, Mark::Dropped), m_opening);
    }
}

void TappedConnection::finishWhenDrained()
{
    if (!m_ending || !m_backlog.isEmpty())
        return;
    m_link->close(m_ending->closure.code, m_ending->closure.reason);
    if (!m_front) {
        destroySelf();
    } else if (m_linkClosed && !m_closeRecorded) {
        recordClose();
        // The owner gets a copy, since it may destroy this connection on hearing of it.
        emit m_front->closed(transport::Closure(m_ending->closure));
    }
}

void TappedConnection::recordClose()
{
    if (m_closeRecorded)
        return;
    m_closeRecorded = true;
    const Ending ending = m_ending.value_or(Ending{{}, m_ours});
    m_closing.code = ending.closure.code;
    if (!ending.closure.reason.isEmpty())
        m_closing.reason = ending.closure.reason;
    if (m_request) {
        m_closing.status = m_link->handshake().status;
        m_closing.headers = recordedHeaders(m_link->handshake().answerHeaders);
    }
    const QByteArray data = m_closing.data();
    trace::Entry entry = entryOf(ending.by, data, false, ending.mark);
    entry.implied = trace::Implied::None;
    entry.kind = trace::EntryKind::Close;
    m_tap.record(entry, m_opening);
}

void TappedConnection::abandon()
{
    m_front = nullptr;
    discard(opposite(m_ours));
    if (!m_ending || m_backlog.isEmpty())
        destroySelf();
}

void TappedConnection::destroySelf()
{
    // The key is copied, because erasing destroys the member.
    const trace::ConnectionId id = m_id;
    m_tap.m_connections.erase(id);
}

} // namespace drawbridge::tap
