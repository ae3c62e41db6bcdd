#include "lib/trace/entries/entry.h"

#include "lib/trace/entries/pagenote.h"

namespace drawbridge::trace {
namespace {

template <class T>
T readDetail(const Entry& entry)
{
    const Result<Json> json = Json::parse(entry.data);
    const Result<T, DecodeError> detail = decode<T>(json ? *json : Json());
    return detail ? *detail : T();
}

/// Empty for a frame that has a type of its own, or none that is implied.
QByteArrayView impliedTypeOf(const Entry& frame)
{
    if (frame.implied == Implied::None || !TypeMember::of(frame.data).name().isEmpty())
        return {};
    for (const Name<Implied>& name : enumNames(Implied())) {
        if (name.value == frame.implied)
            return name.text;
    }
    return {};
}

} // namespace

QString connectionName(ConnectionId id)
{
    return u'c' + QString::number(id);
}

QByteArrayView typeOf(const Entry& entry)
{
    if (entry.isNote())
        return {};
    if (!entry.isFrame() && !entry.isSpan())
        return entry.kind == EntryKind::Open ? "open" : "close";
    if (const QByteArrayView implied = impliedTypeOf(entry); !implied.isEmpty())
        return implied;
    return entry.binary ? QByteArrayView() : typeNameOf(entry.data, entry.from);
}

FrameType frameTypeOf(const Entry& entry)
{
    if (!entry.isFrame())
        return FrameType::None;
    if (const QByteArrayView implied = impliedTypeOf(entry); !implied.isEmpty())
        return typeNamed(implied);
    return entry.binary ? FrameType::Binary : drawbridge::frameTypeOf(entry.data, entry.from);
}

Opening Opening::read(const Entry& entry)
{
    return readDetail<Opening>(entry);
}

QByteArray Opening::data() const
{
    return encode(*this).compact();
}

void Closing::leaveOut(const QString& why)
{
    partial = true;
    if (!reason.contains(why))
        reason += reason.isEmpty() ? why : "; " + why;
}

Closing Closing::read(const Entry& entry)
{
    return readDetail<Closing>(entry);
}

QByteArray Closing::data() const
{
    return encode(*this).compact();
}

PageNote PageNote::read(const Entry& entry)
{
    return readDetail<PageNote>(entry);
}

QByteArray PageNote::data() const
{
    return encode(*this).compact();
}

} // namespace drawbridge::trace
