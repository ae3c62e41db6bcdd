#include "lib/server/metrics/metrics.h"

#include "lib/server/endpoints/endpoints.h"
#include "lib/server/engine/engine.h"
#include "lib/server/operators/desk.h"
#include "lib/server/store/store.h"

namespace drawbridge::metrics {
namespace {

QString labelOf(engine::Ending ending)
{
    switch (ending) {
    case engine::Ending::Finished:
        return "finished";
    case engine::Ending::CutShort:
        return "cut_short";
    case engine::Ending::Refused:
        return "declined";
    case engine::Ending::Failed:
        return "failed";
    case engine::Ending::Stopped:
        return "stopped";
    case engine::Ending::Interrupted:
        break;
    }
    return "interrupted";
}

} // namespace

Metrics::Metrics(engine::Engine& engine, server::Endpoints& endpoints, const operators::Desk& desk)
    : m_engine(engine), m_desk(desk), m_startedAt(engine.services().realClock.utc())
{
    connect(&engine, &engine::Engine::turnEnded, this, &Metrics::countTurn);
    connect(&engine, &engine::Engine::tokensUsed, this, &Metrics::countTokens);
    connect(&engine, &engine::Engine::toolRan, this, &Metrics::countRun);
    connect(&engine.approvals(), &engine::Approvals::ended, this, &Metrics::countVerdict);
    connect(&endpoints, &server::Endpoints::refused, this, [this](Protocol protocol, const QString& code) {
        m_errors.add({nameOf(protocol), code});
    });
    endpoints.setMetricsSource([this] { return text(); });
}

void Metrics::countTurn(const engine::TurnFigures& turn)
{
    m_turns.add({nameOf(turn.protocol), turn.agent, labelOf(turn.ending)});
    if (turn.ending == engine::Ending::Failed)
        m_errors.add({nameOf(turn.protocol), "agent_error"});
    m_turnDuration.observe({turn.agent}, turn.duration);
    if (turn.firstOutput)
        m_firstToken.observe({turn.agent}, *turn.firstOutput);
}

void Metrics::countTokens(const QString& agent, const TokenUsage& usage)
{
    const qint64 cached = TokenUsage::plausible(usage.cached);
    const qint64 cacheWritten = TokenUsage::plausible(usage.cacheWritten);
    const qint64 uncached = TokenUsage::plausible(usage.input) - cached - cacheWritten;
    m_tokens.add({agent, "input"}, TokenUsage::plausible(uncached));
    m_tokens.add({agent, "cache_read"}, cached);
    m_tokens.add({agent, "cache_write"}, cacheWritten);
    m_tokens.add({agent, "output"}, TokenUsage::plausible(usage.output));
}

void Metrics::countRun(const engine::RunFigures& run)
{
    m_runs.add({run.tool, nameOf(run.outcome)});
    m_toolDuration.observe({run.tool}, run.duration);
}

void Metrics::countVerdict(const AuditRecord& record)
{
    const ApprovalRequest& request = record.request;
    // Another server's model may have chosen the name.
    const bool isRelayed = !request.conversation.otherServer.isEmpty();
    m_verdicts.add({isRelayed ? "other" : request.call.name, nameOf(record.verdict)});
    const bool hasWaited = !request.key.isEmpty();
    if (hasWaited)
        m_approvalWait.observe({}, Millis(record.time - request.askedAt));
}

QByteArray Metrics::text() const
{
    return m_turns.text() + m_errors.text() + m_tokens.text() + m_runs.text() + m_verdicts.text() +
           m_firstToken.text() + m_turnDuration.text() + m_toolDuration.text() + m_approvalWait.text() + gauges();
}

QByteArray Metrics::gauges() const
{
    const QList<ApprovalRequest> waiting = m_engine.approvals().pending();
    const qint64 now = m_engine.services().scenarioClock.utc();
    const qint64 longestWait = waiting.isEmpty() ? 0 : std::max(now - waiting.first().askedAt, qint64(0));
    return gaugeText({"waiting_requests", "Requests that wait for a decision."}, double(waiting.size())) +
           gaugeText({"oldest_waiting_request_age_seconds", "How long the oldest request has waited."},
                     double(longestWait) / 1000) +
           gaugeText({"connected_desks", "Operators' connections that have signed in."}, m_desk.connectedDesks()) +
           gaugeText({"running_turns", "Turns that have begun and do not wait for a decision."},
                     double(m_engine.workingTurns().size())) +
           gaugeText({"store_writable", "0 while commits fail."}, m_engine.store().health() ? 1 : 0) +
           gaugeText({"start_time_seconds", "When the server started, in Unix time."}, double(m_startedAt) / 1000);
}

} // namespace drawbridge::metrics
