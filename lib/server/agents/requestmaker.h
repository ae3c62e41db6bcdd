#pragma once

#include "lib/base/http/request.h"
#include "lib/server/agents/modelapi.h"

namespace drawbridge::agents {

/// Makes each HTTP request of one reply. It owns all that it needs, so that a long conversation can be read and encoded
/// on a thread beside the wire. It is used by one thread at a time.
class RequestMaker
{
public:
    RequestMaker(const engine::Prompt& prompt, QByteArray key, std::shared_ptr<RefusalMemory> refused);

    /// Whether the running turn is short enough to encode on the wire thread.
    bool turnIsShort() const { return m_turnIsShort; }
    /// The first call reads the earlier turns, and fails when they cannot be read.
    Result<http::Request> make(const engine::EarlierTurns::Reader& readEarlier);

    /// A change to either shows in the next request.
    Briefing briefing;
    const std::unique_ptr<ModelApi> api;

private:
    const workspace::AgentSpec m_spec;
    const QByteArray m_key;
    const std::shared_ptr<RefusalMemory> m_refused;
    const bool m_turnIsShort;
    bool m_hasReadEarlier = false;
};

} // namespace drawbridge::agents
