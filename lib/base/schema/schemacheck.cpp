#include "lib/base/schema/schema.h"
#include "lib/base/text/characters.h"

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
    Json::Array items = value.items();
    for (Json& item : items)
        item = canonical(item);
    Json::Object members = value.members();
    for (Json::Member& member : members)
        member.value = canonical(member.value);
    std::ranges::stable_sort(members, {}, &Json::Member::key);
    return value.isArray() ? Json(items) : value.isObject() ? Json(members) : value;
}

Json::Type jsonTypeOf(ValueType type)
{
    using enum Json::Type;
    constexpr std::array types{Null, Bool, Number, Number, String, Array, Object};
    return types.at(static_cast<size_t>(type));
}

Mismatch checkType(const Schema& schema, const Json& value)
{
    const auto fits = [&](ValueType type) {
        return value.type() == jsonTypeOf(type) &&
               (type != ValueType::Integer || preciseValue(value) == std::trunc(preciseValue(value)));
    };
    if (schema.types.isEmpty() || std::ranges::any_of(schema.types, fits))
        return {};
    if (value.isNumber() && schema.types.contains(ValueType::Integer))
        return DecodeError{{}, Phrase::translate("Schema", "must be a whole number")};
    return codec::wrongType(value, jsonTypeOf(schema.types.first()));
}

Phrase numberProblem(const Schema& schema, const Json& value)
{
    if (!schema.minimum.isNull() && compareNumbers(value, schema.minimum) < 0)
        return Phrase::translate("Schema", "must be at least %1").arg(schema.minimum.text());
    if (!schema.maximum.isNull() && compareNumbers(value, schema.maximum) > 0)
        return Phrase::translate("Schema", "must be at most %1").arg(schema.maximum.text());
    if (!schema.exclusiveMinimum.isNull() && compareNumbers(value, schema.exclusiveMinimum) <= 0)
        return Phrase::translate("Schema", "must be more than %1").arg(schema.exclusiveMinimum.text());
    if (!schema.exclusiveMaximum.isNull() && compareNumbers(value, schema.exclusiveMaximum) >= 0)
        return Phrase::translate("Schema", "must be less than %1").arg(schema.exclusiveMaximum.text());
    if (schema.multipleOf > 0 && std::abs(std::remainder(value.toDouble() / *schema.multipleOf, 1.0)) > 1e-6)
        return Phrase::translate("Schema", "must be a multiple of %1").arg(QString::number(*schema.multipleOf));
    return {};
}

Phrase stringProblem(const Schema& schema, const QString& text)
{
    if (schema.minLength && characterCount(text) < *schema.minLength)
        return Phrase::translate("Schema", "must be at least %1 characters long")
            .arg(QString::number(*schema.minLength));
    if (schema.maxLength && characterCount(text) > *schema.maxLength)
        return Phrase::translate("Schema", "must be at most %1 characters long")
            .arg(QString::number(*schema.maxLength));
    if (schema.pattern && !schema.pattern->isFoundIn(text).value_or(false))
        return Phrase::translate("Schema", "must match the pattern %1").arg(schema.pattern->source());
    return {};
}

Phrase listProblem(const Schema& schema, const Json::Array& items)
{
    if (schema.minItems && items.size() < *schema.minItems)
        return Phrase::translate("Schema", "must have at least %1 items").arg(QString::number(*schema.minItems));
    if (schema.maxItems && items.size() > *schema.maxItems)
        return Phrase::translate("Schema", "must have at most %1 items").arg(QString::number(*schema.maxItems));
    if (!schema.uniqueItems)
        return {};
    QSet<QByteArray> distinct;
    for (const Json& item : items)
        distinct.insert(canonical(item).compact());
    return distinct.size() < items.size() ? Phrase::translate("Schema", "must not repeat an item") : Phrase();
}

const Schema& anything()
{
    static const Schema empty;
    return empty;
}

Mismatch checkMember(const Schema& schema, const Json::Member& member)
{
    QList<const Schema*> parts;
    if (const Schema* named = schema.property(member.key))
        parts.append(named);
    for (const Schema::PatternProperty& property : schema.patternProperties) {
        const std::optional<bool> applies = property.names.isFoundIn(member.key);
        if (!applies)
            return DecodeError{{}, Phrase::translate("Schema", "is not allowed")};
        if (*applies)
            parts.append(&property.schema);
    }
    if (parts.isEmpty())
        parts.append(schema.additionalProperties ? schema.additionalProperties.get() : &anything());
    for (const Schema* part : std::as_const(parts)) {
        if (Mismatch mismatch = part->check(member.value))
            return mismatch;
    }
    return {};
}

Mismatch checkParts(const Schema& schema, const Json& value)
{
    for (qsizetype index = 0; index < value.items().size(); ++index) {
        if (Mismatch inner = (schema.items ? *schema.items : anything()).check(value.items()[index]))
            return codec::within(QString::number(index), inner);
    }
    if (!value.isObject())
        return {};
    QSet<QString> keys;
    for (const Json::Member& member : value.members()) {
        if (keys.contains(member.key))
            return DecodeError{{member.key}, Phrase::translate("Schema", "is given twice")};
        keys.insert(member.key);
        if (Mismatch inner = checkMember(schema, member))
            return codec::within(member.key, inner);
    }
    for (const QString& name : schema.required) {
        if (!keys.contains(name))
            return codec::within(name, DecodeError{{}, Phrase::translate("Schema", "is required")});
    }
    return {};
}

Mismatch checkAlternatives(const Schema& schema, const Json& value)
{
    for (const Schema& part : schema.allOf) {
        if (Mismatch mismatch = part.check(value))
            return mismatch;
    }
    const auto fits = [&](const Schema& part) { return !part.check(value); };
    // oneOf is held to "at least one": its branches may differ only in keywords outside the subset.
    for (const QList<Schema>* branches : {&schema.anyOf, &schema.oneOf}) {
        if (!branches->isEmpty() && std::ranges::none_of(*branches, fits))
            return branches->first().check(value);
    }
    return {};
}

} // namespace

Mismatch Schema::check(const Json& value) const
{
    if (Mismatch mismatch = checkType(*this, value))
        return mismatch;
    if (choices && std::ranges::none_of(*choices, [&](const Json& choice) { return sameValue(choice, value); })) {
        QStringList names;
        for (const Json& choice : *choices)
            names.append(choice.text());
        return names.isEmpty() ? DecodeError{{}, Phrase::translate("Schema", "is not allowed")}
                               : codec::notOneOf(value, names);
    }
    const Phrase problem = value.isNumber()   ? numberProblem(*this, value)
                           : value.isString() ? stringProblem(*this, value.string())
                           : value.isArray()  ? listProblem(*this, value.items())
                                              : Phrase();
    if (!problem.english.isEmpty())
        return DecodeError{{}, problem};
    Mismatch mismatch = checkParts(*this, value);
    return mismatch ? mismatch : checkAlternatives(*this, value);
}

int compareNumbers(const Json& a, const Json& b)
{
    const long double difference = preciseValue(a) - preciseValue(b);
    return difference < 0 ? -1 : difference > 0 ? 1 : 0;
}

bool sameValue(const Json& a, const Json& b)
{
    return a.isNumber() && b.isNumber() ? compareNumbers(a, b) == 0 : canonical(a) == canonical(b);
}

} // namespace drawbridge
