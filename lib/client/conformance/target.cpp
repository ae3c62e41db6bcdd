#include "lib/client/conformance/target.h"

#include "lib/base/transport/urls.h"

namespace drawbridge::conformance {

QUrl Target::urlFor(lint::TracedProtocol protocol, const QString& path) const
{
    QUrl whole = transport::asWebSocketUrl(url);
    if (!hasPath())
        whole.setPath(!path.isEmpty()                             ? path
                      : protocol == lint::TracedProtocol::Session ? "/v2/ws"
                                                                  : "/ws",
                      QUrl::TolerantMode);
    return whole;
}

} // namespace drawbridge::conformance
