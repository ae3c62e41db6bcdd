#include "lib/protocol/widget/bridge.h"

namespace drawbridge::widget {

SubmitPolicy submitPolicyFrom(const std::optional<QString>& word)
{
    return word ? enumFromName<SubmitPolicy>(*word).value_or(SubmitPolicy::Confirm) : SubmitPolicy::Auto;
}

} // namespace drawbridge::widget
