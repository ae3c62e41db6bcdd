#pragma once

#include "lib/server/engine/engine.h"
#include "lib/server/notify/courier.h"

namespace drawbridge::notify {

/// Tells the workspace's `notify` webhooks of requests. What it sends comes from the workspace and from operators'
/// groups, and never from a conversation.
class Notifier : public QObject
{
public:
    explicit Notifier(engine::Engine& engine);

    /// Where the server has come to listen, for the links to its desk.
    void setListening(const QString& host, quint16 port);

private:
    void followWorkspace();
    void noteRecord(const AuditRecord& record);
    void announce(workspace::NotifyEvent event, const ApprovalRequest& request);
    std::optional<QString> deskLink() const;

    engine::Engine& m_engine;
    std::optional<std::pair<QString, quint16>> m_listening;
    /// By address and name of the secret, as they are written, so that a reload keeps what is still to be delivered.
    std::map<std::pair<QString, QString>, std::unique_ptr<Courier>> m_couriers;
};

} // namespace drawbridge::notify
