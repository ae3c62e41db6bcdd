#include "lib/server/agents/requestlog.h"

#include "lib/server/engine/turnspans.h"

namespace drawbridge::agents {
namespace {

span::Status spanStatusOf(engine::Ending ending)
{
    switch (ending) {
    case engine::Ending::Finished:
        return span::Status::Finished;
    case engine::Ending::CutShort:
        return span::Status::CutShort;
    case engine::Ending::Refused:
        return span::Status::Refused;
    case engine::Ending::Failed:
        return span::Status::Failed;
    case engine::Ending::Stopped:
    case engine::Ending::Interrupted:
        break;
    }
    return span::Status::Stopped;
}

void addPromptOf(Briefing briefing, const QList<store::MessageRecord>& turn, span::WholeRequest& whole)
{
    whole.system = briefing.system;
    for (const Briefing::OfferedTool& tool : std::as_const(briefing.tools))
        whole.tools.append({tool.name, tool.description, tool.schema.text()});
    briefing.history.replaceTurn(turn);
    for (store::MessageRecord& message : briefing.history.messages()) {
        // What a model is given of its own reasoning is the provider's business, and the reply has it already.
        message.thinking.clear();
        whole.messages.append({message.id, engine::spanMessageOf(message)});
    }
}

} // namespace

RequestLog::RequestLog(const workspace::AgentSpec& spec)
    : m_request{.place = {.start = engine::spanTimeNow()},
                .provider = spec.kind == workspace::AgentKind::Anthropic ? "anthropic" : "openai",
                .model = spec.model,
                .status = span::Status::Stopped}
{}

qint64 RequestLog::age() const
{
    return std::max<qint64>(0, engine::spanTimeNow() - m_request.place.start);
}

void RequestLog::beginAttempt(const Briefing& briefing)
{
    m_sent = briefing;
    m_request.attempts.append(span::Attempt{.after = age()});
    m_isInAttempt = true;
}

void RequestLog::endAttempt(int httpStatus, const QString& error, std::optional<span::Sequel> sequel)
{
    if (!m_isInAttempt)
        return;
    m_isInAttempt = false;
    span::Attempt& attempt = m_request.attempts.last();
    attempt.duration = age() - attempt.after;
    attempt.httpStatus = httpStatus;
    attempt.error = error;
    attempt.sequel = sequel;
}

void RequestLog::noteFirstToken()
{
    m_request.firstToken = age();
}

void RequestLog::end(const engine::Reply::Completion& completion)
{
    m_request.status = spanStatusOf(completion.ending);
    m_request.error = completion.error;
}

engine::ModelWork RequestLog::work(int httpStatus, const std::optional<TokenUsage>& usageSoFar) const
{
    RequestLog ended = *this;
    ended.endAttempt(httpStatus);
    ended.m_request.usage = usageSoFar;
    const auto addPrompt = [sent = m_sent](const QList<store::MessageRecord>& turn, span::WholeRequest& whole) {
        if (sent)
            addPromptOf(*sent, turn, whole);
    };
    return {ended.m_request, addPrompt};
}

} // namespace drawbridge::agents
