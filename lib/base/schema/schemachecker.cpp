#include "lib/base/schema/schemachecker.h"

#include "lib/base/schema/jsonmeaning.h"
#include "lib/base/text/characters.h"

#include <QSet>
#include <cmath>

namespace drawbridge {
namespace {

/// A step holds one value against one schema.
constexpr qint64 stepsForEachValue = 100;
/// Enough for the deepest JSON, with a reference and a union at each level.
constexpr int maxCheckDepth = 4 * Json::maxDepth;

DecodeError misfit(const Phrase& problem)
{
    return {{}, problem};
}

Json::Type jsonTypeOf(ValueType type)
{
    switch (type) {
    case ValueType::Null:
        return Json::Type::Null;
    case ValueType::Boolean:
        return Json::Type::Bool;
    case ValueType::Integer:
    case ValueType::Number:
        return Json::Type::Number;
    case ValueType::String:
        return Json::Type::String;
    case ValueType::Array:
        return Json::Type::Array;
    case ValueType::Object:
        return Json::Type::Object;
    }
    Q_UNREACHABLE();
}

Mismatch checkType(const Schema& schema, const Json& value)
{
    const auto isOfType = [&](ValueType type) {
        return type == ValueType::Integer ? isWholeNumber(value) : value.type() == jsonTypeOf(type);
    };
    if (schema.types.isEmpty() || std::ranges::any_of(schema.types, isOfType))
        return {};
    if (value.isNumber() && schema.types.contains(ValueType::Integer))
        return misfit(Phrase::translate("Schema", "must be a whole number"));
    return codec::wrongType(value, jsonTypeOf(schema.types.first()));
}

Mismatch checkChoices(const Json::Array& choices, const Json& value)
{
    if (std::ranges::any_of(choices, [&](const Json& choice) { return sameValue(choice, value); }))
        return {};
    if (choices.isEmpty())
        return misfit(Phrase::translate("Schema", "is not allowed"));
    QStringList names;
    for (const Json& choice : choices)
        names.append(choice.text());
    return codec::notOneOf(value, names);
}

bool isMultiple(double value, double factor)
{
    // Decimal fractions are not exact in binary. A quotient that overflows leaves NaN, which is no multiple.
    const double rest = std::remainder(value / factor, 1.0);
    return std::abs(rest) <= 1e-6;
}

Mismatch checkNumber(const Schema& schema, const Json& value)
{
    if (!schema.minimum.isNull() && compareNumbers(value, schema.minimum) < 0)
        return misfit(Phrase::translate("Schema", "must be at least %1").arg(schema.minimum.text()));
    if (!schema.maximum.isNull() && compareNumbers(value, schema.maximum) > 0)
        return misfit(Phrase::translate("Schema", "must be at most %1").arg(schema.maximum.text()));
    if (!schema.exclusiveMinimum.isNull() && compareNumbers(value, schema.exclusiveMinimum) <= 0)
        return misfit(Phrase::translate("Schema", "must be more than %1").arg(schema.exclusiveMinimum.text()));
    if (!schema.exclusiveMaximum.isNull() && compareNumbers(value, schema.exclusiveMaximum) >= 0)
        return misfit(Phrase::translate("Schema", "must be less than %1").arg(schema.exclusiveMaximum.text()));
    if (schema.multipleOf > 0 && !isMultiple(value.toDouble(), *schema.multipleOf))
        return misfit(Phrase::translate("Schema", "must be a multiple of %1").arg(QString::number(*schema.multipleOf)));
    return {};
}

/// Whether a member that may have only one value has another, which is how a union tells its forms apart.
bool isOfAnotherKind(const Schema& branch, const Json& value)
{
    const Schema::Part referred = branch.reference ? branch.reference->lock() : nullptr;
    return std::ranges::any_of((referred ? *referred : branch).properties, [&](const Schema::Property& property) {
        const std::optional<Json::Array>& choices = property.schema.choices;
        const Json* given = choices && choices->size() == 1 ? value.find(property.name) : nullptr;
        return given && !sameValue(*given, choices->first());
    });
}

/// When no branch of a union fits, the one that was meant is most likely of the value's kind, and got deepest into it.
struct LikeliestMismatch {
    Mismatch mismatch;
    qsizetype depth = 0;

