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
    quint16 peerPort = 0;
};

/// One plain HTTP request, read to its end, and the means to answer it: with respond(), or with begin(), write() and
/// end(). Framing and Connection headers are added here, and a HEAD request gets no body.
/// It may be destroyed at any time: what was written still goes out, an unanswered request gets 500, and a stream
/// that was not ended is cut. Signals come from the event loop, never from inside a call.
/// The calls are virtual so that the tap can stand between a request and whoever answers it.
class HttpExchange : public QObject
{
    Q_OBJECT
public:
    /// With no connection, the answer goes nowhere.
    explicit HttpExchange(HttpRequest request, HttpConnection* connection = nullptr);
    ~HttpExchange() override;

    const HttpRequest& request() const { return m_request; }

    virtual void respond(int status, Headers headers = {}, QByteArrayView body = {});
    /// Answers with a sentence, in English, as text/plain.
    virtual void respondText(int status, const QString& text);

    /// The body is chunked, unless `headers` holds its Content-Length.
    virtual void begin(int status, const Headers& headers);
    /// All that is written in a pass of the event loop goes out together.
    virtual void write(QByteArrayView bytes);
    /// Writes one whole record of an event stream. Its `data` comes along, which spares the tap reading it back.
    virtual void writeEvent(QByteArrayView record, QByteArrayView data);
    virtual void end();
    /// Hangs up once what was written has gone out, with the answer unfinished or not begun.
    virtual void cut();
    /// True while so much is waiting to be written that the sender should wait for drained().
    virtual bool isCongested() const;

    /// Tells whoever records the request which conversation it has begun, since a refusal would not say.
    virtual void nameConversation(const QString& /*id*/) {}

signals:
    void drained();
    /// The peer went away before the answer had ended. Later calls do nothing.
    void abandoned();

private:
    HttpConnection* release();

    HttpRequest m_request;
    /// Null once the answer has ended, or the connection is gone.
    HttpConnection* m_connection;
};

} // namespace drawbridge::transport
