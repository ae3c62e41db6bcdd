#include "client/blockreader.h"

#include "client/approvalcards.h"
#include "client/notices.h"

namespace drawbridge::client {

using namespace session;

void BlockReader::read(const BlockStart& start)
{
    read(BlockStop{start.index});
    if (m_open.size() < Transcript::maxItems)
        m_open.insert(start.index, open(start.block));
}

BlockReader::Open BlockReader::open(const Block& block)
{
    return std::visit(
        Overloaded{
            [&](const TextBlock& text) { return Open{m_answer.emplaceBack(addProse(Prose::Role::Answer, text.text))}; },
            [&](const ThinkingBlock& thought) { return Open{addProse(Prose::Role::Reasoning, thought.thinking)}; },
            [&](const ToolUseBlock& use) {
                m_answer.clear();
                return Open{m_runningTools[use.id] =
                                m_transcript.add(ToolCall{use.name, use.toolContentMessage, use.input})};
            },
            [&](const ToolResultBlock& result) { return openResult(result); },
            [&](const FileProcessingBlock& file) { return openFile(file); },
            [&](const ApprovalRequestBlock& request) { return Open{m_cards.add(request)}; },
            [&](const ApprovalResultBlock& result) {
                return Open{m_cards.end(result.approvalKey, ApprovalCard::State::Decided, result.decidedBy)};
            },
            [&](const ApprovalTimeoutBlock& timeout) {
                return Open{m_cards.end(timeout.approvalKey, ApprovalCard::State::TimedOut)};
            },
            [&](const UserStoppedBlock&) {
                explain(notices::stopped());
                return Open();
            },
            [&](const TerminalErrorBlock&) {
                m_failed = true;
                return Open();
            },
            [](const Unknown&) { return Open(); },
        },
        block);
}

ItemId BlockReader::addProse(Prose::Role role, const QString& text)
{
    const ItemId id = m_transcript.add(Prose{role});
    m_transcript.stream(id, text);
    return id;
}

BlockReader::Open BlockReader::openResult(const ToolResultBlock& result)
{
    ItemId call = m_runningTools.take(result.toolUseId);
    if (call == 0)
        call = m_transcript.add(ToolCall{result.toolName});
    m_transcript.edit<ToolCall>(call, [&](ToolCall& tool) {
        // The status of a call that the user stopped has no known name.
        tool.progress = !result.status                         ? Progress::Skipped
                        : result.status == ToolStatus::Success ? Progress::Succeeded
                                                               : Progress::Failed;
    });
    return {.item = call, .wholeResult = result.content.isNull() ? QString() : result.content.text()};
}

BlockReader::Open BlockReader::openFile(const FileProcessingBlock& file)
{
    if (!m_transcript.find(m_files))
        m_files = m_transcript.add(Activity{Activity::Kind::Attachments});
    Open block{m_files};
    m_transcript.edit<Activity>(m_files, [&](Activity& files) {
        if (files.tasks.size() >= Activity::maxTasks)
            return;
        block.task = files.tasks.size();
        files.tasks.append({attachmentName(file.url), Progress::Running});
    });
    return block;
}

void BlockReader::read(const BlockDelta& delta)
{
    const auto found = m_open.find(delta.index);
    if (found == m_open.end())
        return;
    Open& block = *found;
    std::visit(Overloaded{
                   [&](const TextDelta& piece) { m_transcript.stream(block.item, piece.text); },
                   [&](const ThinkingDelta& piece) { m_transcript.stream(block.item, piece.thinking); },
                   [&](const InputJsonDelta& piece) {
                       if (block.inputJson.size() < Transcript::maxTextCharacters)
                           block.inputJson += piece.partialJson;
                   },
                   [&](const ToolResultDelta& piece) {
                       block.wholeResult.reset();
                       m_transcript.stream(block.item, piece.content);
                   },
                   [&](const StatusDelta& status) { setFileStatus(block, status); },
                   [&](const DecisionsDelta& made) { m_cards.setDecisions(block.item, made.decisions); },
                   [&](const TerminalErrorDelta& error) {
                       m_failed = true;
                       explain(notices::forError(Protocol::Session, error.code, error.message));
                   },
                   [](const auto&) {},
               },
               delta.delta);
}

void BlockReader::setFileStatus(const Open& block, const StatusDelta& status)
{
    if (!block.task || status.status == FileStatus::Processing)
        return;
    m_transcript.edit<Activity>(block.item, [&](Activity& files) {
        Task& task = files.tasks[*block.task];
        task.progress = status.status == FileStatus::Completed ? Progress::Succeeded : Progress::Failed;
        task.problem = status.reason;
    });
}

void BlockReader::read(const BlockStop& stop)
{
    const Open block = m_open.take(stop.index);
    if (block.wholeResult)
        m_transcript.stream(block.item, *block.wholeResult);
    if (const Result<Json> input = Json::parse(block.inputJson.toUtf8()))
        m_transcript.edit<ToolCall>(block.item, [&](ToolCall& tool) { tool.input = *input; });
    if (const auto* prose = m_transcript.get<Prose>(block.item); prose && prose->text.isEmpty())
        m_transcript.remove(block.item);
}

void BlockReader::read(const MessageDelta& ending)
{
    const StopReason reason = ending.delta.stopReason.value_or(StopReason::EndTurn);
    m_failed |= reason == StopReason::Refusal || reason == StopReason::Error;
    if (reason == StopReason::MaxTokens)
        explain(notices::truncated());
    else if (reason == StopReason::UserStopped)
        explain(notices::stopped());
    else if (reason == StopReason::Refusal)
        explain(notices::declined());
}

void BlockReader::explain(const Notice& notice)
{
    if (!std::exchange(m_explained, true))
        m_transcript.add(notice);
}

TurnOutcome BlockReader::finish(bool complete)
{
    for (const int index : m_open.keys())
        read(BlockStop{index});
    for (const ItemId call : std::as_const(m_runningTools))
        m_transcript.edit<ToolCall>(call, [](ToolCall& tool) { tool.progress = Progress::Skipped; });
    m_transcript.edit<Activity>(m_files, [](Activity& files) { files.finish(); });
    m_cards.endAll(complete ? ApprovalCard::State::Withdrawn : ApprovalCard::State::Unknown);
    if (m_failed)
        explain(notices::forError(Protocol::Session, "agent_error", {}));

    QStringList answer;
    for (const ItemId id : std::as_const(m_answer)) {
        if (const auto* prose = m_transcript.get<Prose>(id))
            answer.append(prose->text);
    }
    return {complete && !m_failed, answer.join('\n')};
}

} // namespace drawbridge::client
