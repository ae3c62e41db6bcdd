#pragma once

#include "lib/protocol/spans.h"
#include "lib/trace/lint/journal.h"

namespace drawbridge::lint {

/// What a span's entry holds, with every time brought within bounds that sums of them cannot overflow.
span::Record readSpan(QByteArrayView data);

/// Follows the agent's own work. A span names its conversation and is on no connection, so this finds its turn.
class AgentWatch
{
public:
    explicit AgentWatch(Journal& journal) : m_journal(journal) {}

    void receiveFrame(const Facts& facts);
    Facts receiveSpan(QByteArrayView data, qint64 entry);

private:
    struct ListedTurn {
        int index = none;
        /// The agent's id for it, once one of its spans has come.
        QString agentsId;
    };

    Facts add(AgentWork work, const span::Place& place);
    int turnOf(const span::Place& place, int conversation);

    Journal& m_journal;
    /// By conversation, oldest first.
    QHash<int, QList<ListedTurn>> m_turns;
    std::vector<bool> m_isListed;
    /// The latest entry of each request, system prompt and list of tools, by its id.
    QHash<QString, qint64> m_entries;
};

} // namespace drawbridge::lint
