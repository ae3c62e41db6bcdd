#pragma once

#include <QHostAddress>

namespace drawbridge {

/// Whether a host name or an address is certain to mean this machine. Names are not looked up, so of them only
/// "localhost" does.
inline bool isLoopback(const QString& host)
{
    return host.compare(u"localhost", Qt::CaseInsensitive) == 0 || QHostAddress(host).isLoopback();
}

} // namespace drawbridge
