#pragma once

#include "lib/base/core/postedcall.h"
#include "lib/base/transport/allowance.h"

#include <QObject>
#include <functional>
#include <memory>
#include <optional>

class QTcpSocket;

namespace drawbridge::transport {

/// A body or a message must grow by this much to count as progress. Otherwise a client could hold our memory for days
/// by sending a byte at a time.
constexpr qsizetype strideBytes = 16 << 10;

/// The bytes of one TCP or TLS socket, with backpressure both ways and one write for each pass of the event loop.
/// Its signals come from the event loop and never from inside the socket's, so it may be destroyed at any time.
class Stream : public QObject
{
    Q_OBJECT
public:
    /// Takes the socket over, with all that has arrived on it.
    explicit Stream(QTcpSocket* socket);
    /// Writes what the system takes at once, and drops the connection.
    ~Stream() override;

    /// After writing to it directly, call flush().
    QTcpSocket& socket() const { return *m_socket; }

    /// What has arrived. The peer is held back for as long as this is not called.
    QByteArray read();
    /// Puts bytes back, for the next read(). While they are over 64 KiB, that gives nothing new.
    void unread(const QByteArray& bytes) { m_input.prepend(bytes); }
    /// True once the connection has ended. There may still be something to read.
    bool isLost() const { return m_lost; }
    /// Asks for readable().
    void wake();

    /// Where to append what is to be written.
    QByteArray& output()
    {
        if (!m_isAboutToWrite && !m_placeAmongWriters)
            joinWriters();
        return m_output;
    }
    /// Holds that much of the allowance until the backlog has gone. False when the others have left less.
    bool reserve(const Allowance& allowance, qsizetype bytes) { return m_reserved.emplace(allowance).hold(bytes); }
    void flush();
    /// Bytes that the system has not taken yet.
    qsizetype backlog() const { return m_output.size() + m_socketBacklog; }
    void awaitWritten() { m_writtenAwaited = true; }
    /// Whether some stream of this thread holds bytes that the system would not take.
    static bool isAnyBehind();
    /// Once this has said yes, drained() follows.
    bool isCongested() const;

signals:
    /// There is something to read, or the connection has ended, or wake() was called.
    void readable();
    void drained();
    /// The backlog has gone to nothing, after awaitWritten().
    void written();

private:
    class Writers;

    void joinWriters();
    void writeOutput();
    void emptyOutput();
    void measureSocketBacklog();
    void schedule();
    void service();
    void writeAndTell();
    void setSocketBacklog(qsizetype bytes);
    void lose();

    QTcpSocket* m_socket;
    /// Of a plain socket. Nothing for TLS, which only Qt can write.
    std::optional<qintptr> m_descriptor;
    QByteArray m_input;
    QByteArray m_output;
    /// For the Footprint, as the next write is likely to be as long.
    qsizetype m_lastOutputBytes = 0;
    /// What Qt's socket held after the last flush.
    qsizetype m_socketBacklog = 0;
    std::optional<Allowance::Share> m_reserved;
    PostedCall m_service{this, [this] { service(); }};
    /// True while service() has yet to finish its write, which takes along whatever is appended meanwhile.
    bool m_isAboutToWrite = false;
    /// Its place among the writers, while it waits there.
    Stream** m_placeAmongWriters = nullptr;
    /// readable() is to be emitted.
    bool m_woken = false;
    bool m_lost = false;
    mutable bool m_drainAwaited = false;
    bool m_writtenAwaited = false;
};

/// Keeps a stream that nobody needs any more until it has written what it holds, and then hangs up. With `isLast`,
/// which is shown all further input, it also waits up to 2 s for the peer's last word: hanging up on unread input
/// resets the connection, and the peer would never see why it was closed.
void linger(std::unique_ptr<Stream> stream, std::function<bool(const QByteArray&)> isLast = {});

} // namespace drawbridge::transport
