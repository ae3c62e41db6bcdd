#include "lib/base/transport/framereader.h"

#include <QtEndian>
#include <wslay/wslay.h>

namespace drawbridge::transport {
namespace {

constexpr qsizetype keptMessageCapacity = 1024;

} // namespace

FrameReader::FrameReader(LinkEnd role, qsizetype maxMessageBytes) : m_role(role), m_maxMessageBytes(maxMessageBytes)
{
    const auto receive = [](uint8_t* buffer, size_t room, int, void* self) -> ssize_t {
        auto& reader = *static_cast<FrameReader*>(self);
        const qsizetype size = std::min(qsizetype(room), reader.m_input.size() - reader.m_inputRead);
        std::memcpy(buffer, reader.m_input.constData() + reader.m_inputRead, size);
        reader.m_inputRead += size;
        return size;
    };
    const wslay_frame_callbacks callbacks{nullptr, receive, nullptr};
    wslay_frame_context_init(&m_context, &callbacks, this);
    Q_CHECK_PTR(m_context);
}

FrameReader::~FrameReader()
{
    wslay_frame_context_free(m_context);
}

void FrameReader::feed(const QByteArray& bytes)
{
    if (!m_end)
        m_input += bytes;
}

void FrameReader::discardMessages()
{
    m_discarding = true;
    m_message.clear();
}

FrameReader::Event FrameReader::next()
{
    // Small messages share one buffer; a large one is let go, so that an idle connection stays small.
    if (!m_inMessage && m_message.capacity() > keptMessageCapacity)
        m_message.clear();
    while (!m_end) {
        wslay_frame_iocb frame;
        const ssize_t size = wslay_frame_recv(m_context, &frame);
        if (size == WSLAY_ERR_WANT_READ) {
            if (m_inputRead < m_input.size())
                continue;
            m_input.clear();
            m_inputRead = 0;
            return Event::NeedInput;
        }
        if (size < 0)
            return violation(closecode::protocolError, "malformed frame");
        if (m_frameLeft == 0) {
            if (const std::optional<Event> refusal = startFrame(frame))
                return *refusal;
        }
        const auto* data = reinterpret_cast<const char*>(frame.data);
        if (wslay_is_ctrl_frame(frame.opcode))
            m_control.append(data, size);
        else if (!m_discarding)
            m_message.append(data, size);
        m_frameLeft -= size;
        if (m_frameLeft == 0) {
            if (const std::optional<Event> event = endFrame(frame))
                return *event;
        }
    }
    return *m_end;
}

std::optional<FrameReader::Event> FrameReader::startFrame(const wslay_frame_iocb& frame)
{
    if (frame.rsv != 0)
        return violation(closecode::protocolError, "no extension was agreed");
    const bool peerIsClient = m_role == LinkEnd::Server;
    if (bool(frame.mask) != peerIsClient)
        return violation(closecode::protocolError, "a client masks its frames, and a server does not");
    m_frameLeft = frame.payload_length;
    switch (frame.opcode) {
    case WSLAY_CONNECTION_CLOSE:
    case WSLAY_PING:
    case WSLAY_PONG:
        m_control.clear();
        return std::nullopt;
    case WSLAY_TEXT_FRAME:
    case WSLAY_BINARY_FRAME:
        if (m_inMessage)
            return violation(closecode::protocolError, "a message began inside another");
        m_inMessage = true;
        m_payload = frame.opcode == WSLAY_TEXT_FRAME ? Payload::Text : Payload::Binary;
        m_message.resize(0);
        break;
    case WSLAY_CONTINUATION_FRAME:
        if (!m_inMessage)
            return violation(closecode::protocolError, "no message to continue");
        break;
    default:
        return violation(closecode::protocolError, "unknown opcode");
    }
    if (frame.payload_length > quint64(m_maxMessageBytes - m_message.size()))
        return violation(closecode::tooBig, QString("message over %1 bytes").arg(m_maxMessageBytes));
    return std::nullopt;
}

std::optional<FrameReader::Event> FrameReader::endFrame(const wslay_frame_iocb& frame)
{
    if (frame.opcode == WSLAY_CONNECTION_CLOSE)
        return readClose();
    if (frame.opcode == WSLAY_PING)
        return Event::Ping;
    if (frame.opcode == WSLAY_PONG || !frame.fin)
        return std::nullopt;
    m_inMessage = false;
    if (m_payload == Payload::Text && !m_message.isValidUtf8())
        return violation(closecode::invalidText, "text is not UTF-8");
    return Event::Message;
}

FrameReader::Event FrameReader::readClose()
{
    m_closure = {closecode::none, {}, true};
    if (!m_control.isEmpty()) {
        m_closure.code = m_control.size() < 2 ? 0 : qFromBigEndian<quint16>(m_control.constData());
        if (!closecode::isSendable(m_closure.code))
            return violation(closecode::protocolError, "no such close code");
        const QByteArray reason = m_control.mid(2);
        if (!reason.isValidUtf8())
            return violation(closecode::invalidText, "close reason is not UTF-8");
        m_closure.reason = QString::fromUtf8(reason);
    }
    m_end = Event::Close;
    return Event::Close;
}

FrameReader::Event FrameReader::violation(int code, const QString& reason)
{
    m_closure = {code, reason, false};
    m_message.clear();
    m_end = Event::Violation;
    return Event::Violation;
}

} // namespace drawbridge::transport
