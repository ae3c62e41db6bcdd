#include "lib/base/transport/framewriter.h"

#include <QRandomGenerator>
#include <wslay/wslay.h>

namespace drawbridge::transport {
namespace {

constexpr qsizetype maxReasonBytes = 123;

/// wslay's state for sending. Every frame is written whole, so connections can share one.
class SendingContext
{
public:
    SendingContext()
    {
        const auto send = [](const uint8_t* data, size_t size, int, void* self) -> ssize_t {
            static_cast<SendingContext*>(self)->m_out->append(reinterpret_cast<const char*>(data), qsizetype(size));
            return ssize_t(size);
        };
        const auto mask = [](uint8_t* key, size_t size, void*) {
            const quint32 random = QRandomGenerator::global()->generate();
            std::memcpy(key, &random, std::min(size, sizeof random));
            return 0;
        };
        const wslay_frame_callbacks callbacks{send, nullptr, mask};
        wslay_frame_context_init(&m_context, &callbacks, this);
        Q_CHECK_PTR(m_context);
    }

    ~SendingContext() { wslay_frame_context_free(m_context); }
    Q_DISABLE_COPY_MOVE(SendingContext)

    void write(wslay_frame_iocb& frame, QByteArray& out)
    {
        m_out = &out;
        wslay_frame_send(m_context, &frame);
    }

private:
    wslay_frame_context* m_context = nullptr;
    QByteArray* m_out = nullptr;
};

} // namespace

void FrameWriter::writeMessage(QByteArrayView message, Payload payload)
{
    write(payload == Payload::Text ? WSLAY_TEXT_FRAME : WSLAY_BINARY_FRAME, message);
}

void FrameWriter::writePing()
{
    write(WSLAY_PING, {});
}

void FrameWriter::writePong(QByteArrayView data)
{
    write(WSLAY_PONG, data);
}

void FrameWriter::writeClose(int code, const QString& reason)
{
    QByteArray data;
    if (closecode::isSendable(code)) {
        QByteArray text = reason.toUtf8().left(maxReasonBytes);
        while (!text.isValidUtf8())
            text.chop(1);
        data.append(char(code >> 8)).append(char(code)).append(text);
    }
    write(WSLAY_CONNECTION_CLOSE, data);
}

void FrameWriter::write(quint8 opcode, QByteArrayView data)
{
    wslay_frame_iocb frame{.fin = 1,
                           .rsv = 0,
                           .opcode = opcode,
                           .payload_length = quint64(data.size()),
                           .mask = m_role == LinkEnd::Client,
                           .data = reinterpret_cast<const uint8_t*>(data.data()),
                           .data_length = size_t(data.size())};
    // Once it has masked a frame, a context masks all that follow.
    thread_local SendingContext masking;
    thread_local SendingContext plain;
    SendingContext& context = m_role == LinkEnd::Client ? masking : plain;
    context.write(frame, m_out);
}

} // namespace drawbridge::transport
