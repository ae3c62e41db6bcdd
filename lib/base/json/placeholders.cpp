#include "lib/base/json/placeholders.h"

#include <QRegularExpression>

namespace drawbridge {
namespace {

/// `room` is how many characters may still be put in. Once it is negative, the result is incomplete.
QString expandText(const QString& text, const Placeholders& placeholders, qsizetype& room)
{
    QString out;
    qsizetype copied = 0;
    for (QRegularExpressionMatchIterator matches = placeholderPattern().globalMatch(text);
         room >= 0 && matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        if (const std::optional<QString> meaning = placeholders(match.captured(1).trimmed())) {
            room -= meaning->size();
            out.append(QStringView(text).sliced(copied, match.capturedStart() - copied)).append(*meaning);
            copied = match.capturedEnd();
        }
    }
    return out.append(QStringView(text).sliced(copied));
}

Json expandWithin(const Json& value, const Placeholders& placeholders, qsizetype& room)
{
    if (value.isString())
        return expandText(value.string(), placeholders, room);
    if (value.isArray()) {
        Json::Array items = value.items();
        for (Json& item : items)
            item = expandWithin(item, placeholders, room);
        return items;
    }
    if (value.isObject()) {
        Json::Object members = value.members();
        for (Json::Member& member : members)
            member.value = expandWithin(member.value, placeholders, room);
        return members;
    }
    return value;
}

} // namespace

const QRegularExpression& placeholderPattern()
{
    static const QRegularExpression pattern("\\{\\{([^{}]{1,200})\\}\\}");
    return pattern;
}

Result<Json> expandStrings(const Json& value, const Placeholders& placeholders)
{
    qsizetype room = 8 << 20;
    Json expanded = expandWithin(value, placeholders, room);
    if (room < 0)
        return Error{"The {{placeholders}} of one step or result stand for more than 8 Mi characters."};
    return expanded;
}

} // namespace drawbridge
