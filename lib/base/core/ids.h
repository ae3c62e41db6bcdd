#pragma once

#include <QString>
#include <compare>
#include <optional>

namespace drawbridge {

/// A UUID of 122 random bits, which cannot be guessed.
QString randomUuid();

/// A UUIDv7 whose 74 free bits hold a counter, so that ids rise strictly, as numbers and as text.
struct EventId {
    static constexpr int textSize = 36;

    quint64 high = 0;
    quint64 low = 0;

    /// The next id, at Unix time `utc`. Its counter goes on from this one's, so that a run of ids compresses well.
    EventId next(qint64 utc) const;
    /// Below every id that is made from that Unix time on, and above all before.
    static EventId firstAt(qint64 utc);
    /// The greatest id below this one.
    EventId justBefore() const { return {high, low - 1}; }
    bool isNull() const { return high == 0; }

    /// Writes textSize lower-case characters.
    void writeTo(char* out) const;
    QString text() const;
    static std::optional<EventId> parse(QStringView text);

    auto operator<=>(const EventId&) const = default;
};

} // namespace drawbridge
