#include "engine/files.h"

#include <QCoreApplication>
#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace drawbridge::engine {
namespace {

struct FileWords {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

Failure refusalOf(const QUrl& url, const QStringList& hosts)
{
    if (url.scheme() != u"http" && url.scheme() != u"https")
        return Error{FileWords::tr("Only data:, http: and https: addresses can be read.")};
    const QString withPort = url.host() + ':' + QString::number(url.port(url.scheme() == u"http" ? 80 : 443));
    if (!hosts.contains(url.host(), Qt::CaseInsensitive) && !hosts.contains(withPort, Qt::CaseInsensitive))
        return Error{FileWords::tr("The host %1 is not in session.file_hosts.").arg(url.host())};
    return {};
}

/// Qt's own reader accepts an address with no comma, and skips whatever is not base64.
Result<store::Attachment> readDataUrl(const QString& url)
{
    const qsizetype comma = url.indexOf(',');
    if (comma < 0)
        return Error{FileWords::tr("This is not a valid data: address.")};
    const QStringList header = url.first(comma).section(':', 1).toLower().remove(' ').split(';');
    QByteArray content = QByteArray::fromPercentEncoding(url.sliced(comma + 1).toUtf8());
    if (header.last() == u"base64") {
        const auto decoded = QByteArray::fromBase64Encoding(content.simplified().replace(' ', ""),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            return Error{FileWords::tr("This is not a valid data: address.")};
        content = *decoded;
    }
    return store::Attachment{
        {}, {}, header.first().contains('/') ? header.first() : "text/plain", QString::fromLatin1(content.toBase64())};
}

} // namespace

void fetchFile(const QString& text, const QStringList& hosts, const QList<store::Attachment>& alreadyRead,
               QObject* context, std::function<void(const Result<store::Attachment>&)> done)
{
    // These are bounded together by the size of the frame that brought them.
    if (text.startsWith(u"data:", Qt::CaseInsensitive))
        return done(readDataUrl(text));
    const QUrl url(text);
    if (const Failure refusal = refusalOf(url, hosts))
        return done(*refusal);
    qint64 room = maxFileBytesPerMessage;
    for (const store::Attachment& file : alreadyRead)
        room -= file.base64.size() / 4 * 3;
    room = std::min(room, maxFileBytes);

    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::UserVerifiedRedirectPolicy);
    request.setMaximumRedirectsAllowed(5);
    request.setTransferTimeout(30'000);
    auto* network = new QNetworkAccessManager(context);
    QNetworkReply* reply = network->get(request);
    const auto end = [network, reply, done = std::move(done)](const Result<store::Attachment>& result) {
        reply->disconnect(network);
        reply->abort();
        network->deleteLater();
        done(result);
    };
    const Error tooLarge{FileWords::tr("A file may have 20 MiB, and the files of one message 40 MiB.")};
    QObject::connect(reply, &QNetworkReply::redirected, network, [=](const QUrl& next) {
        const Failure refusal = refusalOf(next, hosts);
        refusal ? end(*refusal) : emit reply->redirectAllowed();
    });
    QObject::connect(reply, &QNetworkReply::readyRead, network, [=] {
        if (std::max(reply->bytesAvailable(), reply->header(QNetworkRequest::ContentLengthHeader).toLongLong()) > room)
            end(tooLarge);
    });
    QObject::connect(reply, &QNetworkReply::finished, network, [=] {
        if (reply->error() != QNetworkReply::NoError)
            return end(Error{reply->errorString()});
        const QString type =
            reply->header(QNetworkRequest::ContentTypeHeader).toString().section(';', 0, 0).trimmed().toLower();
        end(store::Attachment{text, url.fileName(), type, QString::fromLatin1(reply->readAll().toBase64())});
    });
}

} // namespace drawbridge::engine
