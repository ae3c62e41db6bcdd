#pragma once

#include "lib/server/agents/briefing.h"

namespace drawbridge::agents {

/// Notes how one reply was asked of a model: each attempt, and when the first token came.
class RequestLog
{
public:
    explicit RequestLog(const workspace::AgentSpec& spec);

    /// The briefing is kept as it is now, which copies none of its text.
    void beginAttempt(const Briefing& briefing);
    /// Does nothing unless an attempt is under way. `error` must hold no key.
    void endAttempt(int httpStatus, const QString& error = {}, std::optional<span::Sequel> sequel = std::nullopt);
    void noteFirstToken();
    void end(const engine::Reply::Completion& completion);

    /// Without end(), the request counts as stopped. `httpStatus` is of the attempt that is still under way.
    engine::ModelWork work(int httpStatus, const std::optional<TokenUsage>& usageSoFar) const;

private:
    qint64 age() const;

    span::ModelRequest m_request;
    bool m_isInAttempt = false;
    /// Nothing until a request has been sent.
    std::optional<Briefing> m_sent;
};

} // namespace drawbridge::agents
