#pragma once

#include <QUrl>

namespace drawbridge::transport {

/// With ws:// for http://, and wss:// for https://.
inline QUrl asWebSocketUrl(QUrl url)
{
    url.setScheme(url.scheme().replace("http", "ws"));
    return url;
}

/// The value of the Host header in a request for `url`.
inline QByteArray hostField(const QUrl& url)
{
    return url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1();
}

inline bool isWebSocketUrl(const QUrl& url)
{
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"ws" || url.scheme() == u"wss");
}

} // namespace drawbridge::transport
