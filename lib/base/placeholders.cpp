#include "base/placeholders.h"

#include <QRegularExpression>

namespace drawbridge {

QString expandText(const QString& text, const Placeholders& placeholders)
{
    static const QRegularExpression placeholder("\\{\\{([^{}]{1,200})\\}\\}");
    QString out;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        if (const std::optional<QString> value = placeholders(match.captured(1).trimmed())) {
            out.append(QStringView(text).sliced(copied, match.capturedStart() - copied)).append(*value);
            copied = match.capturedEnd();
        }
    }
    return out.append(QStringView(text).sliced(copied));
}

Json expandStrings(const Json& value, const Placeholders& placeholders)
{
    if (value.isString())
        return expandText(value.string(), placeholders);
    Json::Array items = value.items();
    for (Json& item : items)
        item = expandStrings(item, placeholders);
    Json::Object members = value.members();
    for (Json::Member& member : members)
        member.value = expandStrings(member.value, placeholders);
    return value.isArray() ? Json(items) : value.isObject() ? Json(members) : value;
}

} // namespace drawbridge
