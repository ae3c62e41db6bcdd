#pragma once

#include "lib/base/transport/dialer.h"
#include "lib/protocol/dialect/dialect.h"

namespace drawbridge::client {

/// The usual path of the session protocol over HTTP.
constexpr auto chatPath = "/v2/chat";

/// Whether this is an address of the session protocol over HTTP: http(s)://…/v2/chat.
bool isChatUrl(const QUrl& url);

/// The one place where a client gets its link to a server. For a WebSocket address it is that socket. For a chat
/// address it is a SessionOverHttp, which is used in just the same way. Either link carries frames in
/// the server's dialect. The dialer must outlive the link.
void dialServer(transport::Dialer& dialer, const transport::DialRequest& request, const widget::Dialect& dialect,
                QObject* context, transport::Dialer::Callback done);

} // namespace drawbridge::client
