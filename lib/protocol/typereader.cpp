// Reads the type of a frame. Every token passes here, so the usual frame is not walked member by member.

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/frametype.h"

#include <string_view>

namespace drawbridge {
namespace {

QByteArrayView firstTypeValue(QByteArrayView frame)
{
    constexpr std::string_view usualStart = R"({"type":")";
    const std::string_view text(frame.data(), frame.size());
    if (text.starts_with(usualStart)) {
        const size_t openingQuote = usualStart.size() - 1;
        const size_t closingQuote = text.find('"', usualStart.size());
        if (closingQuote != text.npos && text[closingQuote - 1] != '\\')
            return {frame.data() + openingQuote, frame.data() + closingQuote + 1};
    }
    return memberOf(frame, "type");
}

/// False only when the text after a frame's first `type` surely has no other at the top level.
bool mayRepeatType(std::string_view rest)
{
    // The search is for the key's rarest letter.
    constexpr std::string_view key = R"("type")";
    constexpr size_t placeOfY = key.find('y');
    for (size_t y = rest.find('y', placeOfY + 1); y != rest.npos; y = rest.find('y', y + 1)) {
        const size_t start = y - placeOfY;
        const bool opensInnerObject = rest[start - 1] == '{';
        if (!opensInnerObject && rest.substr(start).starts_with(key))
            return true;
    }
    // Any letter of the key may also be written as an escape.
    for (size_t at = rest.find('\\'); at != rest.npos; at = rest.find('\\', at + 1)) {
        const std::string_view escape = rest.substr(at + 1);
        if (escape.starts_with("u006") || escape.starts_with("u007"))
            return true;
    }
    return false;
}

bool isTypelessMessage(QByteArrayView frame, const TypeMember& type, Side from)
{
    const bool hasType = !type.value.isNull() && type.value != QByteArrayView("null");
    JsonCursor cursor(frame);
    if (from == Side::Server || hasType || cursor.peek() != '{')
        return false;
    cursor.value();
    return cursor.isFinished();
}

} // namespace

TypeMember TypeMember::of(QByteArrayView frame)
{
    const QByteArrayView first = firstTypeValue(frame);
    if (first.isEmpty() || !mayRepeatType({first.end(), frame.end()}))
        return {first};

    TypeMember last{first};
    JsonCursor cursor(frame);
    cursor.member("type", [&] {
        const QByteArrayView value = cursor.value();
        if (!value.isEmpty() && value.data() != first.data())
            last = {.value = value, .isRepeated = true};
    });
    return last;
}

QByteArrayView TypeMember::name() const
{
    return value.startsWith('"') ? value.sliced(1, value.size() - 2) : QByteArrayView();
}

QByteArrayView typeNameOf(QByteArrayView frame, Side from)
{
    const TypeMember type = TypeMember::of(frame);
    return isTypelessMessage(frame, type, from) ? typeName(FrameType::Message) : type.name();
}

FrameType frameTypeOf(QByteArrayView frame, Side from)
{
    const TypeMember type = TypeMember::of(frame);
    if (const FrameType named = typeNamed(type.name()); named != FrameType::Unknown)
        return named;
    if (type.name().contains('\\'))
        return typeNamed(unquoted(type.value));
    return isTypelessMessage(frame, type, from) ? FrameType::Message : FrameType::Unknown;
}

FrameType frameTypeOf(const Json& frame, Side from)
{
    const Json& type = frame["type"];
    if (type.isNull() && frame.isObject() && from == Side::Client)
        return FrameType::Message;
    return typeNamed(type.string());
}

} // namespace drawbridge
