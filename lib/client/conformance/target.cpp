#include "lib/client/conformance/target.h"

#include "lib/base/transport/urls.h"
#include "lib/client/simulator/dialing.h"
#include "lib/client/simulator/settings.h"

namespace drawbridge::conformance {

bool Target::isOverHttp() const
{
    return client::isChatUrl(url);
}

QUrl Target::urlFor(Protocol protocol, const QString& path) const
{
    if (isOverHttp())
        return url;
    QUrl whole = transport::asWebSocketUrl(url);
    if (!hasPath())
        whole.setPath(path.isEmpty() ? client::pathOf(protocol) : path, QUrl::TolerantMode);
    return whole;
}

} // namespace drawbridge::conformance
