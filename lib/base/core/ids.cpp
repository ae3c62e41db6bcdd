#include "lib/base/core/ids.h"

#include <QRandomGenerator>
#include <QUuid>
#include <QtEndian>

namespace drawbridge {

QString randomUuid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

EventId EventId::next(qint64 utc) const
{
    if (static_cast<quint64>(utc) <= high >> 16)
        return {high, low + 1};
    // The counter starts with its top bit clear, which leaves room for 2^61 ids in one millisecond.
    const quint64 random = QRandomGenerator::global()->generate64();
    return {static_cast<quint64>(utc) << 16 | 0x7000, quint64(1) << 63 | random >> 3};
}

void EventId::writeTo(char* out) const
{
    const auto put = [&out](quint64 bits, int digits) {
        for (int at = digits - 1; at >= 0; --at, bits >>= 4)
            out[at] = "0123456789abcdef"[bits & 15];
        out += digits;
    };
    put(high >> 32, 8);
    *out++ = '-';
    put(high >> 16, 4);
    *out++ = '-';
    put(high, 4);
    *out++ = '-';
    put(low >> 48, 4);
    *out++ = '-';
    put(low, 12);
}

QString EventId::text() const
{
    char out[textSize];
    writeTo(out);
    return QString::fromLatin1(out, textSize);
}

std::optional<EventId> EventId::parse(QStringView text)
{
    const QUuid uuid = QUuid::fromString(text);
    if (uuid.isNull() || text.size() != textSize)
        return std::nullopt;
    const QByteArray bytes = uuid.toRfc4122();
    return EventId{qFromBigEndian<quint64>(bytes.data()), qFromBigEndian<quint64>(bytes.data() + 8)};
}

} // namespace drawbridge
