#include "lib/client/simulator/blockreader.h"

#include "lib/client/simulator/approvalcards.h"
#include "lib/client/simulator/notices.h"

#include <algorithm>

namespace drawbridge::client {
namespace {

WorkState workStateOf(std::optional<session::ToolStatus> status)
{
    // The status of a call that the user stopped has no known name.
    if (!status)
        return WorkState::Skipped;
    return status == session::ToolStatus::Success ? WorkState::Succeeded : WorkState::Failed;
}

} // namespace

void BlockReader::read(const session::BlockStart& start)
{
    // A server may use an index again without having stopped the block that had it.
    read(session::BlockStop{start.index});
    if (m_open.size() < Transcript::maxItems)
        m_open.insert(start.index, open(start.block));
}

BlockReader::OpenBlock BlockReader::open(const session::ContentBlock& block)
{
    return std::visit(Overloaded{
                          [&](const session::TextBlock& text) {
                              const ItemId prose = addProse(Prose::Role::Answer, text.text);
                              m_answer.append(prose);
                              return OpenBlock{prose};
                          },
                          [&](const session::ThinkingBlock& thought) {
                              return OpenBlock{addProse(Prose::Role::Reasoning, thought.thinking)};
                          },
                          [&](const session::ToolUseBlock& use) { return openToolUse(use); },
                          [&](const session::ToolResultBlock& result) { return openResult(result); },
                          [&](const session::FileProcessingBlock& file) { return openFile(file); },
                          [&](const session::ApprovalRequestBlock& request) { return openApproval(request); },
                          [&](const session::ApprovalResultBlock& result) {
                              return OpenBlock{
                                  m_cards.end(result.approvalKey, ApprovalCard::State::Decided, result.decidedBy)};
                          },
                          [&](const session::ApprovalTimeoutBlock& timeout) {
                              return OpenBlock{m_cards.end(timeout.approvalKey, ApprovalCard::State::TimedOut)};
                          },
                          [&](const session::UserStoppedBlock&) {
                              explain(notices::stopped());
                              return OpenBlock();
                          },
                          [&](const session::TerminalErrorBlock&) {
                              m_failed = true;
                              return OpenBlock();
                          },
                          [](const Unknown&) { return OpenBlock(); },
                      },
                      block);
}

ItemId BlockReader::addProse(Prose::Role role, const QString& text)
{
    const ItemId id = m_transcript.add(Prose{role});
    m_transcript.stream(id, text);
    return id;
}

BlockReader::OpenBlock BlockReader::openToolUse(const session::ToolUseBlock& use)
{
    // Text before a tool call is a preamble, and no part of the answer.
    m_answer.clear();
    const ItemId call = m_transcript.add(ToolCallItem{use.name, use.toolContentMessage, use.input});
    m_runningTools.insert(use.id, call);
    return {call};
}

BlockReader::OpenBlock BlockReader::openApproval(session::ApprovalRequestBlock request)
{
    // The protocol does not say how a request names its calls. One that lists none is about the latest.
    if (request.actions.isEmpty())
        request.actions.append(latestCall());
    return {m_cards.add(request)};
}

session::RequestedAction BlockReader::latestCall() const
{
    // The ids of items only grow, so the latest call has the greatest.
    const auto latest = std::max_element(m_runningTools.cbegin(), m_runningTools.cend());
    const auto* call = latest == m_runningTools.cend() ? nullptr : m_transcript.get<ToolCallItem>(*latest);
    if (!call)
        return {.name = session::ApprovalRequestBlock::type};
    return {latest.key(), call->name, call->input, call->label};
}

BlockReader::OpenBlock BlockReader::openResult(const session::ToolResultBlock& result)
{
    ItemId call = m_runningTools.take(result.toolUseId);
    if (call == 0)
        call = m_transcript.add(ToolCallItem{result.toolName});
    m_transcript.edit<ToolCallItem>(call, [&](ToolCallItem& tool) { tool.progress = workStateOf(result.status); });
    return {.item = call, .wholeResult = result.content.isNull() ? QString() : result.content.text()};
}

BlockReader::OpenBlock BlockReader::openFile(const session::FileProcessingBlock& file)
{
    if (!m_transcript.find(m_files))
        m_files = m_transcript.add(Activity{Activity::Kind::Attachments});
    OpenBlock block{m_files};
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
    OpenBlock& block = *found;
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

void BlockReader::setFileStatus(const OpenBlock& block, const session::StatusDelta& status)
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
    const OpenBlock block = m_open.take(stop.index);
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
    if (reason == session::StopReason::Refusal || reason == session::StopReason::Error)
        m_failed = true;
    if (reason == session::StopReason::MaxTokens)
        explain(notices::truncated());
    else if (reason == session::StopReason::UserStopped)
        explain(notices::stopped());
    else if (reason == session::StopReason::Refusal)
        explain(notices::declined());
}

void BlockReader::explain(const Notice& notice)
{
    if (m_explained)
        return;
    m_explained = true;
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
