#include "lib/protocol/widget/bridge.h"

namespace drawbridge::widget {

SubmitPolicy submitPolicyFrom(const std::optional<QString>& word)
{
    return word ? enumFromName<SubmitPolicy>(*word).value_or(SubmitPolicy::Confirm) : SubmitPolicy::Auto;
}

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

} // namespace drawbridge::widget
