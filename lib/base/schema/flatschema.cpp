#include "lib/base/schema/flatschema.h"

namespace drawbridge {
namespace {

bool admitsOnlyNull(const Schema& schema)
{
    return schema.types == QList{ValueType::Null};
}

/// Adds what `flat` does not say yet. A part's title is left out, as it names a type and not the field.
void fillGaps(Schema& flat, const Schema& part)
{
    if (flat.description.isEmpty())
        flat.description = part.description;
    if (flat.types.isEmpty())
        flat.types = part.types;
    if (!flat.choices)
        flat.choices = part.choices;
    if (!flat.additionalProperties)
        flat.additionalProperties = part.additionalProperties;
    if (flat.prefixItems.isEmpty())
        flat.prefixItems = part.prefixItems;
    if (!flat.items)
        flat.items = part.items;
    for (const Schema::Property& property : part.properties) {
        if (!flat.property(property.name))
            flat.properties.append(property);
    }
}

/// The values that a union allows. Nothing unless every branch lists its own.
std::optional<Json::Array> choicesOfAll(const QList<Schema>& branches)
{
    Json::Array choices;
    for (const Schema& branch : branches) {
        if (admitsOnlyNull(branch))
            choices.append(Json());
        else if (branch.choices)
            choices += *branch.choices;
        else
            return std::nullopt;
    }
    return choices;
}

class Flattener
{
public:
    explicit Flattener(std::optional<Json> value) : m_value(std::move(value)) {}

    Schema flatten(const Schema& schema)
    {
        Schema flat = schema;
        if (m_partsLeft == 0)
            return flat;
        --m_partsLeft;
        if (const Schema::Part target = schema.reference ? schema.reference->lock() : nullptr)
            fillGaps(flat, flatten(*target));
        for (const Schema& part : schema.allOf)
            fillGaps(flat, flatten(part));
        fillGaps(flat, flattenUnion(schema.anyOf));
        fillGaps(flat, flattenUnion(schema.oneOf));
        return flat;
    }

private:
    Schema flattenUnion(const QList<Schema>& written)
    {
        if (written.isEmpty())
            return {};
        QList<Schema> branches;
        for (const Schema& branch : written)
            branches.append(flatten(branch));
        Schema taken = branchTaken(branches);
        // One branch's choices would hide the others'.
        taken.choices = choicesOfAll(branches);
        return taken;
    }

    /// Of those that can hold something, the first that the value fits, or else the first.
    Schema branchTaken(const QList<Schema>& branches) const
    {
        const auto fitsValue = [this](const Schema& branch) {
            return m_value && !admitsOnlyNull(branch) && !branch.check(*m_value);
        };
        auto taken = std::ranges::find_if(branches, fitsValue);
        if (taken == branches.end())
            taken = std::ranges::find_if_not(branches, admitsOnlyNull);
        return taken == branches.end() ? Schema() : *taken;
    }

    std::optional<Json> m_value;
    /// References may form a circle.
    int m_partsLeft = 200;
};

} // namespace

Schema flattened(const Schema& schema, const std::optional<Json>& value)
{
    return Flattener(value).flatten(schema);
}

} // namespace drawbridge
