#pragma once

#include "lib/trace/diff/turns.h"

#include <QMap>

namespace drawbridge::diff {

/// Puts one turn together from its frames, and joins what was streamed.
class TurnDraft
{
public:
    /// `frame` has the frame's type as its kind, and the whole frame as its content.
    void add(FrameType type, Moment frame);
    /// True once the server has sent an event of the session protocol.
    bool hasEvents() const { return m_hasEvents; }
    bool isEmpty() const { return m_turn.moments.isEmpty(); }
    void markPosted() { m_turn.isPosted = true; }
    Turn finish();

private:
    void addMessage(FrameType type, Moment frame);
    void addToken(Moment frame);
    void beginBlock(Moment frame);
    void addDelta(const Moment& frame);
    void beginStream(Moment moment);
    void endStream();

    Turn m_turn;
    bool m_hasEvents = false;
    /// The moment that more text may still be joined to, and its texts so far by their keys.
    std::optional<qsizetype> m_streaming;
    QMap<QString, QString> m_texts;
};

} // namespace drawbridge::diff
