#include "lib/base/transport/socketlink.h"

#include "lib/base/core/footprint.h"
#include "lib/base/core/slice.h"
#include "lib/base/core/worker.h"

#include <QPointer>

namespace drawbridge::transport {

SocketLink::SocketLink(std::unique_ptr<Stream> stream, Handshake handshake, LinkEnd role, const LinkLimits& limits)
    : m_handshake(std::move(handshake)), m_stream(std::move(stream)),
      m_codec(std::make_shared<FrameCodec>(role, limits.maxMessageBytes)), m_arriving(limits.arriving),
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
    Footprint::note(this);
    Footprint::note(m_codec.get());
    if (!m_stream)
        return;
    if (m_stream->backlog() > maxBacklogBytes)
        abort();
    else
        m_codec->writeMessage(m_stream->output(), message, payload);
}

void SocketLink::ping()
{
    if (m_stream)
        m_codec->writePing(m_stream->output());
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
            emit received(m_codec->message(), m_codec->payload());
        }
    }
}

/// Takes one step, and says whether another may follow.
bool SocketLink::decode()
{
    switch (m_codec->next()) {
    case FrameCodec::Event::Message:
        m_hasMessage = true;
        if (m_strides > 0)
            m_overdue.stop();
        m_strides = 0;
        return true;
    case FrameCodec::Event::Ping:
        m_unansweredPing = m_codec->pingData();
        answerPing();
        return true;
    case FrameCodec::Event::Close:
    case FrameCodec::Event::Violation:
        end(m_codec->closure());
        return false;
    case FrameCodec::Event::NeedInput:
        break;
    }
    if (!admitUnfinished()) {
        end({closecode::tryAgainLater, "too many large messages are arriving at once"});
        return false;
    }
    const QByteArray input = m_stream->read();
    m_codec->feed(input);
    if (input.isEmpty() && m_stream->isLost())
        end({.byPeer = true});
    return !input.isEmpty();
}

/// Counts a large unfinished message against the allowance and the patience. False when there is no room for it.
bool SocketLink::admitUnfinished()
{
    // Small messages pass however much others hold.
    constexpr qsizetype smallBytes = 64 << 10;
    const qsizetype held = m_codec->unfinishedBytes() > smallBytes ? m_codec->unfinishedBytes() : 0;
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
    m_codec->writePong(m_stream->output(), *m_unansweredPing);
    m_unansweredPing.reset();
}

void SocketLink::end(const Closure& closure)
{
    report(closure);
    if (closure.code == closecode::lost)
        return linger(std::move(m_stream));
    m_codec->writeClose(m_stream->output(), closure.code, closure.reason);
    linger(std::move(m_stream), [codec = m_codec](const QByteArray& input) {
        // This cannot be done earlier, since whoever closed the link may still be holding its message.
        codec->discardMessages();
        codec->feed(input);
        FrameCodec::Event event = codec->next();
        while (event == FrameCodec::Event::Message || event == FrameCodec::Event::Ping)
            event = codec->next();
        return event == FrameCodec::Event::Close;
    });
}

void SocketLink::report(const Closure& closure)
{
    postTo(this, [this, closure] { emit closed(closure); });
}

} // namespace drawbridge::transport