    void add(const Schema& branch, const Json& value, const DecodeError& error)
    {
        const qsizetype itsDepth = isOfAnotherKind(branch, value) ? 0 : error.path.size() + 1;
        if (!mismatch || itsDepth > depth)
            *this = {error, itsDepth};
    }
};

/// For a count that is past its limit.
DecodeError pastLimit(const Phrase& problem, int limit)
{
    return misfit(problem.arg(QString::number(limit)));
}

} // namespace

Mismatch SchemaChecker::checkWhole(const Schema& schema, const Json& value)
{
    if (Mismatch repeatedKey = survey(value))
        return repeatedKey;
    const Mismatch mismatch = check(schema, value);
    return m_gaveUp ? giveUp() : mismatch;
}

/// Looks for a key that is given twice, and allows more steps for each value that it passes.
Mismatch SchemaChecker::survey(const Json& value)
{
    m_stepsLeft += stepsForEachValue;
    for (qsizetype index = 0; index < value.items().size(); ++index) {
        if (const Mismatch inner = survey(value.items()[index]))
            return codec::within(QString::number(index), inner);
    }
    QSet<QString> keys;
    for (const Json::Member& member : value.members()) {
        if (keys.contains(member.key))
            return DecodeError{{member.key}, Phrase::translate("Schema", "is given twice")};
        keys.insert(member.key);
        if (const Mismatch inner = survey(member.value))
            return codec::within(member.key, inner);
    }
    return {};
}

Mismatch SchemaChecker::check(const Schema& schema, const Json& value)
{
    --m_stepsLeft;
    if (m_gaveUp || m_stepsLeft < 0 || m_depth >= maxCheckDepth)
        return giveUp();
    ++m_depth;
    Mismatch mismatch = checkKeywords(schema, value);
    if (!mismatch)
        mismatch = checkReference(schema, value);
    if (!mismatch)
        mismatch = checkCombinations(schema, value);
    --m_depth;
    return mismatch;
}

Mismatch SchemaChecker::checkKeywords(const Schema& schema, const Json& value)
{
    if (Mismatch mismatch = checkType(schema, value))
        return mismatch;
    if (schema.choices) {
        if (Mismatch mismatch = checkChoices(*schema.choices, value))
            return mismatch;
    }
    if (value.isNumber())
        return checkNumber(schema, value);
    if (value.isString())
        return checkText(schema, value.string());
    if (value.isArray())
        return checkList(schema, value.items());
    if (value.isObject())
        return checkObject(schema, value);
    return {};
}

Mismatch SchemaChecker::checkText(const Schema& schema, const QString& text)
{
    if (schema.minLength && characterCount(text) < *schema.minLength)
        return pastLimit(Phrase::translate("Schema", "must be at least %1 characters long"), *schema.minLength);
    if (schema.maxLength && characterCount(text) > *schema.maxLength)
        return pastLimit(Phrase::translate("Schema", "must be at most %1 characters long"), *schema.maxLength);
    if (schema.pattern && !isFound(*schema.pattern, text))
        return misfit(Phrase::translate("Schema", "must match the pattern %1").arg(schema.pattern->source()));
    return {};
}

Mismatch SchemaChecker::checkList(const Schema& schema, const Json::Array& items)
{
    if (schema.minItems && items.size() < *schema.minItems)
        return pastLimit(Phrase::translate("Schema", "must have at least %1 items"), *schema.minItems);
    if (schema.maxItems && items.size() > *schema.maxItems)
        return pastLimit(Phrase::translate("Schema", "must have at most %1 items"), *schema.maxItems);
    if (schema.uniqueItems && hasRepeatedValue(items))
        return misfit(Phrase::translate("Schema", "must not repeat an item"));
    for (qsizetype index = 0; index < items.size() && schema.item(index); ++index) {
        if (const Mismatch inner = check(*schema.item(index), items[index]))
            return codec::within(QString::number(index), inner);
    }
    return checkContained(schema, items);
}

Mismatch SchemaChecker::checkContained(const Schema& schema, const Json::Array& items)
{
    if (!schema.contains)
        return {};
    const auto count = std::ranges::count_if(items, [&](const Json& item) { return fits(*schema.contains, item); });
    const int least = schema.minContains.value_or(1);
    if (count < least)
        return pastLimit(Phrase::translate("Schema", "must have at least %1 items of a certain kind"), least);
    if (schema.maxContains && count > *schema.maxContains)
        return pastLimit(Phrase::translate("Schema", "must have at most %1 items of a certain kind"),
                         *schema.maxContains);
    return {};
}

Mismatch SchemaChecker::checkObject(const Schema& schema, const Json& object)
{
    const qsizetype count = object.members().size();
    if (schema.minProperties && count < *schema.minProperties)
        return pastLimit(Phrase::translate("Schema", "must have at least %1 fields"), *schema.minProperties);
    if (schema.maxProperties && count > *schema.maxProperties)
        return pastLimit(Phrase::translate("Schema", "must have at most %1 fields"), *schema.maxProperties);
    for (const Json::Member& member : object.members()) {
        if (const Mismatch inner = checkMember(schema, member))
            return codec::within(member.key, inner);
    }
    for (const QString& name : schema.required) {
        if (!object.find(name))
            return DecodeError{{name}, Phrase::translate("Schema", "is required")};
    }
    for (const Schema::Dependency& dependency : schema.dependencies) {
        if (!object.find(dependency.name))
            continue;
        if (Mismatch mismatch = check(dependency.schema, object))
            return mismatch;
    }
    return {};
}

Mismatch SchemaChecker::checkMember(const Schema& schema, const Json::Member& member)
{
    if (schema.propertyNames && !fits(*schema.propertyNames, member.key))
        return misfit(Phrase::translate("Schema", "is not allowed"));

    QList<const Schema*> parts;
    if (const Schema* named = schema.property(member.key))
        parts.append(named);
    for (const Schema::PatternProperty& property : schema.patternProperties) {
        if (isFound(property.names, member.key))
            parts.append(&property.schema);
    }
    if (parts.isEmpty() && schema.additionalProperties)
        parts.append(schema.additionalProperties.get());

    for (const Schema* part : std::as_const(parts)) {
        if (Mismatch mismatch = check(*part, member.value))
            return mismatch;
    }
    return {};
}

Mismatch SchemaChecker::checkReference(const Schema& schema, const Json& value)
{
    if (!schema.reference)
        return {};
    const Schema::Part target = schema.reference->lock();
    return target ? check(*target, value) : giveUp();
}

Mismatch SchemaChecker::checkCombinations(const Schema& schema, const Json& value)
{
    for (const Schema& part : schema.allOf) {
        if (Mismatch mismatch = check(part, value))
            return mismatch;
    }
    if (Mismatch mismatch = checkAnyOf(schema.anyOf, value))
        return mismatch;
    if (Mismatch mismatch = checkOneOf(schema.oneOf, value))
        return mismatch;
    if (schema.excluded && fits(*schema.excluded, value))
        return misfit(Phrase::translate("Schema", "is not allowed"));
    if (!schema.condition)
        return {};
    const Schema::Part& consequence = fits(*schema.condition, value) ? schema.whenMet : schema.whenUnmet;
    return consequence ? check(*consequence, value) : Mismatch();
}

Mismatch SchemaChecker::checkAnyOf(const QList<Schema>& branches, const Json& value)
{
    LikeliestMismatch likeliest;
    for (const Schema& branch : branches) {
        const Mismatch mismatch = check(branch, value);
        if (!mismatch)
            return {};
        likeliest.add(branch, value, *mismatch);
    }
    return likeliest.mismatch;
}

Mismatch SchemaChecker::checkOneOf(const QList<Schema>& branches, const Json& value)
{
    int fitting = 0;
    LikeliestMismatch likeliest;
    for (const Schema& branch : branches) {
        if (const Mismatch mismatch = check(branch, value))
            likeliest.add(branch, value, *mismatch);
        else
            ++fitting;
    }
    if (fitting == 0)
        return likeliest.mismatch;
    if (fitting > 1)
        return misfit(Phrase::translate("Schema", "must fit only one of its allowed forms"));
    return {};
}

bool SchemaChecker::isFound(const ArgumentPattern& pattern, const QString& text)
{
    const std::optional<bool> found = m_gaveUp ? std::nullopt : pattern.isFoundIn(text);
    m_gaveUp = !found.has_value();
    return found.value_or(false);
}

Mismatch SchemaChecker::giveUp()
{
    m_gaveUp = true;
    return misfit(Phrase::translate("Schema", "would take too long to check against the schema"));
}

} // namespace drawbridge
