#pragma once

#include "lib/server/metrics/families.h"

namespace drawbridge {
struct AuditRecord;
struct TokenUsage;
} // namespace drawbridge
namespace drawbridge::engine {
class Engine;
struct RunFigures;
struct TurnFigures;
} // namespace drawbridge::engine
namespace drawbridge::operators {
class Desk;
}
namespace drawbridge::server {
class Endpoints;
}

namespace drawbridge::metrics {

/// Counts what a server does, and gives its endpoints the text of /metrics. It must not outlive what it is given.
class Metrics : public QObject
{
public:
    Metrics(engine::Engine& engine, server::Endpoints& endpoints, const operators::Desk& desk);

private:
    void countTurn(const engine::TurnFigures& turn);
    void countTokens(const QString& agent, const TokenUsage& usage);
    void countRun(const engine::RunFigures& run);
    void countVerdict(const AuditRecord& record);
    QByteArray text() const;
    QByteArray gauges() const;

    engine::Engine& m_engine;
    const operators::Desk& m_desk;
    qint64 m_startedAt;

    Counter m_turns{{"turns_total", "Turns that have ended.", {"protocol", "agent", "ending"}}};
    Counter m_errors{{"errors_total", "Failed turns, and what was refused.", {"protocol", "code"}}};
    Counter m_tokens{{"model_tokens_total", "Tokens, as the model's API reports them.", {"agent", "kind"}}};
    Counter m_runs{{"tool_runs_total", "Tools that ran.", {"tool", "outcome"}}};
    Counter m_verdicts{{"verdicts_total", "Audited calls.", {"tool", "verdict"}}};
    Histogram m_firstToken{{"first_token_seconds", "From a message to the agent's first token.", {"agent"}},
                           {0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60}};
    Histogram m_turnDuration{{"turn_duration_seconds", "From a message to the end of its turn.", {"agent"}},
                             {0.1, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 1800}};
    Histogram m_toolDuration{{"tool_duration_seconds", "How long tools ran.", {"tool"}},
                             {0.01, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60}};
    Histogram m_approvalWait{{"approval_wait_seconds", "How long requests waited.", {}},
                             {5, 15, 30, 60, 120, 300, 900, 3600, 14400, 86400}};
};

} // namespace drawbridge::metrics
