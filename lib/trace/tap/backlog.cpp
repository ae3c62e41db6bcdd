#include "lib/trace/tap/backlog.h"

#include "lib/base/json/jsoncursor.h"

namespace drawbridge::tap {
namespace {

qsizetype footprint(const WaitingFrame& frame)
{
    return frame.data.size() + frame.carrier.size() + qsizetype(sizeof(WaitingFrame));
}

} // namespace

Backlog::LaneKey Backlog::laneOf(const trace::Entry& frame)
{
    const FrameType type = trace::frameTypeOf(frame);
    if (isHeartbeat(type))
        return {frame.from, "heartbeat"};
    // In the widget protocol a socket is one conversation, and session_id names the visitor.
    if (type == FrameType::Message || type == FrameType::ProactiveTick)
        return {frame.from, {}};
    return {frame.from, memberOf(frame.data, "session_id").toByteArray()};
}

void Backlog::append(const LaneKey& lane, WaitingFrame frame)
{
    m_bytes[size_t(frame.from)] += footprint(frame);
    m_lanes[lane].push_back(std::move(frame));
}

WaitingFrame Backlog::takeFirst(Lanes::iterator lane)
{
    WaitingFrame frame = std::move(lane->second.front());
    lane->second.pop_front();
    if (lane->second.empty())
        m_lanes.erase(lane);
    m_bytes[size_t(frame.from)] -= footprint(frame);
    return frame;
}

} // namespace drawbridge::tap
