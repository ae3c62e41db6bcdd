#include "lib/trace/lint/eventgrammar.h"

#include "lib/protocol/session/blocks.h"

#include <algorithm>
#include <array>

namespace drawbridge::lint {
namespace {

using Phase = Position::Phase;

struct BlockForm {
    BlockKind kind;
    std::string_view type;
    /// The type of its deltas. Empty where the protocol names none.
    std::string_view delta;
};

constexpr auto blockForms = std::to_array<BlockForm>({
    {BlockKind::Other, "", ""},
    {BlockKind::Thinking, session::ThinkingBlock::type, session::ThinkingDelta::type},
    {BlockKind::Text, session::TextBlock::type, session::TextDelta::type},
    {BlockKind::ToolUse, session::ToolUseBlock::type, session::InputJsonDelta::type},
    {BlockKind::ToolResult, session::ToolResultBlock::type, session::ToolResultDelta::type},
    {BlockKind::FileProcessing, session::FileProcessingBlock::type, ""},
    {BlockKind::ApprovalRequest, session::ApprovalRequestBlock::type, ""},
    {BlockKind::ApprovalResult, session::ApprovalResultBlock::type, ""},
    {BlockKind::ApprovalTimeout, session::ApprovalTimeoutBlock::type, ""},
    {BlockKind::UserStopped, session::UserStoppedBlock::type, session::UserStoppedDelta::type},
    {BlockKind::TerminalError, session::TerminalErrorBlock::type, session::TerminalErrorDelta::type},
});

const BlockForm& formOf(BlockKind kind)
{
    return *std::ranges::find(blockForms, kind, &BlockForm::kind);
}

QString blockName(BlockKind kind)
{
    return QString::fromLatin1(formOf(kind).type.data());
}

BlockKind blockKindOf(const Frame& frame)
{
    const std::string type = frame.json["content_block"]["type"].string().toStdString();
    const auto found = std::ranges::find(blockForms, type, &BlockForm::type);
    return found == blockForms.end() ? BlockKind::Other : found->kind;
}

qint32 indexOf(const Frame& frame)
{
    const qint64 index =
        frame.glance.index != none ? frame.glance.index : frame.json["index"].toInteger().value_or(none);
    return index >= 0 && index < std::numeric_limits<qint32>::max() ? static_cast<qint32>(index)
                                                                    : Position::unknownIndex;
}

} // namespace

void EventGrammar::jumpTo(const Position& position)
{
    m_at = position;
    m_whole = false;
    m_blocks = 1 << static_cast<int>(position.block);
}

void EventGrammar::receive(const Frame& frame)
{
    switch (frame.type) {
    case FrameType::MessageStart:
        m_journal.check(Rule::TurnGrammar, frame.place,
                        m_at.phase == Phase::Unknown || m_at.phase == Phase::BetweenTurns,
                        [] { return tr("A turn starts before the last one has stopped"); });
        jumpTo({.index = -1, .phase = Phase::BetweenBlocks});
        m_whole = true;
        break;
    case FrameType::BlockStart:
        blockStart(frame);
        break;
    case FrameType::BlockDelta:
        delta(frame);
        break;
    case FrameType::BlockStop:
        blockStop(frame);
        break;
    case FrameType::MessageDelta:
        expectTurn(frame);
        expectNoBlock(frame);
        m_at.phase = Phase::Ending;
        break;
    case FrameType::MessageStop:
        expectTurn(frame);
        expectNoBlock(frame);
        m_journal.check(Rule::TurnGrammar, frame.place, m_at.phase == Phase::Ending || m_at.phase == Phase::Unknown,
                        [] { return tr("message_stop came without message_delta"); });
        m_at = {.phase = Phase::BetweenTurns};
        break;
    default:
        // The grammar gives any other event no place of its own.
        break;
    }
}

void EventGrammar::expectTurn(const Frame& frame)
{
    const bool ends = frame.type == FrameType::MessageDelta || frame.type == FrameType::MessageStop;
    const bool hasEnded = m_at.phase == Phase::Ending;
    const bool isInPlace = m_at.phase != Phase::BetweenTurns && (ends || !hasEnded);
    const bool inTurn = m_journal.check(Rule::TurnGrammar, frame.place, isInPlace, [&] {
        const QString pattern = hasEnded ? tr("%1 came after message_delta") : tr("%1 came outside a turn");
        return pattern.arg(typeName(frame.type));
    });
    if (!inTurn)
        jumpTo({});
}

void EventGrammar::expectNoBlock(const Frame& frame)
{
    m_journal.check(Rule::BlockGrammar, frame.place, m_at.phase != Phase::InBlock,
                    [&] { return tr("%1 came while block %2 was open").arg(typeName(frame.type)).arg(m_at.index); });
}

void EventGrammar::expectOpenBlock(const Frame& frame)
{
    expectTurn(frame);
    const qint32 index = indexOf(frame);
    const bool comparable = index != Position::unknownIndex && m_at.index != Position::unknownIndex;
    if (m_at.phase == Phase::InBlock && (index == m_at.index || !comparable))
        return;
    m_journal.check(Rule::BlockGrammar, frame.place, m_at.phase == Phase::Unknown, [&] {
        return tr("%1 is for block %2, which is not open").arg(typeName(frame.type)).arg(std::max(index, 0));
    });
    m_at = {.index = index, .phase = Phase::InBlock};
    m_whole = false;
}

void EventGrammar::blockStart(const Frame& frame)
{
    expectTurn(frame);
    expectNoBlock(frame);
    const qint32 index = indexOf(frame);
    if (m_at.index != Position::unknownIndex && frame.json["index"].isNumber()) {
        m_journal.check(Rule::BlockIndex, frame.place, index == m_at.index + 1, [&] {
            return tr("The index is %1 where %2 is due").arg(quoted(frame.json["index"])).arg(m_at.index + 1);
        });
    }
    const BlockKind kind = blockKindOf(frame);
    if (m_whole)
        checkBlockOrder(frame, kind);
    m_blocks |= 1 << static_cast<int>(kind);
    m_at = {.index = index, .phase = Phase::InBlock, .block = kind};
}

void EventGrammar::checkBlockOrder(const Frame& frame, BlockKind kind)
{
    using enum BlockKind;
    if (kind == ApprovalResult || kind == ApprovalTimeout) {
        m_journal.check(Rule::ApprovalOrder, frame.place, hadBlock(ApprovalRequest),
                        [&] { return tr("%1 came with no approval_request in its turn").arg(blockName(kind)); });
    }
    m_journal.checkHabit(Rule::UnusualStream, frame.place, kind != ToolResult || hadBlock(ToolUse),
                         [] { return tr("tool_result came with no tool_use in its turn"); });
    const bool lateFile = kind == FileProcessing && m_at.index >= 0 && m_at.block != FileProcessing;
    const bool followsLastBlock = m_at.block == UserStopped || m_at.block == TerminalError;
    m_journal.checkHabit(Rule::UnusualStream, frame.place, !lateFile && !followsLastBlock,
                         [&] { return tr("%1 came after %2").arg(blockName(kind), blockName(m_at.block)); });
}

void EventGrammar::delta(const Frame& frame)
{
    expectOpenBlock(frame);
    const BlockKind kind = m_at.block;
    const std::string_view type(frame.glance.deltaType.data(), frame.glance.deltaType.size());
    const bool first = !m_at.hadDelta;
    m_at.hadDelta = true;
    if (kind == BlockKind::Other || (!first && type == formOf(kind).delta))
        return;
    // A type that no block has is an extension, which the shape check has warned of.
    const bool belongsElsewhere =
        !type.empty() && type != formOf(kind).delta && std::ranges::count(blockForms, type, &BlockForm::delta) > 0;
    const bool takesNone = kind == BlockKind::ApprovalRequest || kind == BlockKind::ApprovalTimeout;
    const bool fits = m_journal.check(Rule::BlockDeltas, frame.place, !takesNone && !belongsElsewhere, [&] {
        return tr("A block of type %1 has a delta of type %2")
            .arg(blockName(kind), quoted(QString::fromUtf8(frame.glance.deltaType)));
    });
    if (!fits)
        m_at.block = BlockKind::Other;
}

void EventGrammar::blockStop(const Frame& frame)
{
    expectOpenBlock(frame);
    const bool isTool = m_at.block == BlockKind::ToolUse || m_at.block == BlockKind::ToolResult;
    m_journal.checkHabit(Rule::UnusualStream, frame.place, m_at.hadDelta || !isTool,
                         [&] { return tr("%1 came whole, with no delta").arg(blockName(m_at.block)); });
    m_at.phase = Phase::BetweenBlocks;
}

} // namespace drawbridge::lint
