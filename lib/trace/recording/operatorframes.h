#pragma once

#include "lib/trace/recording/erasurescope.h"

#include <QHash>

namespace drawbridge::trace {

/// Finds the frames of operators' sockets that may tell of some conversations. A server never records such a socket,
/// but a proxy or a browser does. Decisions and replies name no conversation, so every frame counts from the first one
/// on its socket that names one of them.
class OperatorFrames
{
public:
    explicit OperatorFrames(ConversationIds ids) : m_ids(std::move(ids)) {}

    /// Takes each entry of the recording, in order.
    void see(qint64 number, const Entry& entry);
    const QList<qint64>& numbers() const { return m_numbers; }

private:
    ConversationIds m_ids;
    /// For each operator's socket, whether it has named the conversation yet.
    QHash<ConnectionId, bool> m_hasNamedIt;
    QList<qint64> m_numbers;
};

} // namespace drawbridge::trace
