#include "lib/base/json/codec.h"

#include <algorithm>

namespace drawbridge {
namespace {

QString withPlace(const QStringList& path, const QString& problem)
{
    QString place;
    for (const QString& step : path) {
        const bool isIndex = !step.isEmpty() && std::ranges::all_of(step, [](QChar c) { return c.isDigit(); });
        if (isIndex)
            place += '[' + step + ']';
        else if (place.isEmpty())
            place = step;
        else
            place += '.' + step;
    }
    return place.isEmpty() ? problem : place + ": " + problem;
}

} // namespace

QString DecodeError::message() const
{
    return withPlace(path, problem.english);
}

QString DecodeError::translated() const
{
    return withPlace(path, problem.translated);
}

namespace codec {

DecodeError wrongType(const Json& found, Json::Type wanted)
{
    return {{}, Phrase::translate("Codec", "must be %1, not %2").arg(describeType(wanted), describeType(found.type()))};
}

DecodeError notOneOf(const Json& found, const QStringList& wanted)
{
    return {{},
            Phrase::translate("Codec", "must be one of %1, not \"%2\"").arg(wanted.join(", "), found.text().left(80))};
}

DecodeError missing(const char* key)
{
    return {{QString::fromLatin1(key)}, Phrase::translate("Codec", "is required")};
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
        return DecodeError{{member.key},
                           Phrase::translate("Codec", "unknown key; the keys here are %1").arg(names.join(", "))};
    }
    return {};
}

Mismatch readInteger(const Json& json, qint64& out, qint64 least, qint64 most)
{
    if (!json.isNumber())
        return wrongType(json, Json::Type::Number);
    const std::optional<qint64> value = json.toInteger();
    if (!value || *value < least || *value > most)
        return DecodeError{{},
                           Phrase::translate("Codec", "must be a whole number from %1 to %2")
                               .arg(QString::number(least), QString::number(most))};
    out = *value;
    return {};
}

} // namespace codec
} // namespace drawbridge
