#include "lib/protocol/widget/element.h"

namespace drawbridge::widget {
namespace {

/// An option that is written as an object.
struct OptionRecord {
    std::optional<QString> value;
    std::optional<QString> label;

    static void describe(auto& self, auto& field)
    {
        field.required("value", self.value);
        field.optional("label", self.label);
    }
};

} // namespace

Mismatch fromJson(const Json& json, FieldValue& out, Keys)
{
    // Strict is the mode in which a number passes as text.
    out = {};
    return json.isObject() ? codec::read(json, out.byLanguage, Keys::Strict)
                           : codec::read(json, out.text, Keys::Strict);
}

Json toJson(const FieldValue& value)
{
    return value.byLanguage ? encode(*value.byLanguage) : Json(value.text);
}

Mismatch fromJson(const Json& json, Option& out, Keys keys)
{
    OptionRecord record;
    Mismatch mismatch =
        json.isObject() ? codec::read(json, record, keys) : codec::read(json, record.value.emplace(), Keys::Strict);
    // Either stands in for the other where that is missing.
    out.label = record.label.value_or(record.value.value_or(QString()));
    out.value = record.value.value_or(out.label);
    return mismatch;
}

Json toJson(const Option& option)
{
    if (option.value == option.label)
        return option.label;
    return encode(OptionRecord{option.value, option.label});
}

} // namespace drawbridge::widget
