#pragma once

#include "lib/base/transport/closecode.h"
#include "lib/base/transport/headers.h"

#include <QHostAddress>
#include <QObject>
#include <QUrl>
#include <optional>

namespace drawbridge::transport {

/// The most that a server takes from a client in one message; more closes the link with 1009.
constexpr qsizetype maxClientMessageBytes = 4 << 20;
/// The same for a server's messages, and for both directions of a proxy.
constexpr qsizetype maxRelayedMessageBytes = 128 << 20;

enum class LinkEnd { Client, Server };

/// The request that opened a connection.
struct Handshake {
    /// With ws:// or wss://, host, path and query.
    QUrl url;
    Headers headers;
    /// Absent when there was no Origin header, as from anything but a browser.
    std::optional<QString> origin;
    QString subprotocol;
    QHostAddress peerAddress;
    quint16 peerPort = 0;
    /// Those of the server's 101, on a link that was dialed.
    Headers answerHeaders;
    /// Path and query exactly as on the wire, which a QUrl cannot hold: it turns %41 into A.
    QByteArray target;
    /// Set when the link stands for one HTTP request, whose `url` then has http:// or https://. The client's one
    /// message is the body, and the server's are its events, or its JSON answer.
    QByteArray method;
    /// Of that request's answer, whose fields are `answerHeaders`; 0 until it has begun.
    int status = 0;
};

enum class Payload { Text, Binary };

struct Closure {
    int code = closecode::lost;
    QString reason;
    bool byPeer = false;
};

/// One open WebSocket connection, seen from either end. Signals come from the event loop, never from inside a call.
/// Destroying a link is safe at any time except inside its own signals; one that was closed still sends what it holds.
class Link : public QObject
{
    Q_OBJECT
public:
    using QObject::QObject;

    virtual const Handshake& handshake() const = 0;

    /// Queues one message. All that is queued in a pass of the event loop goes out in one write.
    virtual void send(QByteArrayView message, Payload payload = Payload::Text) = 0;
    /// The same for a message of an HTTP answer, which goes out as the bytes of `carrier`.
    virtual void sendCarried(QByteArrayView message, QByteArrayView /*carrier*/) { send(message); }
    /// Sends a WebSocket ping.
    virtual void ping() = 0;
    /// Sends what is queued and then a close frame. No message is received after this.
    /// Any Closure can be passed on: `none` sends a close frame without a code, and `lost` hangs up without one.
    virtual void close(int code, const QString& reason = {}) = 0;
    /// Drops the connection with no close frame.
    virtual void abort() = 0;

    /// While false, no message is received and the peer is held back. closed() never overtakes a message.
    virtual void setReading(bool reading) = 0;
    /// True while so much is waiting to be written that the sender should wait for drained().
    virtual bool isCongested() const = 0;

signals:
    /// One whole message; text is valid UTF-8.
    void received(const QByteArray& message, drawbridge::transport::Payload payload);
    void drained();
    /// A breakpoint holds, or has let go of, a frame of this connection. Our own deadlines on it wait meanwhile.
    void heldChanged(bool held);
    /// Comes exactly once, whoever ended the connection.
    void closed(const drawbridge::transport::Closure& closure);
};

} // namespace drawbridge::transport
