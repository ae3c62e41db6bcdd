#include "lib/base/transport/stream.h"

#include "lib/base/core/footprint.h"
#include "lib/base/core/systemsockets.h"

#include <QCoreApplication>
#include <QPointer>
#include <QSslSocket>
#include <QThread>
#include <QTimer>
#include <deque>

namespace drawbridge::transport {
namespace {

constexpr qsizetype readAheadBytes = 64 << 10;
constexpr qsizetype congestedBytes = 256 << 10;

/// How many streams of this thread hold bytes that the system would not take.
thread_local int streamsBehind = 0;

/// An object that lasts until this thread ends, or until the application begins to be destroyed, which is as long as a
/// TLS socket can.
QObject* threadKeeper()
{
    thread_local QPointer<QObject> keeper;
    if (keeper)
        return keeper;
    keeper = new QObject;
    if (keeper->thread() == QCoreApplication::instance()->thread())
        qAddPostRoutine([] { delete keeper; });
    else
        QObject::connect(keeper->thread(), &QThread::finished, keeper, &QObject::deleteLater, Qt::DirectConnection);
    return keeper;
}

/// Does the work of linger(), and then destroys itself.
class Linger : public QObject
{
public:
    Linger(std::unique_ptr<Stream> stream, std::function<bool(const QByteArray&)> isLast)
        : QObject(threadKeeper()), m_stream(std::move(stream)), m_isLast(std::move(isLast))
    {
        m_stream->disconnect();
        connect(m_stream.get(), &Stream::readable, this, &Linger::check);
        connect(m_stream.get(), &Stream::written, this, &Linger::check);
        m_stream->awaitWritten();
        m_stream->flush();
        m_stream->wake();
        m_backlog = m_stream->backlog();
        startTimer(tick);
    }

private:
    static constexpr std::chrono::seconds tick{2};
    static constexpr int maxStalledTicks = 15;

    void check()
    {
        const QByteArray input = m_stream->read();
        if (m_isLast && m_isLast(input))
            m_isLast = nullptr;
        if (m_stream->isLost() || (!m_isLast && m_stream->backlog() == 0))
            hangUp();
    }

    void timerEvent(QTimerEvent*) override
    {
        const bool hadWrittenAll = m_backlog == 0;
        const bool isStalled = m_stream->backlog() == m_backlog;
        m_backlog = m_stream->backlog();
        m_stalledTicks = isStalled ? m_stalledTicks + 1 : 0;
        if (hadWrittenAll || m_stalledTicks == maxStalledTicks)
            hangUp();
    }

    void hangUp()
    {
        m_stream->socket().disconnectFromHost();
        delete this;
    }

    std::unique_ptr<Stream> m_stream;
    std::function<bool(const QByteArray&)> m_isLast;
    qsizetype m_backlog = 0;
    int m_stalledTicks = 0;
};

} // namespace

/// The streams of one thread that have something to write. One event serves them all.
class Stream::Writers : public QObject
{
public:
    static Writers& ofThisThread()
    {
        thread_local QPointer<Writers> writers;
        if (!writers)
            writers = new Writers(threadKeeper());
        return *writers;
    }

    /// Gives its place, which the stream must set to null if it is destroyed first.
    Stream** add(Stream& stream)
    {
        m_serveSoon.post();
        return &m_streams.emplace_back(&stream);
    }

    ~Writers() override
    {
        while (!m_streams.empty())
            takeFirst();
    }

private:
    using QObject::QObject;

    Stream* takeFirst()
    {
        Stream* stream = m_streams.front();
        m_streams.pop_front();
        if (stream)
            stream->m_placeAmongWriters = nullptr;
        return stream;
    }

    void serve()
    {
        // Those that join meanwhile wait for the next pass.
        for (size_t left = m_streams.size(); left > 0 && !m_streams.empty(); --left) {
            if (Stream* stream = takeFirst())
                stream->writeAndTell();
        }
    }

