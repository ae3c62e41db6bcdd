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
    /// A block that has started and not stopped.
    struct OpenBlock {
        ItemId item = 0;
        /// Of a file_processing block: its place in the Activity.
        std::optional<qsizetype> task;
        QString inputJson;
        /// The content that came in a tool_result's start. It is shown only if no deltas follow.
        std::optional<QString> wholeResult;
    };

    OpenBlock open(const session::ContentBlock& block);
    ItemId addProse(Prose::Role role, const QString& text);
    OpenBlock openToolUse(const session::ToolUseBlock& use);
    session::RequestedAction latestCall() const;
    OpenBlock openApproval(session::ApprovalRequestBlock request);
    OpenBlock openResult(const session::ToolResultBlock& result);
    OpenBlock openFile(const session::FileProcessingBlock& file);
    void setFileStatus(const OpenBlock& block, const session::StatusDelta& status);
    /// Says why the turn ended as it did. A server may tell that in several ways, and only the first is shown.
    void explain(const Notice& notice);

    Transcript& m_transcript;
    ApprovalCards& m_cards;
    /// By index.
    QHash<int, OpenBlock> m_open;
    /// By tool_use id.
    QHash<QString, ItemId> m_runningTools;
    /// The text blocks since the last tool call.
    QList<ItemId> m_answer;
    /// The Activity that lists the attachments.
    ItemId m_files = 0;
    bool m_explained = false;
    bool m_failed = false;
};

} // namespace drawbridge::client
