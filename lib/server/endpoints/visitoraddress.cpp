#include "lib/server/endpoints/visitoraddress.h"

#include <QRegularExpression>

namespace drawbridge::server {
namespace {

/// Null when the text names no address.
QHostAddress forwardedAddress(QString text)
{
    text.remove('"');
    if (text.startsWith('['))
        return QHostAddress(text.sliced(1).section(']', 0, 0));
    // Qt would take a padded number for an octal one.
    static const QRegularExpression padding(R"(\b0+(?=\d))");
    text.remove(padding);
    const QHostAddress whole(text);
    const QHostAddress withoutPort(text.section(':', 0, -2));
    return whole.isNull() ? withoutPort : whole;
}

QString oneSpellingOf(const QHostAddress& address)
{
    bool isIPv4 = false;
    const quint32 ipv4 = address.toIPv4Address(&isIPv4);
    // Made anew from its bytes, an address has no zone.
    return (isIPv4 ? QHostAddress(ipv4) : QHostAddress(address.toIPv6Address())).toString();
}

} // namespace

QString visitorAddress(const QHostAddress& peer, const transport::Headers& headers, bool isBehindProxy)
{
    const QList<QByteArray> forwarded = transport::headerItems(headers, "X-Forwarded-For");
    if (!isBehindProxy || forwarded.isEmpty())
        return oneSpellingOf(peer);
    const QHostAddress visitor = forwardedAddress(QString::fromLatin1(forwarded.last()));
    return oneSpellingOf(visitor.isNull() ? peer : visitor);
}

} // namespace drawbridge::server
