#include "lib/client/simulator/blockreader.h"

#include "lib/client/simulator/approvalcards.h"
#include "lib/client/simulator/notices.h"

#include <algorithm>

namespace drawbridge::client {

void BlockReader::read(const session::BlockStart& start)
{
    read(session::BlockStop{start.index});
    if (m_open.size() < Transcript::maxItems)
        m_open.insert(start.index, open(start.block));
}

BlockReader::Open BlockReader::open(const session::ContentBlock& block)
{
    return std::visit(
        Overloaded{
            [&](const session::TextBlock& text) {
                return Open{m_answer.emplaceBack(addProse(Prose::Role::Answer, text.text))};
            },
            [&](const session::ThinkingBlock& thought) {
                return Open{addProse(Prose::Role::Reasoning, thought.thinking)};
            },
            [&](const session::ToolUseBlock& use) {
                m_answer.clear();
                return Open{m_runningTools[use.id] =
                                m_transcript.add(ToolCallItem{use.name, use.toolContentMessage, use.input})};
            },
            [&](const session::ToolResultBlock& result) { return openResult(result); },
            [&](const session::FileProcessingBlock& file) { return openFile(file); },
            [&](const session::ApprovalRequestBlock& request) { return openApproval(request); },
            [&](const session::ApprovalResultBlock& result) {
                return Open{m_cards.end(result.approvalKey, ApprovalCard::State::Decided, result.decidedBy)};
            },
            [&](const session::ApprovalTimeoutBlock& timeout) {
                return Open{m_cards.end(timeout.approvalKey, ApprovalCard::State::TimedOut)};
            },
            [&](const session::UserStoppedBlock&) {
                explain(notices::stopped());
                return Open();
            },
            [&](const session::TerminalErrorBlock&) {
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

BlockReader::Open BlockReader::openApproval(session::ApprovalRequestBlock request)
{
    // The protocol does not say how a request names its calls. One that lists none is about the latest.
    if (request.actions.isEmpty()) {
        const auto latest = std::max_element(m_runningTools.cbegin(), m_runningTools.cend());
        const auto* call = latest == m_runningTools.cend() ? nullptr : m_transcript.get<ToolCallItem>(*latest);
        request.actions.append(call ? session::RequestedAction{latest.key(), call->name, call->input, call->label}
                                    : session::RequestedAction{.name = "approval_request"});
    }
    return {m_cards.add(request)};
}

BlockReader::Open BlockReader::openResult(const session::ToolResultBlock& result)
{
    ItemId call = m_runningTools.take(result.toolUseId);
    if (call == 0)
        call = m_transcript.add(ToolCallItem{result.toolName});
    m_transcript.edit<ToolCallItem>(call, [&](ToolCallItem& tool) {
        // The status of a call that the user stopped has no known name.
        tool.progress = !result.status                                  ? WorkState::Skipped
                        : result.status == session::ToolStatus::Success ? WorkState::Succeeded
                                                                        : WorkState::Failed;
    });
    return {.item = call, .wholeResult = result.content.isNull() ? QString() : result.content.text()};
}

BlockReader::Open BlockReader::openFile(const session::FileProcessingBlock& file)
{
    if (!m_transcript.find(m_files))
        m_files = m_transcript.add(Activity{Activity::Kind::Attachments});
    Open block{m_files};
    m_transcript.edit<Activity>(m_files, [&](Activity& files) {
        if (files.tasks.size() >= Activity::maxTasks)
            return;
        block.task = files.tasks.size();
        files.tasks.append({attachmentName(file.url), WorkState::Running});
    });
    return block;
}

void BlockReader::read(const session::BlockDelta& delta)
{
    const auto found = m_open.find(delta.index);
    if (found == m_open.end())
        return;
    Open& block = *found;
    std::visit(Overloaded{
                   [&](const session::TextDelta& piece) { m_transcript.stream(block.item, piece.text); },
                   [&](const session::ThinkingDelta& piece) { m_transcript.stream(block.item, piece.thinking); },
                   [&](const session::InputJsonDelta& piece) {
                       if (block.inputJson.size() < Transcript::maxTextCharacters)
                           block.inputJson += piece.partialJson;
                   },
                   [&](const session::ToolResultDelta& piece) {
                       block.wholeResult.reset();
                       m_transcript.stream(block.item, piece.content);
                   },
                   [&](const session::StatusDelta& status) { setFileStatus(block, status); },
                   [&](const session::DecisionsDelta& made) { m_cards.setDecisions(block.item, made.decisions); },
                   [&](const session::TerminalErrorDelta& error) {
                       m_failed = true;
                       explain(notices::forError(Protocol::Session, error.code, error.message));
                   },
                   [](const auto&) {},
               },
               delta.delta);
}

void BlockReader::setFileStatus(const Open& block, const session::StatusDelta& status)
{
    if (!block.task || status.status == session::FileStatus::Processing)
        return;
    m_transcript.edit<Activity>(block.item, [&](Activity& files) {
        Task& task = files.tasks[*block.task];
        task.progress = status.status == session::FileStatus::Completed ? WorkState::Succeeded : WorkState::Failed;
        task.problem = status.reason;
    });
}

void BlockReader::read(const session::BlockStop& stop)
{
    const Open block = m_open.take(stop.index);
    if (block.wholeResult)
        m_transcript.stream(block.item, *block.wholeResult);
    if (const Result<Json> input = Json::parse(block.inputJson.toUtf8()))
        m_transcript.edit<ToolCallItem>(block.item, [&](ToolCallItem& tool) { tool.input = *input; });
    if (const auto* prose = m_transcript.get<Prose>(block.item); prose && prose->text.isEmpty())
        m_transcript.remove(block.item);
}

void BlockReader::read(const session::MessageDelta& ending)
{
    const session::StopReason reason = ending.delta.stopReason.value_or(session::StopReason::EndTurn);
    m_failed |= reason == session::StopReason::Refusal || reason == session::StopReason::Error;
    if (reason == session::StopReason::MaxTokens)
        explain(notices::truncated());
    else if (reason == session::StopReason::UserStopped)
        explain(notices::stopped());
    else if (reason == session::StopReason::Refusal)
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
        read(session::BlockStop{index});
    for (const ItemId call : std::as_const(m_runningTools))
        m_transcript.edit<ToolCallItem>(call, [](ToolCallItem& tool) { tool.progress = WorkState::Skipped; });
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
