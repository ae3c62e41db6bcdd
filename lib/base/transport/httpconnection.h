#pragma once

#include "lib/base/transport/httpparser.h"
#include "lib/base/transport/listener.h"
#include "lib/base/transport/socketlink.h"

#include <QBasicTimer>
#include <QElapsedTimer>

namespace drawbridge::transport {

/// An accepted socket for as long as it speaks HTTP: it reads one request at a time, offers it to the listener's
/// handlers, and writes the answer. It is the listener's child, and destroys itself when it is done.
class HttpConnection : public QObject
{
    Q_OBJECT
public:
    HttpConnection(QTcpSocket* socket, Listener& listener);
    ~HttpConnection() override;

    void begin(int status, Headers headers);
    /// False when too much of other answers is unsent for that many bytes to be written.
    bool makeRoomFor(qsizetype bytes);
    void write(QByteArrayView bytes);
    void end();
    void respondText(int status, const QString& text, Headers headers = {});
    bool isAnswering() const { return m_state == State::Answering; }
    bool isCongested() const { return m_stream && m_stream->isCongested(); }
    /// Whether its request has made no progress for that long.
    bool hasWaited(std::chrono::milliseconds span) const { return m_sinceProgress.elapsed() >= span.count(); }
    /// Writes what it holds, and hangs up.
    void cut();

    /// Gives the socket away, for a WebSocket.
    std::unique_ptr<Stream> takeStream();
    LinkLimits linkLimits() const;

signals:
    void drained();
    void lost();

private:
    enum class State { Reading, Offered, Answering };
    enum class Framing { NoBody, Plain, Chunked };

    void awaitRequest();
    void noteProgress();
    void stopWaiting();
    void onReadable();
    void readRequest();
    void offer();
    void offerUpgrade(const HttpHead& head, QUrl url);
    void rejectFor(HttpParser::Fault fault);
    void reject(int status, const QString& text, Headers headers = {});
    void timerEvent(QTimerEvent*) override;

    Listener& m_listener;
    /// Null once the connection has ended.
    std::unique_ptr<Stream> m_stream;
    State m_state = State::Reading;
    QBasicTimer m_patience;
    QElapsedTimer m_sinceProgress;
    /// Its place among the listener's connections that have no whole request yet.
    std::optional<std::list<HttpConnection*>::iterator> m_waiting;

    std::optional<HttpParser> m_parser;
    /// How much of the present request the parser has taken.
    qsizetype m_parsedBytes = 0;
    Allowance::Share m_arriving{m_listener.m_arrivingRequests};
    Framing m_framing = Framing::NoBody;
    bool m_keepAlive = false;
};

} // namespace drawbridge::transport
