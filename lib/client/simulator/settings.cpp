#include "lib/client/simulator/settings.h"

#include "lib/base/transport/urls.h"
#include "lib/client/simulator/dialing.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QMimeDatabase>

namespace drawbridge::client {

bool Settings::sharesSocketWith(const Settings& other) const
{
    return url == other.url && origin == other.origin && caFile == other.caFile && token == other.token;
}

Outgoing Outgoing::from(const workspace::Suggestion& suggestion)
{
    return {.text = suggestion.text,
            .attachments = suggestion.contentUrls,
            .key = suggestion.key,
            .origin = suggestion.origin,
            .widgetCode = suggestion.widgetCode,
            .agentCode = suggestion.agentCode,
            .language = suggestion.lang,
            .spoken = suggestion.spoken};
}

Settings Outgoing::appliedTo(Settings settings) const
{
    const auto prefer = [](const QString& own, QString& setting) {
        if (!own.isEmpty())
            setting = own;
    };
    prefer(key, settings.key);
    prefer(token, settings.token);
    prefer(origin, settings.origin);
    prefer(widgetCode, settings.widgetCode);
    prefer(agentCode, settings.agentCode);
    prefer(language, settings.language);
    settings.spoken = settings.spoken || spoken;
    return settings;
}

QString pathOf(Protocol protocol)
{
    return protocol == Protocol::Widget ? "/ws" : "/v2/ws";
}

Result<QUrl> socketUrl(const QString& address, Protocol protocol)
{
    const QUrl given(address.trimmed());
    if (isChatUrl(given) && protocol == Protocol::Session)
        return given;
    if (isChatUrl(given))
        return Error{QCoreApplication::translate(
                         "Client", "%1 speaks the session protocol, which takes a token and no widget key.")
                         .arg(chatPath)};
    QUrl url = transport::asWebSocketUrl(given);
    if (!transport::isWebSocketUrl(url))
        return Error{QCoreApplication::translate("Client", "“%1” is not a ws:// or wss:// address.").arg(address)};
    const bool hasPath = url.path().size() > 1;
    if (!hasPath)
        url.setPath(pathOf(protocol));
    return url;
}

bool isWebUrl(const QUrl& url)
{
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"http" || url.scheme() == u"https");
}

Result<QString> attachmentUrl(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{QCoreApplication::translate("Client", "Cannot read %1: %2").arg(path, file.errorString())};
    const QByteArray content = file.read(maxAttachmentBytes + 1);
    if (content.size() > maxAttachmentBytes) {
        return Error{
            QCoreApplication::translate("Client", "%1 is over %2. Put it on a web server and attach its address.")
                .arg(QFileInfo(path).fileName(), QLocale().formattedDataSize(maxAttachmentBytes, 0))};
    }
    const QString type = QMimeDatabase().mimeTypeForFileNameAndData(path, content).name();
    return QString("data:%1;base64,%2").arg(type, QLatin1String(content.toBase64()));
}

QString attachmentName(const QString& url)
{
    constexpr qsizetype longest = 120;
    constexpr QStringView dataScheme = u"data:";
    if (!url.startsWith(dataScheme))
        return url.size() > longest ? url.left(longest) + u'…' : url;
    const QString type = url.mid(dataScheme.size(), longest).section(',', 0, 0).section(';', 0, 0);
    return QCoreApplication::translate("Client", "Inline file (%1)").arg(type.isEmpty() ? "text/plain" : type);
}

} // namespace drawbridge::client
