#include "lib/server/endpoints/presence.h"

namespace drawbridge::server {

Presence::~Presence()
{
    for (const engine::ConversationPtr& conversation : m_joined)
        --conversation->sockets;
}

void Presence::join(const engine::ConversationPtr& conversation)
{
    if (std::ranges::find(m_joined, conversation) != m_joined.end())
        return;
    ++conversation->sockets;
    m_joined.push_back(conversation);
    if (m_joined.size() > maxConversations) {
        --m_joined.front()->sockets;
        m_joined.erase(m_joined.begin());
    }
}

} // namespace drawbridge::server
