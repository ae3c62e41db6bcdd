#include "lib/base/transport/upgrade.h"

#include "lib/base/transport/httpconnection.h"
#include "lib/base/transport/socketlink.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QTcpSocket>
#include <QWebSocket>
#include <QWebSocketServer>

namespace drawbridge::transport {
namespace {

/// Takes a socket away from the QWebSocket that did its handshake, whose frame reader drops text that is fragmented
/// inside a character, hides a lost link and rewrites close codes. The QWebSocket stays, idle, as the socket's child.
/// This leans on how Qt wires the two, and aborts the program if that has changed.
void takeFromQt(QWebSocket& webSocket, QTcpSocket& socket)
{
    if (!QObject::disconnect(&socket, &QIODevice::readyRead, &webSocket, nullptr))
        qFatal("QWebSocket of Qt %s does not read its socket in the way that Drawbridge expects", qVersion());
    QCoreApplication::removePostedEvents(&webSocket, QEvent::MetaCall);
    // Destroyed before its socket, a QWebSocket would write a close frame of its own.
    socket.setParent(nullptr);
    webSocket.setParent(&socket);
}

/// Has a QWebSocketServer answer the handshake. The request was read already, so the fields that Qt needs are put back
/// on the socket; the rest stay out, since Qt's limits on them are tighter than ours.
bool shakeHands(Stream& stream, const Handshake& handshake)
{
    Headers headers{{"Host", "localhost"},
                    {"Upgrade", "websocket"},
                    {"Connection", "Upgrade"},
                    {"Sec-WebSocket-Version", "13"},
                    {"Sec-WebSocket-Key", header(handshake.headers, "Sec-WebSocket-Key").value_or("")}};
    if (!handshake.subprotocol.isEmpty())
        headers.emplaceBack("Sec-WebSocket-Protocol", handshake.subprotocol.toLatin1());
    QByteArray head = "GET / HTTP/1.1\r\n";
    appendHeaders(head, headers);

    stream.flush();
    if (stream.isLost())
        return false;
    QTcpSocket& socket = stream.socket();
    std::for_each(head.crbegin(), head.crend(), [&](char byte) { socket.ungetChar(byte); });

    // A server of its own for each handshake, because the choice of subprotocol is a setting of the server.
    QWebSocketServer server("Drawbridge", QWebSocketServer::NonSecureMode);
    server.setSupportedSubprotocols({handshake.subprotocol});
    server.handleConnection(&socket);
    QCoreApplication::sendPostedEvents(&server, QEvent::MetaCall);
    QWebSocket* webSocket = server.nextPendingConnection();
    if (!webSocket)
        return false;
    takeFromQt(*webSocket, socket);
    socket.setParent(&stream);
    stream.flush();
    return true;
}

/// QWebSocketServer has no way to add a field to its answer.
void answerWith(Stream& stream, const Handshake& handshake, const Headers& fields)
{
    Headers headers{
        {"Upgrade", "websocket"},
        {"Connection", "Upgrade"},
        {"Sec-WebSocket-Accept", acceptanceOf(header(handshake.headers, "Sec-WebSocket-Key").value_or(""))}};
    if (!handshake.subprotocol.isEmpty())
        headers.emplaceBack("Sec-WebSocket-Protocol", handshake.subprotocol.toLatin1());
    stream.output() += "HTTP/1.1 101 Switching Protocols\r\n";
    appendHeaders(stream.output(), headers + fields);
}

} // namespace

QByteArray acceptanceOf(const QByteArray& key)
{
    return QCryptographicHash::hash(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11", QCryptographicHash::Sha1).toBase64();
}

Upgrade::Upgrade(Handshake handshake, HttpConnection* connection)
    : m_handshake(std::move(handshake)), m_connection(connection)
{}

Upgrade::~Upgrade()
{
    if (m_connection)
        refuse(503, "The server gave up on this connection.");
}

QStringList Upgrade::offeredSubprotocols() const
{
    QStringList names;
    for (const QByteArray& name : headerItems(m_handshake.headers, "Sec-WebSocket-Protocol"))
        names.append(QString::fromLatin1(name));
    return names;
}

std::unique_ptr<Link> Upgrade::accept(const QString& subprotocol, const std::optional<Headers>& relayed)
{
    m_handshake.subprotocol = subprotocol;
    HttpConnection* connection = std::exchange(m_connection, nullptr);
    if (!connection)
        return std::make_unique<SocketLink>(nullptr, m_handshake, LinkEnd::Server);
    std::unique_ptr<Stream> stream = connection->takeStream();
    if (stream && relayed)
        answerWith(*stream, m_handshake, *relayed);
    else if (stream && !shakeHands(*stream, m_handshake))
        stream.reset();
    return std::make_unique<SocketLink>(std::move(stream), m_handshake, LinkEnd::Server, connection->linkLimits());
}

void Upgrade::refuse(int status, const QString& text, const Headers& headers)
{
    if (HttpConnection* connection = std::exchange(m_connection, nullptr))
        connection->respondText(status, text, headers);
}

} // namespace drawbridge::transport
