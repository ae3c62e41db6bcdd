#include "lib/base/transport/socketlink.h"

#include "lib/base/core/footprint.h"
#include "lib/base/core/slice.h"
#include "lib/base/core/worker.h"

#include <QPointer>

namespace drawbridge::transport {

SocketLink::SocketLink(std::unique_ptr<Stream> stream, Handshake handshake, LinkEnd role, const LinkLimits& limits)
    : m_handshake(std::move(handshake)), m_role(role), m_stream(std::move(stream)),
      m_reader(std::make_shared<FrameReader>(role, limits.maxMessageBytes)), m_arriving(limits.arriving),
      m_patience(limits.patience)
{
    if (!m_stream) {
        report({.byPeer = true});
        return;
    }
    connect(m_stream.get(), &Stream::readable, this, &SocketLink::pump);
    connect(m_stream.get(), &Stream::drained, this, [this] {
        answerPing();
        emit drained();
    });
    m_stream->wake();
}

void SocketLink::send(QByteArrayView message, Payload payload)
{
    Footprint::note(this, m_role, m_stream);
    if (!m_stream)
        return;
    if (m_stream->backlog() > maxBacklogBytes)
        abort();
    else
        writer().writeMessage(message, payload);
}

void SocketLink::ping()
{
    if (m_stream)
        writer().writePing();
}

void SocketLink::close(int code, const QString& reason)
{
    if (m_stream)
        end({code, reason, false});
}

void SocketLink::abort()
{
    if (!m_stream)
        return;
    m_stream.reset();
    report({});
}

void SocketLink::setReading(bool reading)
{
    const bool resumes = reading && !m_reading;
    m_reading = reading;
    if (resumes && m_stream)
        m_stream->wake();
}

void SocketLink::pump()
{
    const QPointer<SocketLink> alive(this);
    Slice slice;
    // Also while reading is off it decodes as far as the next message, to answer pings and to notice the end.
    while (alive && m_stream) {
        if (slice.isOver())
            return m_stream->wake();
        if (!m_hasMessage && !decode())
            return;
        if (m_hasMessage) {
            if (!m_reading)
                return;
            m_hasMessage = false;
            emit received(m_reader->message(), m_reader->payload());
        }
    }
}

/// Takes one step, and says whether another may follow.
bool SocketLink::decode()
{
    switch (m_reader->next()) {
    case FrameReader::Event::Message:
        m_hasMessage = true;
        if (m_strides > 0)
            m_overdue.stop();
        m_strides = 0;
        return true;
    case FrameReader::Event::Ping:
        m_unansweredPing = m_reader->pingData();
        answerPing();
        return true;
    case FrameReader::Event::Close:
    case FrameReader::Event::Violation:
        end(m_reader->closure());
        return false;
    case FrameReader::Event::NeedInput:
        break;
    }
    if (!admitUnfinished()) {
        end({closecode::tryAgainLater, "too many large messages are arriving at once"});
        return false;
    }
    const QByteArray input = m_stream->read();
    m_reader->feed(input);
    if (input.isEmpty() && m_stream->isLost())
        end({.byPeer = true});
    return !input.isEmpty();
}

/// Counts a large unfinished message against the allowance and the patience. False when there is no room for it.
bool SocketLink::admitUnfinished()
{
    // Small messages pass however much others hold.
    constexpr qsizetype smallBytes = 64 << 10;
    const qsizetype held = m_reader->unfinishedBytes() > smallBytes ? m_reader->unfinishedBytes() : 0;
    const qsizetype strides = held / strideBytes;
    if (m_patience && strides > m_strides)
        m_overdue.start(int(m_patience->count()), this);
    m_strides = strides;
    return m_arriving.hold(held);
}

void SocketLink::timerEvent(QTimerEvent*)
{
    m_overdue.stop();
    close(closecode::tryAgainLater, "a large message is arriving too slowly");
}

void SocketLink::answerPing()
{
    // Only the latest ping needs an answer, so a peer that pings and never reads fills nothing.
    if (!m_unansweredPing || m_stream->isCongested())
        return;
    writer().writePong(*m_unansweredPing);
    m_unansweredPing.reset();
}

void SocketLink::end(const Closure& closure)
{
    report(closure);
    if (closure.code == closecode::lost)
        return linger(std::move(m_stream));
    writer().writeClose(closure.code, closure.reason);
    linger(std::move(m_stream), [reader = m_reader](const QByteArray& input) {
        // This cannot be done earlier, since whoever closed the link may still be holding its message.
        reader->discardMessages();
        reader->feed(input);
        FrameReader::Event event = reader->next();
        while (event == FrameReader::Event::Message || event == FrameReader::Event::Ping)
            event = reader->next();
        return event == FrameReader::Event::Close;
    });
}

void SocketLink::report(const Closure& closure)
{
    postTo(this, [this, closure] { emit closed(closure); });
}

} // namespace drawbridge::transport
