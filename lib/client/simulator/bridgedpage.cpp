#include "lib/client/simulator/bridgedpage.h"

namespace drawbridge::client {

Json withPolicy(Json request, widget::SubmitPolicy policy)
{
    const Json own = request["submit_policy"];
    const std::optional<QString> word = own.isNull() ? std::nullopt : std::optional(own.text());
    const widget::SubmitPolicy requested = widget::submitPolicyFrom(word);
    // The key may be there twice, and set() would replace only one.
    request.remove("submit_policy");
    request.set("submit_policy", nameOf(std::max(policy, requested)));
    return request;
}

} // namespace drawbridge::client
