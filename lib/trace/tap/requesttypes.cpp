#include "lib/trace/tap/requesttypes.h"

namespace drawbridge::tap {

QString contentTypeIn(const transport::Headers& headers)
{
    return QString::fromUtf8(transport::header(headers, "Content-Type").value_or(QByteArray()));
}

RequestTypes::RequestTypes(const trace::Opening& opening, const transport::Handshake& handshake)
    : m_line(trace::RequestLine::of(opening)), m_handshake(handshake)
{}

trace::Implied RequestTypes::of(trace::Side from, QByteArrayView frame)
{
    if (from == trace::Side::Client)
        return m_line.typeOfBody(frame);
    // With no status yet, the frame is a fault's own.
    const bool isWholeAnswer = m_handshake.status != 0 && !isStreaming();
    return isWholeAnswer ? m_line.typeOfAnswer(m_handshake.status, frame) : trace::Implied::None;
}

bool RequestTypes::isStreaming()
{
    if (!m_isStreaming)
        m_isStreaming = trace::bodyKindOf(contentTypeIn(m_handshake.answerHeaders)) == trace::BodyKind::Events;
    return m_isStreaming;
}

} // namespace drawbridge::tap
