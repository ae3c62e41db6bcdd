#include "server/presence.h"

namespace drawbridge::server {

Presence::~Presence()
{
    for (const engine::ConversationPtr& conversation : m_joined)
        --conversation->widgetSockets;
}

void Presence::join(const engine::ConversationPtr& conversation)
{
    if (std::ranges::find(m_joined, conversation) != m_joined.end())
        return;
    ++conversation->widgetSockets;
    m_joined.push_back(conversation);
    if (m_joined.size() > maxConversations) {
        --m_joined.front()->widgetSockets;
        m_joined.erase(m_joined.begin());
    }
}

} // namespace drawbridge::server
