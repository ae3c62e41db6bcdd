#pragma once

#include "lib/trace/entries/entry.h"

#include <QSet>

namespace drawbridge::proxy {

/// Tells from a relayed connection's frames whether closing it now would cut an answer of either protocol.
class AnswerWatch
{
public:
    void see(trace::Side from, QByteArrayView frame);
    bool isAnswering() const { return m_messages > 0 || m_chats > 0 || !m_sessions.isEmpty(); }

private:
    void seeServer(FrameType type, QByteArrayView frame);
    void setWorking(QByteArrayView frame, bool working);

    /// How many of a widget's messages have no last frame yet.
    qint64 m_messages = 0;
    /// How many of a session's messages are not acknowledged yet.
    qint64 m_chats = 0;
    /// The sessions that are in a turn which does not wait for a decision.
    QSet<QByteArray> m_sessions;
};

} // namespace drawbridge::proxy
