#include "lib/trace/entries/entry.h"

#include "lib/base/json/jsoncursor.h"

#include <cstring>

namespace drawbridge::trace {
namespace {

template <class T>
T readDetail(const Entry& entry)
{
    const Result<Json> json = Json::parse(entry.data);
    const Result<T, DecodeError> detail = decode<T>(json ? *json : Json());
    return detail ? *detail : T();
}

} // namespace

QString connectionName(ConnectionId id)
{
    return u'c' + QString::number(id);
}

QByteArrayView typeOf(const Entry& entry)
{
    if (!entry.isFrame())
        return entry.kind == EntryKind::Open ? "open" : "close";
    if (entry.binary)
        return {};

    // Nearly every frame starts this way.
    constexpr char usual[] = "{\"type\":\"";
    constexpr qsizetype usualSize = sizeof(usual) - 1;
    if (entry.data.size() > usualSize && std::memcmp(entry.data.data(), usual, usualSize) == 0) {
        const char* start = entry.data.data() + usualSize;
        if (const void* quote = std::memchr(start, '"', entry.data.size() - usualSize))
            return {start, static_cast<const char*>(quote)};
    }

    const QByteArrayView type = memberOf(entry.data, "type");
    if (type.startsWith('"'))
        return type.sliced(1).chopped(1);
    JsonCursor cursor(entry.data);
    if (entry.from == Side::Server || !(type.isNull() || type == "null") || cursor.peek() != '{')
        return {};
    cursor.value();
    return cursor.isFinished() ? "message" : QByteArrayView();
}

Opening Opening::read(const Entry& entry)
{
    return readDetail<Opening>(entry);
}

QByteArray Opening::data() const
{
    return encode(*this).compact();
}

Closing Closing::read(const Entry& entry)
{
    return readDetail<Closing>(entry);
}

QByteArray Closing::data() const
{
    return encode(*this).compact();
}

} // namespace drawbridge::trace
