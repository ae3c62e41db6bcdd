#pragma once

#include "lib/base/transport/link.h"

namespace drawbridge::transport {

/// Appends the WebSocket frames that one end of a connection sends to a buffer.
class FrameWriter
{
public:
    FrameWriter(LinkEnd role, QByteArray& out) : m_role(role), m_out(out) {}

    void writeMessage(QByteArrayView message, Payload payload);
    void writePing();
    void writePong(QByteArrayView data);
    /// A long reason is cut between two characters.
    void writeClose(int code, const QString& reason);

private:
    void write(quint8 opcode, QByteArrayView data);

    LinkEnd m_role;
    QByteArray& m_out;
};

} // namespace drawbridge::transport
