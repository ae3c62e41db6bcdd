#include "lib/model/workspace/publicaddress.h"

#include <QHostAddress>
#include <QUrl>

namespace drawbridge::workspace {

std::optional<QString> publicAddressOf(const Listen& listen)
{
    if (!listen.publicUrl.isEmpty())
        return listen.publicUrl;
    const QHostAddress host(listen.host);
    const bool listensEverywhere = QList<QHostAddress>{QHostAddress::AnyIPv4, QHostAddress::AnyIPv6}.contains(host);
    if (listen.behindTlsProxy || listen.port == 0 || listensEverywhere)
        return std::nullopt;
    QUrl url(listen.tls ? "https://" : "http://");
    url.setHost(listen.host);
    url.setPort(listen.port);
    return url.toString();
}

} // namespace drawbridge::workspace
