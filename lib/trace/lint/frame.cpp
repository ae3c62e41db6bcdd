#include "lib/trace/lint/frame.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/session/events.h"
#include "lib/trace/entries/entry.h"

#include <algorithm>
#include <charconv>

namespace drawbridge::lint {
namespace {

std::string_view viewOf(QByteArrayView bytes)
{
    return {bytes.data(), static_cast<size_t>(bytes.size())};
}

/// What stands between the quotes; null for a value that is no string.
QByteArrayView nextString(JsonCursor& cursor)
{
    const QByteArrayView value = cursor.value();
    return value.startsWith('"') ? value.sliced(1, value.size() - 2) : QByteArrayView();
}

qint64 nextIndex(JsonCursor& cursor)
{
    const QByteArrayView digits = cursor.value();
    qint64 index = none;
    return std::from_chars(digits.begin(), digits.end(), index).ptr == digits.end() ? index : none;
}

/// Reads a delta, and gives its text if it has the member that its type calls for.
QByteArrayView glanceAtDelta(JsonCursor& cursor, Glance& glance)
{
    static constexpr std::pair<std::string_view, std::string_view> textual[] = {
        {"text", session::TextDelta::type},
        {"thinking", session::ThinkingDelta::type},
        {"partial_json", session::InputJsonDelta::type},
        {"content", session::ToolResultDelta::type}};
    std::string_view typeCalledFor;
    QByteArrayView text;
    cursor.members([&](QByteArrayView name) {
        const std::string_view key = viewOf(name);
        if (key == "type") {
            glance.deltaType = nextString(cursor);
            return;
        }
        for (const auto& [member, type] : textual) {
            if (key == member) {
                typeCalledFor = type;
                text = nextString(cursor);
            }
        }
    });
    return viewOf(glance.deltaType) == typeCalledFor ? text : QByteArrayView();
}

/// Fills `glance`, and gives the type of a streamed frame whose shape is beyond doubt.
std::optional<FrameType> glanceAt(QByteArrayView bytes, Glance& glance)
{
    JsonCursor cursor(bytes);
    QByteArrayView type;
    QByteArrayView deltaText;
    cursor.members([&](QByteArrayView name) {
        const std::string_view key = viewOf(name);
        if (key == "type")
            type = nextString(cursor);
        else if (key == "text")
            glance.text = nextString(cursor);
        else if (key == "index")
            glance.index = nextIndex(cursor);
        else if (key == "delta")
            deltaText = glanceAtDelta(cursor, glance);
        else if (key == "session_id")
            glance.sessionId = nextString(cursor);
        else if (key == "event_id")
            glance.eventId = nextString(cursor);
    });
    const bool isDelta = viewOf(type) == session::BlockDelta::type && glance.index >= 0;
    const QByteArrayView text = isDelta ? deltaText : glance.text;
    // The cursor lets a raw line break pass inside a string. The parser, like the frame's receiver, does not.
    if (!cursor.isFinished() || text.isNull() || std::ranges::any_of(text, [](uchar byte) { return byte < 0x20; }))
        return std::nullopt;
    if (isDelta)
        return FrameType::BlockDelta;
    const FrameType named = typeNamed(type);
    return classOf(named) == FrameClass::StreamedText ? std::optional(named) : std::nullopt;
}

} // namespace

Frame::Frame(const trace::Entry& entry, const Place& at) : place(at), bytes(entry.data)
{
    if (entry.binary) {
        type = FrameType::Binary;
        return;
    }
    if (const std::optional<FrameType> streamed = place.client ? std::nullopt : glanceAt(bytes, glance)) {
        type = *streamed;
        return;
    }
    Result<Json> parsed = Json::parse(bytes);
    if (!parsed || !parsed->isObject()) {
        problem = parsed ? describeType(parsed->type()).translated : parsed.error().message;
        return;
    }
    json = std::move(*parsed);
    type = frameTypeOf(json, place.sender());
}

void Frame::readThrough(const widget::Dialect& dialect)
{
    const bool describesEvents = !dialect.session.isEmpty() || !dialect.others.isEmpty();
    if (json.isNull() && type == FrameType::BlockDelta && describesEvents) {
        if (const Result<Json> parsed = Json::parse(bytes))
            json = *parsed;
    }
    json = widget::inOurWords(json, dialect);
    if (!describesEvents || !isEvent(type))
        return;
    m_inOurWords = json.compact();
    glance = {};
    glanceAt(m_inOurWords, glance);
}

void Frame::answers(const Place& request, Facts& facts) const
{
    facts.request = request.entry;
    // A browser's clock may step back.
    facts.latency = std::max<qint64>(0, place.time - request.time);
}

QString Frame::id(const char* key) const
{
    const Json& value = json[QLatin1String(key)];
    return value.isString() || value.isNumber() ? value.text() : QString();
}

} // namespace drawbridge::lint
