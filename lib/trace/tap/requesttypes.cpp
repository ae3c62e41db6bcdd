#include "lib/trace/tap/requesttypes.h"

namespace drawbridge::tap {

RequestTypes::RequestTypes(const trace::Opening& opening, const transport::Handshake& handshake)
    : m_line(trace::RequestLine::of(opening)), m_handshake(handshake)
{}

trace::Implied RequestTypes::of(trace::Side from, QByteArrayView frame)
{
    if (from == trace::Side::Client)
        return m_line.typeOfBody(frame);
    return isStreaming() ? trace::Implied::None : m_line.typeOfAnswer(m_handshake.status, frame);
}

bool RequestTypes::isStreaming()
{
    if (!m_isStreaming) {
        const QByteArray type = transport::header(m_handshake.answerHeaders, "Content-Type").value_or(QByteArray());
        m_isStreaming = trace::bodyKindOf(QString::fromUtf8(type)) == trace::BodyKind::Events;
    }
    return m_isStreaming;
}

} // namespace drawbridge::tap
