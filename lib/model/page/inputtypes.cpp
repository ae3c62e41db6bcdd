#include "lib/model/page/inputtypes.h"

#include <QDate>
#include <QRegularExpression>

namespace drawbridge::page {
namespace {

bool isNumber(const QString& text)
{
    static const QRegularExpression number(R"(\A-?([0-9]+(\.[0-9]+)?|\.[0-9]+)([eE][-+]?[0-9]+)?\z)");
    return text.contains(number);
}

bool isDate(const QString& text)
{
    // Qt's own reading also takes other separators, and text after the date.
    static const QRegularExpression shape(R"(\A[0-9]{4}-[0-9]{2}-[0-9]{2}\z)");
    return text.contains(shape) && QDate::fromString(text, Qt::ISODate).isValid();
}

bool isTime(const QString& text)
{
    static const QRegularExpression time(R"(\A([01][0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9](\.[0-9]{1,3})?)?\z)");
    return text.contains(time);
}

bool isWeek(const QString& text)
{
    static const QRegularExpression shape(R"(\A([0-9]{4})-W([0-9]{2})\z)");
    const QRegularExpressionMatch parts = shape.match(text);
    const int week = parts.captured(2).toInt();
    // 28 December is always in the last week of its year.
    const int lastWeek = QDate(parts.captured(1).toInt(), 12, 28).weekNumber();
    return week >= 1 && week <= lastWeek;
}

bool isColor(const QString& text)
{
    static const QRegularExpression color(R"(\A#[0-9a-fA-F]{6}\z)");
    return text.contains(color);
}

bool isWholeValue(InputType type, const QString& text)
{
    switch (type) {
    case InputType::Number:
    case InputType::Range:
        return isNumber(text);
    case InputType::Date:
        return isDate(text);
    case InputType::Time:
        return isTime(text);
    case InputType::DateTime:
        return isDate(text.section('T', 0, 0)) && isTime(text.section('T', 1));
    case InputType::Month:
        return isDate(text + "-01");
    case InputType::Week:
        return isWeek(text);
    case InputType::Color:
        return isColor(text);
    case InputType::File:
        // A browser lets no script choose a file.
        return false;
    case InputType::Text:
    case InputType::Email:
    case InputType::Password:
    case InputType::Tel:
    case InputType::Url:
    case InputType::Search:
        break;
    }
    return true;
}

/// Whether more typing could make a value of it. The caret may be anywhere in a date, so only its characters count.
bool isUnfinishedValue(InputType type, const QString& text)
{
    static const QRegularExpression partOfDate(R"(\A[-0-9:.TW]{1,23}\z)");
    static const QRegularExpression partOfColor(R"(\A[#0-9a-fA-F]{1,7}\z)");
    if (type == InputType::Number || type == InputType::Range)
        return isNumber(text + '0');
    if (type == InputType::Color)
        return text.contains(partOfColor);
    return type != InputType::File && text.contains(partOfDate);
}

} // namespace

bool fitsType(InputType type, const QString& text, EntryMode entry)
{
    if (text.isEmpty() || isWholeValue(type, text))
        return true;
    return entry == EntryMode::Typing && isUnfinishedValue(type, text);
}

QString formatOf(InputType type)
{
    switch (type) {
    case InputType::Date:
        return "YYYY-MM-DD";
    case InputType::Time:
        return "hh:mm";
    case InputType::DateTime:
        return "YYYY-MM-DDThh:mm";
    case InputType::Month:
        return "YYYY-MM";
    case InputType::Week:
        return "YYYY-Www";
    case InputType::Color:
        return "#rrggbb";
    default:
        return {};
    }
}

} // namespace drawbridge::page
