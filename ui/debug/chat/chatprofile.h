#pragma once

#include "lib/client/simulator/settings.h"

namespace drawbridge::ui {

/// All that the user has chosen in the chat.
struct ChatProfile {
    Protocol protocol = Protocol::Widget;
    /// The session protocol is spoken over HTTP and SSE, and not over a socket.
    bool overHttp = false;
    bool embedded = true;
    /// The address of another server, as it was typed. It counts unless `embedded` is set.
    QString address;
    /// The URL in these is not used: urlAt() gives it.
    client::Settings settings{.visitorId = "visitor-7f3a", .ticks = true};

    /// The usual path of that protocol, over the transport that is chosen.
    QString pathFor(Protocol wanted) const;
    /// Where that server speaks the protocol. An address that ends in one usual path serves for the others too.
    Result<QUrl> urlAt(const QString& server, Protocol wanted) const;

    static ChatProfile recall();
    /// Leaves out the tokens, and an address's password and query, which may hold one.
    void remember() const;

    static void describe(auto& self, auto& field)
    {
        field.always("protocol", self.protocol);
        field.always("over_http", self.overHttp);
        field.always("embedded", self.embedded);
        field.always("address", self.address);
        field.always("ca_file", self.settings.caFile);
        field.always("origin", self.settings.origin);
        field.always("agent_code", self.settings.agentCode);
        field.always("key", self.settings.key);
        field.always("widget_code", self.settings.widgetCode);
        field.always("language", self.settings.language);
        field.always("visitor_id", self.settings.visitorId);
        field.always("visitor", self.settings.visitor);
        field.always("readable", self.settings.readable);
        field.always("actionable", self.settings.actionable);
        field.always("submit_policy", self.settings.submitPolicy);
        field.always("spoken", self.settings.spoken);
        field.always("ticks", self.settings.ticks);
    }
};

} // namespace drawbridge::ui
