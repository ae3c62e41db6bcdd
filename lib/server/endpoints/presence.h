#pragma once

#include "lib/server/engine/conversation.h"

namespace drawbridge::server {

/// Counts one socket's visitor as connected to the conversations that it has joined, for as long as this lives.
class Presence
{
public:
    /// Past this, the conversation that was joined longest ago is left.
    static constexpr size_t maxConversations = 64;

    Presence() = default;
    Presence(const Presence&) = delete;
    Presence& operator=(const Presence&) = delete;
    ~Presence();

    void join(const engine::ConversationPtr& conversation);

private:
    std::vector<engine::ConversationPtr> m_joined;
};

} // namespace drawbridge::server
