#pragma once

#include "lib/base/transport/headers.h"

#include <QHostAddress>
#include <QObject>
#include <QPointer>
#include <QUrl>

namespace drawbridge::transport {

class HttpConnection;

struct HttpRequest {
    QByteArray method;
    /// Path and query, exactly as sent.
    QByteArray target;
    /// With http:// or https://, host, path and query.
    QUrl url;
    Headers headers;
    QByteArray body;
    QHostAddress peerAddress;
};

/// One plain HTTP request, read to its end, and the means to answer it: with respond(), or with begin(), write() and
/// end(). Framing and Connection headers are added here, and a HEAD request gets no body.
/// It may be destroyed at any time: what was written still goes out, an unanswered request gets 500, and a stream
/// that was not ended is cut. Signals come from the event loop, never from inside a call.
class HttpExchange : public QObject
{
    Q_OBJECT
public:
    HttpExchange(HttpRequest request, HttpConnection* connection);
    ~HttpExchange() override;

    const HttpRequest& request() const { return m_request; }

    void respond(int status, Headers headers = {}, QByteArrayView body = {});
    /// Answers with a sentence, in English, as text/plain.
    void respondText(int status, const QString& text);

    /// The body is chunked, unless `headers` holds its Content-Length.
    void begin(int status, const Headers& headers);
    /// All that is written in a pass of the event loop goes out together.
    void write(QByteArrayView bytes);
    void end();
    /// True while so much is waiting to be written that the sender should wait for drained().
    bool isCongested() const;

signals:
    void drained();
    /// The peer went away before the answer had ended. Later calls do nothing.
    void abandoned();

private:
    HttpConnection* release();

    HttpRequest m_request;
    QPointer<HttpConnection> m_connection;
};

} // namespace drawbridge::transport
