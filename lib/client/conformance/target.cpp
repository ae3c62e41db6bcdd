#include "lib/client/conformance/target.h"

#include "lib/base/transport/urls.h"

namespace drawbridge::conformance {

QUrl Target::urlFor(Protocol protocol, const QString& path) const
{
    QUrl whole = transport::asWebSocketUrl(url);
    if (!hasPath())
        whole.setPath(!path.isEmpty() ? path : protocol == Protocol::Session ? "/v2/ws" : "/ws", QUrl::TolerantMode);
    return whole;
}

} // namespace drawbridge::conformance
