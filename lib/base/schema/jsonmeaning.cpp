#include "lib/base/schema/jsonmeaning.h"

#include <QSet>
#include <charconv>
#include <cmath>

namespace drawbridge {
namespace {

long double preciseValue(const Json& number)
{
    const QByteArray& digits = number.digits();
    long double value = 0;
    const bool inRange = std::from_chars(digits.begin(), digits.end(), value).ec == std::errc();
    return inRange ? value : number.toDouble();
}

/// One spelling for all values that mean the same.
Json canonical(const Json& value)
{
    if (value.isNumber())
        return value.toInteger() ? Json(*value.toInteger()) : Json(value.toDouble());
    if (value.isArray()) {
        Json::Array items = value.items();
        for (Json& item : items)
            item = canonical(item);
        return items;
    }
    if (value.isObject()) {
        Json::Object members = value.members();
        for (Json::Member& member : members)
            member.value = canonical(member.value);
        std::ranges::stable_sort(members, {}, &Json::Member::key);
        return members;
    }
    return value;
}

} // namespace

int compareNumbers(const Json& a, const Json& b)
{
    const long double difference = preciseValue(a) - preciseValue(b);
    if (difference < 0)
        return -1;
    return difference > 0 ? 1 : 0;
}

bool isWholeNumber(const Json& value)
{
    return value.isNumber() && preciseValue(value) == std::trunc(preciseValue(value));
}

bool sameValue(const Json& a, const Json& b)
{
    if (a.type() != b.type())
        return false;
    return a.isNumber() ? compareNumbers(a, b) == 0 : canonical(a) == canonical(b);
}

bool hasRepeatedValue(const Json::Array& items)
{
    QSet<QByteArray> distinct;
    for (const Json& item : items)
        distinct.insert(canonical(item).compact());
    return distinct.size() < items.size();
}

} // namespace drawbridge
