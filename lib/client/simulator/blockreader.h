#pragma once

#include "lib/client/simulator/client.h"
#include "lib/protocol/session/session.h"

#include <QHash>

namespace drawbridge::client {

class ApprovalCards;

/// Writes the blocks of one turn into a transcript. It takes content whole or as deltas, and blocks that interleave.
class BlockReader
{
public:
    BlockReader(Transcript& transcript, ApprovalCards& cards) : m_transcript(transcript), m_cards(cards) {}

    void read(const session::BlockStart& start);
    void read(const session::BlockDelta& delta);
    void read(const session::BlockStop& stop);
    void read(const session::MessageDelta& ending);
    /// `complete` is false for a turn whose end will never be seen.
    TurnOutcome finish(bool complete);

private:
    struct Open {
        ItemId item = 0;
        /// Of a file_processing block: its place in the Activity.
        std::optional<qsizetype> task;
        QString inputJson;
        /// What a tool_result brought whole, which counts unless deltas spell it.
        std::optional<QString> wholeResult;
    };

    Open open(const session::ContentBlock& block);
    ItemId addProse(Prose::Role role, const QString& text);
    Open openApproval(session::ApprovalRequestBlock request);
    Open openResult(const session::ToolResultBlock& result);
    Open openFile(const session::FileProcessingBlock& file);
    void setFileStatus(const Open& block, const session::StatusDelta& status);
    void explain(const Notice& notice);

    Transcript& m_transcript;
    ApprovalCards& m_cards;
    QHash<int, Open> m_open;
    QHash<QString, ItemId> m_runningTools;
    /// The text blocks since the last tool call.
    QList<ItemId> m_answer;
    ItemId m_files = 0;
    bool m_explained = false;
    bool m_failed = false;
};

} // namespace drawbridge::client