    std::deque<Stream*> m_streams;
    PostedCall m_serveSoon{this, [this] { serve(); }};
};

Stream::Stream(QTcpSocket* socket) : m_socket(socket), m_input(socket->isReadable() ? socket->readAll() : QByteArray())
{
    socket->setParent(this);
    socket->setReadBufferSize(readAheadBytes);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    connect(socket, &QIODevice::readyRead, this, &Stream::wake);
    connect(socket, &QIODevice::bytesWritten, this, &Stream::schedule);
    if (auto* secure = qobject_cast<QSslSocket*>(socket))
        connect(secure, &QSslSocket::encryptedBytesWritten, this, &Stream::schedule);
    else
        m_descriptor = socket->socketDescriptor();
    connect(socket, &QAbstractSocket::disconnected, this, &Stream::lose);
    // A failed write closes the socket, which would throw away what it had received.
    connect(socket, &QIODevice::aboutToClose, this, &Stream::lose);
    m_lost = socket->state() != QAbstractSocket::ConnectedState;
    measureSocketBacklog();
    wake();
}

Stream::~Stream()
{
    if (m_placeAmongWriters)
        *m_placeAmongWriters = nullptr;
    flush();
    setSocketBacklog(0);
    m_socket->disconnect(this);
    m_socket->abort();
}

QByteArray Stream::read()
{
    // A reader that puts back more than it uses would otherwise never hold the peer back.
    if (m_input.size() > readAheadBytes)
        wake();
    else if (m_socket->bytesAvailable() > 0)
        m_input += m_socket->readAll();
    return std::exchange(m_input, {});
}

void Stream::wake()
{
    m_woken = true;
    schedule();
}

void Stream::joinWriters()
{
    Footprint::noteBytes(this, sizeof *this);
    Footprint::noteEndOf(m_output, m_lastOutputBytes);
    m_placeAmongWriters = Writers::ofThisThread().add(*this);
}

void Stream::flush()
{
    measureSocketBacklog();
    writeOutput();
}

void Stream::writeOutput()
{
    // Qt's socket would copy the bytes, and ask the system to watch for room and then not to, for each write.
    const bool mayPassQt = m_descriptor && !m_lost && m_socketBacklog == 0;
    const qsizetype sent = mayPassQt && !m_output.isEmpty() ? system::sendNow(*m_descriptor, m_output) : 0;
    if (mayPassQt && sent == m_output.size()) {
        emptyOutput();
        return;
    }
    const QByteArray output = std::exchange(m_output, {});
    if (!m_lost && !output.isEmpty()) {
        m_socket->write(output.mid(sent));
        m_socket->flush();
    }
    measureSocketBacklog();
}

/// A small buffer is kept for the next token.
void Stream::emptyOutput()
{
    constexpr qsizetype smallBufferBytes = 1024;
    m_lastOutputBytes = std::min(m_output.size(), smallBufferBytes);
    if (m_output.capacity() <= smallBufferBytes)
        m_output.resize(0);
    else
        m_output.clear();
}

void Stream::measureSocketBacklog()
{
    qsizetype unsent = m_socket->bytesToWrite();
    if (const auto* secure = qobject_cast<QSslSocket*>(m_socket))
        unsent += secure->encryptedBytesToWrite();
    setSocketBacklog(m_lost ? 0 : unsent);
}

void Stream::setSocketBacklog(qsizetype bytes)
{
    if (m_socketBacklog > 0)
        --streamsBehind;
    m_socketBacklog = bytes;
    if (m_socketBacklog > 0)
        ++streamsBehind;
}

bool Stream::isAnyBehind()
{
    return streamsBehind > 0;
}

bool Stream::isCongested() const
{
    const bool congested = backlog() > congestedBytes;
    if (congested)
        m_drainAwaited = true;
    return congested;
}

void Stream::schedule()
{
    if (!m_isAboutToWrite)
        m_service.post();
}

void Stream::service()
{
    const QPointer<Stream> alive(this);
    // Answers to what is read now go out with this pass's write, so they need no pass of their own.
    m_isAboutToWrite = true;
    if (m_woken) {
        m_woken = false;
        emit readable();
    }
    if (!alive)
        return;
    m_isAboutToWrite = false;
    if (m_woken)
        schedule();
    writeAndTell();
}

void Stream::writeAndTell()
{
    const bool hadBacklog = backlog() > 0;
    writeOutput();
    const bool hasWrittenAll = hadBacklog && backlog() == 0;
    if (hasWrittenAll)
        m_reserved.reset();
    // Whoever awaits the one signal has no use for the other, and either may destroy this stream.
    if (m_writtenAwaited) {
        if (hasWrittenAll)
            emit written();
    } else if (m_drainAwaited && backlog() <= congestedBytes / 2) {
        m_drainAwaited = false;
        emit drained();
    }
}

void Stream::lose()
{
    if (m_socket->bytesAvailable() > 0)
        m_input += m_socket->readAll();
    m_lost = true;
    wake();
}

void linger(std::unique_ptr<Stream> stream, std::function<bool(const QByteArray&)> isLast)
{
    new Linger(std::move(stream), std::move(isLast));
}

} // namespace drawbridge::transport
