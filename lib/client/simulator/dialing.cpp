#include "lib/client/simulator/dialing.h"

#include "lib/base/transport/postlink.h"
#include "lib/client/simulator/sessionoverhttp.h"
#include "lib/client/simulator/settings.h"

namespace drawbridge::client {

bool isChatUrl(const QUrl& url)
{
    return isWebUrl(url) && url.adjusted(QUrl::StripTrailingSlash).path().endsWith(chatPath);
}

void dialServer(transport::Dialer& dialer, const transport::DialRequest& request, const widget::Dialect& dialect,
                QObject* context, transport::Dialer::Callback done)
{
    if (!isChatUrl(request.url))
        return dialer.dial(request, context, std::move(done));
    // A server that is not there is found out now, as with a socket, and not at the cost of the first message.
    transport::knock(request, context,
                     [&dialer, request, dialect, done = std::move(done)](const Result<void>& reached) {
                         if (reached)
                             done({std::make_unique<SessionOverHttp>(dialer, request, dialect)});
                         else
                             done(transport::DialError{reached.error().message});
                     });
}

} // namespace drawbridge::client
