#include "lib/server/engine/files.h"

#include "lib/base/http/transfer.h"

#include <QCoreApplication>
#include <QMimeDatabase>
#include <QRegularExpression>
#include <QStringDecoder>

namespace drawbridge::engine {
namespace {

struct FileWords {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

Result<void> checkFileHost(const QUrl& url, const QStringList& hosts)
{
    if (url.scheme() != u"http" && url.scheme() != u"https")
        return Error{FileWords::tr("Only data:, http: and https: addresses can be read.")};
    const QString withPort = url.host() + ':' + QString::number(url.port(url.scheme() == u"http" ? 80 : 443));
    if (!hosts.contains(url.host(), Qt::CaseInsensitive) && !hosts.contains(withPort, Qt::CaseInsensitive))
        return Error{FileWords::tr("The host %1 is not in session.file_hosts.").arg(url.host())};
    return {};
}

/// A byte order mark counts for more than the declared charset, as in a browser. With neither, the text is UTF-8.
QStringDecoder decoderFor(const QString& contentType, const QByteArray& content)
{
    constexpr auto wholeText = QStringDecoder::Flag::Stateless;
    if (const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(content))
        return QStringDecoder(*marked, wholeText);
    static const QRegularExpression charset(R"(;\s*charset\s*=\s*"?([\w.:-]+))",
                                            QRegularExpression::CaseInsensitiveOption);
    const QByteArray name = charset.match(contentType).captured(1).toLatin1();
    if (!name.isEmpty()) {
        QStringDecoder declared(name.constData(), wholeText);
        if (declared.isValid())
            return declared;
    }
    return QStringDecoder(QStringDecoder::Utf8, wholeText);
}

/// Files are often named for another type than they have, and a model's API refuses the whole request for that.
QString trueTypeOf(const QString& declaredType, const QByteArray& content)
{
    const bool isDeclaredBinary = declaredType.isEmpty() || declaredType.startsWith(u"image/") ||
                                  declaredType.endsWith(u"/pdf") || declaredType.endsWith(u"/octet-stream");
    if (!isDeclaredBinary)
        return declaredType;
    // Further in, a file may quote another type's mark, as a photo's comment may.
    constexpr qsizetype bytesOfAMark = 16;
    const QMimeType seen = QMimeDatabase().mimeTypeForData(content.left(bytesOfAMark));
    const bool isRecognised = !seen.isDefault() && seen.name() != u"text/plain" && !content.isEmpty();
    return isRecognised ? seen.name() : declaredType;
}

/// Gives `file` its type and content, in a form that a model can be given.
Result<store::Attachment> withContent(store::Attachment file, const QString& contentType, QByteArray content)
{
    QString declaredType = contentType.section(';', 0, 0).trimmed().toLower();
    // This misspelling is common.
    if (declaredType == u"image/jpg")
        declaredType = "image/jpeg";
    file.mimeType = trueTypeOf(declaredType, content);
    if (isImageOrPdf(declaredType) && !isImageOrPdf(file.mimeType))
        return Error{FileWords::tr("The file is called %1, but it is %2.").arg(declaredType, file.mimeType)};
    if (!isImageOrPdf(file.mimeType)) {
        const std::optional<QString> text = textOfFile(contentType, content);
        if (!text)
            return Error{FileWords::tr("A model can be given PNG, JPEG, GIF, WebP, PDF, and text that is UTF-8 or "
                                       "names its charset. This file is none of those.")};
        content = text->toUtf8();
    } else if (content.isEmpty()) {
        return Error{FileWords::tr("The file is empty.")};
    }
    file.base64 = QString::fromLatin1(content.toBase64());
    return file;
}

/// Qt's own reader accepts an address with no comma, and skips whatever is not base64.
Result<store::Attachment> readDataUrl(const QString& url)
{
    const qsizetype comma = url.indexOf(',');
    if (comma < 0)
        return Error{FileWords::tr("This is not a valid data: address.")};
    QStringList header = url.first(comma).section(':', 1).toLower().remove(' ').split(';');
    QByteArray content = QByteArray::fromPercentEncoding(url.sliced(comma + 1).toUtf8());
    if (header.last() == u"base64") {
        const auto decoded = QByteArray::fromBase64Encoding(content.simplified().replace(' ', ""),
                                                            QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            return Error{FileWords::tr("This is not a valid data: address.")};
        content = *decoded;
    }
    if (!header.first().contains('/'))
        header.prepend("text/plain");
    return withContent({}, header.join(';'), content);
}

constexpr int mostRedirects = 5;
constexpr Millis timeForAFile{60'000};

/// What stays the same from one redirect to the next.
struct Fetch {
    /// With the address as the client gave it.
    store::Attachment file;
    QStringList hosts;
    /// The most bytes that the file may have.
    qint64 room;
    QObject* context;
    std::function<void(const Result<store::Attachment>&)> done;
};

/// Each redirect's host is checked as the first was.
void fetchFrom(const QUrl& url, const Fetch& fetch, int redirectsLeft)
{
    if (const Result<void> allowed = checkFileHost(url, fetch.hosts); !allowed)
        return fetch.done(allowed.error());
    const http::Request request{
        .url = url, .timeLimit = timeForAFile, .maxAnswerBytes = fetch.room, .mayBeRepeated = true};
    http::fetch(request, fetch.context, [=](const Result<http::Answer, http::Failure>& answer) {
        if (!answer && answer.error().kind == http::Failure::Kind::TooLarge)
            return fetch.done(Error{FileWords::tr("A file may have 20 MiB, and the files of one message 40 MiB.")});
        if (!answer)
            return fetch.done(Error{answer.error().message});
        if (answer->isSuccess()) {
            const QString contentType = transport::header(answer->headers, "Content-Type").value_or("");
            return fetch.done(withContent(fetch.file, contentType, answer->body));
        }
        const std::optional<QByteArray> location = transport::header(answer->headers, "Location");
        const bool isRedirect = location && answer->status / 100 == 3;
        if (!isRedirect)
            return fetch.done(Error{FileWords::tr("Its server answered HTTP %1.").arg(answer->status)});
        if (redirectsLeft == 0)
            return fetch.done(Error{FileWords::tr("It redirects more than 5 times.")});
        fetchFrom(url.resolved(QUrl::fromEncoded(*location)), fetch, redirectsLeft - 1);
    });
}

} // namespace

bool isImageOrPdf(const QString& mimeType)
{
    static const QStringList types{"image/png", "image/jpeg", "image/gif", "image/webp", "application/pdf"};
    return types.contains(mimeType);
}

std::optional<QString> textOfFile(const QString& contentType, const QByteArray& content)
{
    QStringDecoder decoder = decoderFor(contentType, content);
    const QString text = decoder.decode(content);
    if (decoder.hasError() || text.contains(QChar::Null))
        return std::nullopt;
    return text;
}

void fetchFile(const QString& url, const QStringList& hosts, const QList<store::Attachment>& alreadyRead,
               QObject* context, std::function<void(const Result<store::Attachment>&)> done)
{
    // These are bounded together by the size of the frame that brought them.
    if (url.startsWith(u"data:", Qt::CaseInsensitive))
        return done(readDataUrl(url));
    qint64 room = maxFileBytesPerMessage;
    for (const store::Attachment& file : alreadyRead)
        room -= file.base64.size() / 4 * 3;
    const store::Attachment file{.url = url, .name = QUrl(url).fileName()};
    fetchFrom(QUrl(url), {file, hosts, std::min(room, maxFileBytes), context, std::move(done)}, mostRedirects);
}

} // namespace drawbridge::engine
