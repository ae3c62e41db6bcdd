#pragma once

// WebSocket peers on real loopback sockets. A test that includes this links `transport`.
// Each wait runs the event loop; one that gets nothing in time fails the test and gives an empty value.

#include "lib/base/transport/dialer.h"
#include "lib/base/transport/listener.h"
#include "tests/support/testing.h"

#include <QTimer>
#include <deque>

namespace drawbridge::testing {

/// Runs the event loop until `done` holds. Fails the test, naming `what`, when that takes over 15 s.
inline bool waitFor(const std::function<bool()>& done, const char* what)
{
    QTimer wake;
    wake.start(5);
    const QDeadlineTimer deadline(15'000);
    while (!done()) {
        if (deadline.hasExpired())
            return QTest::qVerify(false, what, "it did not come in time", __FILE__, __LINE__);
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

/// One end of a WebSocket, with what it receives as a queue.
class Peer
{
public:
    explicit Peer(std::unique_ptr<transport::Link> link) : m_link(std::move(link))
    {
        QObject::connect(m_link.get(), &transport::Link::received, m_link.get(), [this](const QByteArray& message) {
            m_messages.append(message);
            if (onFrame)
                onFrame(parsed(message));
        });
        QObject::connect(m_link.get(), &transport::Link::closed, m_link.get(),
                         [this](const transport::Closure& closure) { m_closure = closure; });
    }
    Q_DISABLE_COPY_MOVE(Peer)

    /// Sees each frame as it arrives, to answer it; the frame is queued as well.
    std::function<void(const Json&)> onFrame;

    transport::Link& link() { return *m_link; }
    void send(const Json& frame) { m_link->send(frame.compact()); }
    /// JSON in which ' stands for ".
    void send(const char* frame) { send(json(frame)); }

    /// Every message so far, read or not, as it was on the wire.
    const QList<QByteArray>& messages() const { return m_messages; }
    qsizetype unread() const { return m_messages.size() - m_read; }

    QByteArray nextMessage()
    {
        const bool came = waitFor([this] { return unread() > 0 || m_closure; }, "a frame") &&
                          QTest::qVerify(unread() > 0, "a frame", "the connection closed", __FILE__, __LINE__);
        return came ? m_messages.at(m_read++) : QByteArray();
    }
    /// A message that is not JSON comes as a string.
    Json next() { return parsed(nextMessage()); }

    /// The frames up to and including the first of that type, or that starts a block of that type.
    QList<Json> until(const QString& type)
    {
        QList<Json> frames;
        do {
            frames.append(next());
        } while (frames.last()["type"].string() != type && frames.last()["content_block"]["type"].string() != type &&
                 !QTest::currentTestFailed());
        return frames;
    }
    /// The last of until().
    Json take(const QString& type) { return until(type).last(); }

    bool isOpen() const { return !m_closure; }
    /// Waits for the connection to end.
    transport::Closure closure()
    {
        waitFor([this] { return !isOpen(); }, "the close");
        return m_closure.value_or(transport::Closure{0});
    }
    int closeCode() { return closure().code; }

private:
    static Json parsed(const QByteArray& message)
    {
        const Result<Json> frame = Json::parse(message);
        return frame ? *frame : Json(QString::fromUtf8(message));
    }

    QList<QByteArray> m_messages;
    qsizetype m_read = 0;
    std::optional<transport::Closure> m_closure;
    std::unique_ptr<transport::Link> m_link;
};

/// Dials and waits for the outcome.
inline transport::Dialed dialed(transport::Dialer& dialer, const transport::DialRequest& request)
{
    std::optional<transport::Dialed> outcome;
    QObject context;
    dialer.dial(request, &context, [&](transport::Dialed result) { outcome = std::move(result); });
    if (!waitFor([&] { return outcome.has_value(); }, "the connection"))
        return transport::DialError{"no outcome"};
    return std::move(*outcome);
}

/// A connected client, as in `connectTo({url})` or `connectTo({url, "http://localhost:3000"})`.
inline std::unique_ptr<Peer> connectTo(const transport::DialRequest& request)
{
    transport::DirectDialer dialer;
    transport::Dialed link = dialed(dialer, request);
    if (!link)
        qFatal("%s", qPrintable(link.error().message));
    return std::make_unique<Peer>(std::move(*link));
}

/// A server on a free port that accepts every WebSocket, with the last subprotocol offered, and keeps its peers.
class MockServer
{
public:
    explicit MockServer(const transport::ListenOptions& options = {})
    {
        const auto upgrade = [this](std::unique_ptr<transport::Upgrade> offer) {
            const QStringList offered = offer->offeredSubprotocols();
            Peer& peer = m_peers.emplace_back(offer->accept(offered.value(offered.size() - 1)));
            if (onPeer)
                onPeer(peer);
        };
        const auto request = [this](std::unique_ptr<transport::HttpExchange> exchange) {
            m_exchanges.push_back(std::move(exchange));
            if (onRequest)
                onRequest(*m_exchanges.back());
        };
        auto listener = transport::Listener::open(options, {upgrade, request});
        if (!listener)
            qFatal("%s", qPrintable(listener.error().message));
        m_listener = std::move(*listener);
    }
    Q_DISABLE_COPY_MOVE(MockServer)

    /// See each connection and each plain request as it arrives; it is queued as well.
    std::function<void(Peer&)> onPeer;
    std::function<void(transport::HttpExchange&)> onRequest;

    quint16 port() const { return m_listener->serverPort(); }
    QUrl httpUrl(const QString& target = {}) const { return {m_listener->url().toString() + target}; }
    QUrl url(const QString& target = "/ws") const { return {"ws" + httpUrl(target).toString().mid(4)}; }

    qsizetype peerCount() const { return std::ssize(m_peers); }
    Peer& nextPeer()
    {
        if (!waitFor([this] { return m_peersTaken < m_peers.size(); }, "a client"))
            qFatal("no client connected");
        return m_peers[m_peersTaken++];
    }
    transport::HttpExchange& nextRequest()
    {
        if (!waitFor([this] { return m_exchangesTaken < m_exchanges.size(); }, "a request"))
            qFatal("no request came");
        return *m_exchanges[m_exchangesTaken++];
    }

private:
    std::unique_ptr<transport::Listener> m_listener;
    std::deque<Peer> m_peers;
    std::vector<std::unique_ptr<transport::HttpExchange>> m_exchanges;
    size_t m_peersTaken = 0;
    size_t m_exchangesTaken = 0;
};

} // namespace drawbridge::testing
