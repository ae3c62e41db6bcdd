#pragma once

#include "lib/base/transport/link.h"
#include "lib/trace/entries/requestline.h"

namespace drawbridge::tap {

QString contentTypeIn(const transport::Headers& headers);

/// Tells the implied types of one request's frames as they pass.
class RequestTypes
{
public:
    /// The handshake must outlive this. It gains the answer's head when that comes.
    RequestTypes(const trace::Opening& opening, const transport::Handshake& handshake);

    trace::Implied of(trace::Side from, QByteArrayView frame);
    /// Whether the answer has begun, as an event stream.
    bool isStreaming();

private:
    trace::RequestLine m_line;
    const transport::Handshake& m_handshake;
    /// Kept, since it is asked for at each event.
    bool m_isStreaming = false;
};

} // namespace drawbridge::tap
