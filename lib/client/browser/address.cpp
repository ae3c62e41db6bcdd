#include "lib/client/browser/address.h"

#include <QCoreApplication>
#include <QHostAddress>

namespace drawbridge::browser {

bool isAddress(const QString& page)
{
    const QString start = page.trimmed().toLower();
    return start.startsWith(u"http://") || start.startsWith(u"https://") || start.startsWith(u"file://");
}

Result<QUrl> readAddress(const QString& address)
{
    const QUrl url(address.trimmed());
    const bool namesSomething = url.isLocalFile() ? !url.path().isEmpty() : !url.host().isEmpty();
    if (isAddress(address) && url.isValid() && namesSomething)
        return url;
    return Error{QCoreApplication::translate("Address", "“%1” is not an http, https or file address.").arg(address)};
}

Result<QUrl> readTypedAddress(const QString& typed)
{
    const QString text = typed.trimmed();
    // In "shop.example/go?to=http://x", the scheme belongs to the query.
    const bool hasScheme = text.contains(u"://") && !text.section("://", 0, 0).contains('/');
    if (hasScheme)
        return readAddress(text);
    if (text.startsWith('/'))
        return QUrl::fromLocalFile(text);
    QUrl url("https://" + text);
    if (!url.isValid() || url.host().isEmpty())
        return readAddress(text);
    // A developer's own server seldom has a certificate.
    const bool isOwnServer = url.host().section('.', -1) == u"localhost" || !QHostAddress(url.host()).isNull();
    if (isOwnServer)
        url.setScheme("http");
    return url;
}

QString withoutSecrets(const QUrl& address)
{
    return address.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

} // namespace drawbridge::browser
