#pragma once

#include "lib/base/core/clock.h"
#include "lib/trace/entries/entry.h"

#include <QByteArrayList>
#include <deque>
#include <map>

namespace drawbridge::tap {

/// A frame that did not go straight through, and what is to become of it.
struct WaitingFrame {
    trace::Side from = trace::Side::Client;
    QByteArray data;
    bool binary = false;
    /// When it came; once it is judged, when it may go on.
    Millis due{0};
    /// False until the rules have seen it, which they do when it is first in its lane.
    bool judged = false;
    trace::Mark mark = trace::Mark::None;
    /// Not 0 while a breakpoint holds it.
    qint64 hold = 0;
    /// What is sent in its place, or as its answer.
    QByteArrayList substitutes;
    /// Not 0 when the connection ends with it.
    int closeCode = 0;
    /// For a frame of an HTTP answer, the bytes that it goes out as.
    QByteArray carrier;
};

/// The waiting frames of one connection, in lanes that each keep their order. A lane is one direction of one
/// conversation, so that a hold stops neither another session on the same socket nor its heartbeat.
class Backlog
{
public:
    using LaneKey = std::pair<trace::Side, QByteArray>;
    using Lanes = std::map<LaneKey, std::deque<WaitingFrame>>;

    /// Past this, in one direction, its sender is held back.
    static constexpr qsizetype maxBytes = 8 << 20;

    static LaneKey laneOf(const trace::Entry& frame);

    bool isEmpty() const { return m_lanes.empty(); }
    bool has(const LaneKey& lane) const { return m_lanes.contains(lane); }
    bool hasFrom(trace::Side side) const { return m_bytes[size_t(side)] > 0; }
    bool isFull(trace::Side side) const { return m_bytes[size_t(side)] > maxBytes; }

    /// No lane is empty. Frames are added and taken only by the two calls below.
    Lanes& lanes() { return m_lanes; }
    void append(const LaneKey& lane, WaitingFrame frame);
    WaitingFrame takeFirst(Lanes::iterator lane);

private:
    Lanes m_lanes;
    std::array<qsizetype, 2> m_bytes{};
};

} // namespace drawbridge::tap
