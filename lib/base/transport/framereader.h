#pragma once

#include "lib/base/transport/link.h"

struct wslay_frame_context;
struct wslay_frame_iocb;

namespace drawbridge::transport {

/// Reads the WebSocket frames that one end of a connection gets, with no I/O: bytes in, whole messages out.
class FrameReader
{
public:
    enum class Event { NeedInput, Message, Ping, Close, Violation };

    FrameReader(LinkEnd role, qsizetype maxMessageBytes);
    ~FrameReader();
    Q_DISABLE_COPY_MOVE(FrameReader)

    void feed(const QByteArray& bytes);
    /// After Close or Violation it gives the same again, and input is thrown away.
    Event next();

    // What the latest event brought, until the next call of next().
    const QByteArray& message() const { return m_message; }
    Payload payload() const { return m_payload; }
    const QByteArray& pingData() const { return m_control; }
    /// The peer's, or the one with which to answer its violation.
    const Closure& closure() const { return m_closure; }

    /// The size so far of a message that has begun and not ended.
    qsizetype unfinishedBytes() const { return m_inMessage ? m_message.size() : 0; }

    /// From now on every message is empty, and takes no memory.
    void discardMessages();

private:
    // These two give nothing when there is no event to tell yet.
    std::optional<Event> startFrame(const wslay_frame_iocb& frame);
    std::optional<Event> endFrame(const wslay_frame_iocb& frame);
    Event readClose();
    Event violation(int code, const QString& reason);

    LinkEnd m_role;
    qsizetype m_maxMessageBytes;
    wslay_frame_context* m_context = nullptr;
    QByteArray m_input;
    qsizetype m_inputRead = 0;

    QByteArray m_message;
    Payload m_payload = Payload::Text;
    QByteArray m_control;
    /// The bytes of the present frame that are still to come; 0 between frames.
    quint64 m_frameLeft = 0;
    bool m_inMessage = false;
    bool m_discarding = false;
    /// Close or Violation, once either has come.
    std::optional<Event> m_end;
    Closure m_closure;
};

} // namespace drawbridge::transport
