#include "lib/base/core/ids.h"

#include <QRandomGenerator>
#include <QUuid>
#include <QtEndian>

namespace drawbridge {

QString randomUuid()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

// The high half is 48 bits of time, the version and 12 zeros. The low half is two bits of variant and the counter.
EventId EventId::firstAt(qint64 utc)
{
    constexpr quint64 version7 = 0x7000;
    constexpr quint64 variant = quint64(1) << 63;
    return {(static_cast<quint64>(std::max<qint64>(utc, 0)) << 16) | version7, variant};
}

EventId EventId::next(qint64 utc) const
{
    const EventId first = firstAt(utc);
    // When the clock has gone back, the time stays.
    if (!isNull())
        return {std::max(high, first.high), low + 1};
    // The counter starts with its top bit clear, which leaves room for 2^61 ids.
    const quint64 counter = QRandomGenerator::global()->generate64() >> 3;
    return {first.high, first.low | counter};
}

void EventId::writeTo(char* out) const
{
    const auto put = [&out](quint64 bits, int digits) {
        for (int at = digits - 1; at >= 0; --at) {
            out[at] = "0123456789abcdef"[bits & 15];
            bits >>= 4;
        }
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
