#include "lib/trace/lint/requestreader.h"

namespace drawbridge::lint {

using trace::Implied;
using trace::Route;

RequestReader::RequestReader(const trace::Opening& opening) : m_line(trace::RequestLine::of(opening)) {}

std::optional<Protocol> RequestReader::protocol() const
{
    if (!m_line.isKnown())
        return std::nullopt;
    return m_line.route == Route::Message ? Protocol::Widget : Protocol::Session;
}

void RequestReader::complete(Frame& frame, const trace::Entry& entry) const
{
    frame.isWholeAnswer = !frame.place.client && entry.implied != Implied::None;
    frame.isOfNoProtocol =
        entry.implied == Implied::Request || entry.implied == Implied::Answer || entry.implied == Implied::History;
    if (!frame.json.isObject() || (entry.implied == Implied::None && !frame.place.client))
        return;
    frame.type = trace::frameTypeOf(entry);
    if (classOf(frame.type) == FrameClass::Undeclared)
        return;
    if (frame.type != FrameType::Message)
        frame.json.set("type", typeName(frame.type));
    if (!frame.place.client)
        return;
    // The key is in a header. Where that is missing or wrong, the server's refusal says so.
    if (m_line.route == Route::Message && !frame.json.find("widget_key"))
        frame.json.set("widget_key", "X-Widget-Key");
    if (!m_line.sessionId.isEmpty())
        frame.json.set("session_id", m_line.sessionId);
    if (!m_line.lastEventId.isEmpty())
        frame.json.set("last_event_id", m_line.lastEventId);
}

} // namespace drawbridge::lint
