#include "base/codec.h"

#include <QCoreApplication>

namespace drawbridge {
namespace {

struct Codec {
    Q_DECLARE_TR_FUNCTIONS(Codec)
};

} // namespace

QString DecodeError::message() const
{
    QString place;
    for (const QString& step : path) {
        const bool index = !step.isEmpty() && std::ranges::all_of(step, [](QChar c) { return c.isDigit(); });
        place += index ? '[' + step + ']' : place.isEmpty() ? step : '.' + step;
    }
    return place.isEmpty() ? problem : place + ": " + problem;
}

namespace codec {

DecodeError wrongType(const Json& found, Json::Type wanted)
{
    return {{}, Codec::tr("must be %1, not %2").arg(describeType(wanted), describeType(found.type()))};
}

DecodeError notOneOf(const Json& found, const QStringList& wanted)
{
    return {{}, Codec::tr("must be one of %1, not \"%2\"").arg(wanted.join(", "), found.text().left(80))};
}

DecodeError missing(const char* key)
{
    return {{QString::fromLatin1(key)}, Codec::tr("is required")};
}

Mismatch within(const QString& step, Mismatch inner)
{
    if (inner)
        inner->path.prepend(step);
    return inner;
}

Mismatch unknownKey(const Json& object, const QList<const char*>& known)
{
    for (const Json::Member& member : object.members()) {
        if (std::ranges::any_of(known, [&](const char* key) { return member.key == QLatin1String(key); }))
            continue;
        const QStringList names(known.begin(), known.end());
        return DecodeError{{member.key}, Codec::tr("unknown key; the keys here are %1").arg(names.join(", "))};
    }
    return {};
}

Mismatch readInteger(const Json& json, qint64& out, qint64 least, qint64 most)
{
    if (!json.isNumber())
        return wrongType(json, Json::Type::Number);
    const std::optional<qint64> value = json.toInteger();
    if (!value || *value < least || *value > most)
        return DecodeError{{}, Codec::tr("must be a whole number from %1 to %2").arg(least).arg(most)};
    out = *value;
    return {};
}

} // namespace codec
} // namespace drawbridge
