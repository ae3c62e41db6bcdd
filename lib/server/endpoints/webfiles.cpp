#include "lib/server/endpoints/webfiles.h"

#include "lib/model/workspace/workspace.h"
#include "lib/protocol/operators/invitation.h"
#include "lib/server/endpoints/httpcall.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QResource>

namespace drawbridge::server {
namespace {

struct WebFile {
    QByteArray type;
    QByteArray plain;
    QByteArray gzipped;
    /// In its quotes. It is sent as a weak tag, because it stands for both encodings.
    QByteArray tag;
};

QHash<QString, WebFile> readWebFiles()
{
    const QHash<QString, QByteArray> types{{"js", "text/javascript"}, {"css", "text/css"}, {"html", "text/html"}};
    QHash<QString, WebFile> files;
    for (const QFileInfo& file : QDir(":/web").entryInfoList({"*.js", "*.css", "*.html"})) {
        const QByteArray plain = QResource(file.filePath()).uncompressedData();
        const QByteArray digest = QCryptographicHash::hash(plain, QCryptographicHash::Sha256).left(12).toHex();
        files[file.fileName()] = {.type = types[file.suffix()] + "; charset=utf-8",
                                  .plain = plain,
                                  .gzipped = QResource(file.filePath() + ".gz").uncompressedData(),
                                  .tag = '"' + digest + '"'};
    }
    return files;
}

bool acceptsGzip(const transport::Headers& request)
{
    return std::ranges::any_of(transport::headerItems(request, "Accept-Encoding"), [](const QByteArray& item) {
        const QList<QByteArray> parts = item.toLower().split(';');
        const bool isRefused = parts.size() > 1 && parts[1].split('=').last().toDouble() == 0;
        return parts[0].trimmed() == "gzip" && !isRefused;
    });
}

bool hasCurrentCopy(const transport::Headers& request, const WebFile& file)
{
    return std::ranges::any_of(transport::headerItems(request, "If-None-Match"),
                               [&](const QByteArray& tag) { return tag == "*" || tag.endsWith(file.tag); });
}

/// The desk holds an operator's token and decides with one tap, so it runs only its own script, and in no frame.
transport::Headers guardsOfTheDesk()
{
    return {{"Content-Security-Policy",
             "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; connect-src 'self'; "
             "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
             "trusted-types desk-worker"},
            {"X-Frame-Options", "DENY"},
            {"Cross-Origin-Opener-Policy", "same-origin"},
            {"Referrer-Policy", "no-referrer"}};
}

transport::Headers headersFor(const QString& name, const WebFile& file)
{
    transport::Headers headers{{"Content-Type", file.type},
                               {"X-Content-Type-Options", "nosniff"},
                               {"ETag", "W/" + file.tag},
                               {"Cache-Control", "no-cache"},
                               {"Vary", "Accept-Encoding"}};
    if (name.startsWith(u"desk")) {
        headers += guardsOfTheDesk();
    } else if (file.type.startsWith("text/html")) {
        headers.emplaceBack("Content-Security-Policy", "default-src 'self'; img-src data:; base-uri 'none'; "
                                                       "frame-ancestors 'none'; require-trusted-types-for 'script'");
    } else {
        // Any site may load the widget, also with `integrity` or from a cross-origin isolated page.
        headers.emplaceBack("Access-Control-Allow-Origin", "*");
        headers.emplaceBack("Cross-Origin-Resource-Policy", "cross-origin");
    }
    return headers;
}

} // namespace

std::optional<QString> webFileAt(const QString& path, const workspace::Workspace& workspace)
{
    if (path == u"/")
        return workspace.isDemo() ? "demo.html" : "home.html";
    if (path == QLatin1String(operators::webDeskPath))
        return "desk.html";
    if (QStringList{"/widget.js", "/home.css", "/desk.js", "/desk.css", "/desk-worker.js"}.contains(path))
        return path.mid(1);
    if (!workspace.isDemo())
        return std::nullopt;
    if (path == u"/shop")
        return "shop.html";
    if (path == u"/shop.js" || path == u"/shop.css")
        return path.mid(1);
    return std::nullopt;
}

void answerWithWebFile(HttpCall* call, const QString& name)
{
    if (!call->expectMethod({"GET", "HEAD"}))
        return;
    static const QHash<QString, WebFile> files = readWebFiles();
    const WebFile file = files[name];
    const transport::Headers& request = call->request().headers;
    transport::Headers headers = headersFor(name, file);
    if (hasCurrentCopy(request, file)) {
        call->exchange().begin(304, headers);
        call->exchange().end();
    } else if (acceptsGzip(request)) {
        headers.emplaceBack("Content-Encoding", "gzip");
        call->exchange().respond(200, headers, file.gzipped);
    } else {
        call->exchange().respond(200, headers, file.plain);
    }
    call->deleteLater();
}

} // namespace drawbridge::server
