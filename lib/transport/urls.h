#pragma once

#include <QUrl>

namespace drawbridge::transport {

/// With ws:// for http://, and wss:// for https://.
inline QUrl asWebSocketUrl(QUrl url)
{
    url.setScheme(url.scheme().replace("http", "ws"));
    return url;
}

} // namespace drawbridge::transport
