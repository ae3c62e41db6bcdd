#pragma once

#include "lib/base/transport/allowance.h"
#include "lib/base/transport/framereader.h"
#include "lib/base/transport/framewriter.h"
#include "lib/base/transport/stream.h"

#include <QBasicTimer>
#include <chrono>

namespace drawbridge::transport {

/// What a link puts up with from its peer.
struct LinkLimits {
    qsizetype maxMessageBytes = maxRelayedMessageBytes;
    /// A large message counts against it until it is whole.
    Allowance arriving{maxRelayedMessageBytes};
    /// How long the peer may take over each stride of a large message.
    std::optional<std::chrono::milliseconds> patience;
};

/// A Link on a socket of this thread, whose handshake is over.
class SocketLink : public Link
{
    Q_OBJECT
public:
    /// A link whose peer lets this much pile up, because its sender ignores isCongested(), is dropped.
    static constexpr qsizetype maxBacklogBytes = 2 * maxRelayedMessageBytes;

    /// With no stream, it just closes with 1006.
    SocketLink(std::unique_ptr<Stream> stream, Handshake handshake, LinkEnd role, const LinkLimits& limits = {});

    const Handshake& handshake() const override { return m_handshake; }
    void send(QByteArrayView message, Payload payload) override;
    void ping() override;
    void close(int code, const QString& reason) override;
    void abort() override;
    void setReading(bool reading) override;
    bool isCongested() const override { return m_stream && m_stream->isCongested(); }

private:
    FrameWriter writer() { return {m_role, m_stream->output()}; }
    void pump();
    bool decode();
    bool admitUnfinished();
    void timerEvent(QTimerEvent*) override;
    void answerPing();
    void end(const Closure& closure);
    void report(const Closure& closure);

    Handshake m_handshake;
    LinkEnd m_role;
    /// Null once the link has ended.
    std::unique_ptr<Stream> m_stream;
    std::shared_ptr<FrameReader> m_reader;
    Allowance::Share m_arriving;
    std::optional<std::chrono::milliseconds> m_patience;
    QBasicTimer m_overdue;
    /// How many strides of the unfinished message have come.
    qsizetype m_strides = 0;
    std::optional<QByteArray> m_unansweredPing;
    bool m_reading = true;
    /// The reader holds a message that has not been given out yet.
    bool m_hasMessage = false;
};

} // namespace drawbridge::transport
