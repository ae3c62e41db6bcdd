#pragma once

#include "lib/trace/entries/entry.h"

#include <QHash>

namespace drawbridge::trace {

/// Finds the frames of operators' sockets that may tell of one conversation. A server never records such a socket, but
/// a proxy or a browser does. Decisions and replies name no conversation, so every frame counts from the first one on
/// its socket that names this one.
class OperatorFrames
{
public:
    explicit OperatorFrames(QString conversationId) : m_conversationId(std::move(conversationId)) {}

    /// Takes each entry of the recording, in order.
    void see(qint64 number, const Entry& entry);
    const QList<qint64>& numbers() const { return m_numbers; }

private:
    QString m_conversationId;
    /// For each operator's socket, whether it has named the conversation yet.
    QHash<ConnectionId, bool> m_hasNamedIt;
    QList<qint64> m_numbers;
};

} // namespace drawbridge::trace
