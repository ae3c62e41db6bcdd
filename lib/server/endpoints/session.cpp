#include "lib/server/endpoints/session.h"

#include "lib/base/core/footprint.h"

namespace drawbridge::server {

using namespace session;

ApprovalRequestBlock requestBlock(const ApprovalRequest& request)
{
    const RequestedAction action{request.call.id, request.call.name, request.call.args,
                                 request.description.isEmpty() ? request.title : request.description};
    const ReviewConfig review{true, static_cast<double>(request.expiresAt - request.askedAt) / 1000};
    return {request.key, {action}, {review}, request.approver, isoTime(request.expiresAt)};
}

Session::Session(engine::Engine& engine, engine::ConversationPtr conversation, std::shared_ptr<store::EventLog> log)
    : m_engine(engine), m_conversation(std::move(conversation)), m_log(std::move(log)), m_historyPoint(m_log->lastId())
{
    QObject::connect(m_log.get(), &store::EventLog::drained, [conversation = m_conversation] { conversation->wake(); });
}

Status Session::status() const
{
    Footprint::note(m_conversation.get(), m_conversation->turns);
    return m_conversation->isBusy() ? Status::Running : Status::Completed;
}

Status Session::historyStatus() const
{
    return m_historyPoint == m_log->lastId() ? status() : Status::Running;
}

const ApprovalRequest* Session::pendingRequest() const
{
    return m_engine.approvals().find(m_conversation->latestRequestKey());
}

Result<void> Session::expireEvents()
{
    constexpr Millis oneDay = std::chrono::hours(24);
    const Millis timeToLive = m_engine.workspace()->timeouts.eventTtl;
    Result<bool> hasExpired = !m_conversation->isBusy() && m_log->expireIfCompletedBefore(now() - timeToLive.count());
    if (!*hasExpired)
        hasExpired = m_log->expireTurnsEndedBefore(now() - std::max(timeToLive, oneDay).count());
    if (!hasExpired)
        return hasExpired.error();
    if (*hasExpired)
        m_engine.store().hold(shared_from_this());
    return {};
}

void Session::started(const store::TurnRecord& record)
{
    m_runningTurn = record.id;
    m_beforeTurn = m_log->lastId();
    m_blockIndex = -1;
    m_log->beginTurn(record.id);
    append(MessageStart{static_cast<double>(now()) / 1000, "agent"});
    markHistoryPoint();
}

Result<void> Session::resumed(const store::TurnRecord& record)
{
    const Result<EventId> beforeTurn = m_log->lastIdBefore(record.id);
    if (!beforeTurn)
        return beforeTurn.error();
    const Result<QByteArray> lastEvent = m_log->lastCommittedEvent();
    if (!lastEvent)
        return lastEvent.error();
    m_runningTurn = record.id;
    m_beforeTurn = *beforeTurn;
    m_log->beginTurn(record.id);

    // The blocks go on from the last one that a client may have seen.
    const Result<Json> last = Json::parse(*lastEvent);
    const std::optional<qint64> index = last ? (*last)["index"].toInteger() : std::nullopt;
    if (index) {
        m_blockIndex = static_cast<int>(*index);
        m_blockOpen = (*last)["type"].string() != BlockStop::type;
    }
    return {};
}

Result<engine::Streamed> Session::unfinishedReply()
{
    engine::Streamed reply;
    store::EventCursor cursor(joinPoint());
    while (!cursor.hasReached(m_log->lastCommittedId())) {
        const Result<store::EventCursor::Event> event = cursor.next(*m_log);
        if (!event)
            return event.error();
        const Result<Json> json = Json::parse(event->bytes);
        const auto frame = readServerFrame(json ? *json : Json());
        const auto* step = frame ? std::get_if<BlockDelta>(&*frame) : nullptr;
        if (!step)
            continue;
        if (const auto* text = std::get_if<TextDelta>(&step->delta))
            reply.text += text->text.toUtf8();
        else if (const auto* thought = std::get_if<ThinkingDelta>(&step->delta))
            reply.thinking += thought->thinking.toUtf8();
        else
            reply = {};
    }
    return reply;
}

void Session::fileStarted(const QString& url)
{
    openBlock(FileProcessingBlock{url});
    addDelta(StatusDelta{FileStatus::Processing});
}

void Session::fileEnded(const Result<void>& read)
{
    addDelta(read ? StatusDelta{FileStatus::Completed} : StatusDelta{FileStatus::Failed, read.error().message});
    closeBlock();
}

void Session::thought(QByteArrayView utf8)
{
    stream(Streaming::Thinking, utf8);
}

void Session::said(QByteArrayView utf8)
{
    stream(Streaming::Text, utf8);
}

/// Deltas are nearly all of the traffic, so their bytes are spliced, not built as a Json.
void Session::stream(Streaming kind, QByteArrayView utf8)
{
    Footprint::note(this, m_log, m_streaming, m_deltaHead, m_streamTime);
    Footprint::noteAllOf(m_deltaHead);
    static constexpr QByteArrayView tail = "\"}}";
    if (m_streaming != kind) {
        const bool text = kind == Streaming::Text;
        openBlock(text ? ContentBlock(TextBlock()) : ContentBlock(ThinkingBlock()));
        m_streaming = kind;
        const Delta emptyDelta = text ? Delta(TextDelta()) : Delta(ThinkingDelta());
        m_deltaHead = serialize(BlockDelta{m_blockIndex, emptyDelta}).chopped(tail.size());
    }
    if (!m_log->hasNewEvents())
        m_streamTime = now();
    m_log->append(m_streamTime, m_deltaHead, utf8, tail);
}

void Session::toolCalled(const ToolCall& call, const QString& title)
{
    addWholeBlock(ToolUseBlock{call.id, call.name, call.args, title},
                  InputJsonDelta{QString::fromUtf8(call.args.compact())});
    markHistoryPoint();
}

void Session::approvalRequested(const ApprovalRequest& request)
{
    addWholeBlock(requestBlock(request));
    markHistoryPoint();
}

void Session::operatorWrote(const QString& text)
{
    addWholeBlock(TextBlock(), TextDelta{text});
}

void Session::approvalEnded(const AuditRecord& record)
{
    // The protocol has no block for a request that the workspace has since denied, and a client must close its card.
    if (record.verdict == Verdict::Deny) {
        const Decision rejection{DecisionKind::Reject, {}, "This call is no longer allowed."};
        return addWholeBlock(ApprovalResultBlock{record.request.key}, DecisionsDelta{{rejection}});
    }
    const std::optional<DecisionKind> kind = enumFromName<DecisionKind>(nameOf(record.verdict));
    if (!kind)
        return addWholeBlock(ApprovalTimeoutBlock{record.request.key});
    const Decision decision{*kind, kind == DecisionKind::Edit ? record.argsRun : Json(), record.message};
    addWholeBlock(ApprovalResultBlock{record.request.key, record.decidedBy}, DecisionsDelta{{decision}});
}

void Session::toolEnded(const ToolCall& call, const engine::ToolResult& result)
{
    addWholeBlock(ToolResultBlock{call.id, call.name, result.ok ? ToolStatus::Success : ToolStatus::Error},
                  ToolResultDelta{result.content});
    markHistoryPoint();
}

void Session::ended(const store::TurnRecord& record, const engine::TurnEnd& end)
{
    if (!record.startedAt)
        started(record);
    closeBlock();
    StopReason reason = StopReason::EndTurn;
    switch (end.ending) {
    case engine::Ending::Finished:
        break;
    case engine::Ending::CutShort:
        reason = StopReason::MaxTokens;
        break;
    case engine::Ending::Refused:
        reason = StopReason::Refusal;
        break;
    case engine::Ending::Stopped:
        reason = StopReason::UserStopped;
        addWholeBlock(UserStoppedBlock(), UserStoppedDelta());
        break;
    case engine::Ending::Failed:
    case engine::Ending::Interrupted:
        reason = StopReason::Error;
        addWholeBlock(
            TerminalErrorBlock(),
            TerminalErrorDelta{end.ending == engine::Ending::Failed ? "agent_error" : "interrupted", end.error});
        break;
    }
    append(MessageDelta{{reason}});
    const qint64 duration = record.startedAt ? std::max<qint64>(now() - *record.startedAt, 0) : 0;
    append(MessageStop{static_cast<double>(duration)});
    m_runningTurn.clear();
    m_beforeTurn.reset();
    if (!m_conversation->isBusy())
        m_log->complete(now());
    markHistoryPoint();
}

qint64 Session::now() const
{
    return m_engine.services().realClock.utc();
}

void Session::append(const ServerFrame& frame)
{
    m_streamTime = now();
    m_log->append(m_streamTime, serialize(frame));
}

void Session::openBlock(const ContentBlock& block)
{
    closeBlock();
    m_blockOpen = true;
    ++m_blockIndex;
    append(BlockStart{m_blockIndex, block});
}

void Session::addDelta(const Delta& delta)
{
    append(BlockDelta{m_blockIndex, delta});
}

void Session::closeBlock()
{
    m_streaming = Streaming::Nothing;
    if (m_blockOpen)
        append(BlockStop{m_blockIndex});
    m_blockOpen = false;
}

void Session::addWholeBlock(const ContentBlock& block, const std::optional<Delta>& delta)
{
    openBlock(block);
    if (delta)
        addDelta(*delta);
    closeBlock();
}

void Session::markHistoryPoint()
{
    m_engine.store().whenKept([self = shared_from_this(), id = m_log->lastId()] { self->m_historyPoint = id; });
}

} // namespace drawbridge::server
