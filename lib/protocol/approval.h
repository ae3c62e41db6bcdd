#pragma once

// The vocabulary of approvals, shared by the session protocol, the operator API and the store.

#include "lib/base/json/codec.h"

namespace drawbridge {

/// Who must agree before a tool runs. In rising strictness, so the stricter of two is their std::max.
enum class Approval { Auto, User, Operator, Deny };
constexpr auto enumNames(Approval)
{
    using enum Approval;
    return std::to_array<Name<Approval>>({{Auto, "auto"}, {User, "user"}, {Operator, "operator"}, {Deny, "deny"}});
}

enum class DecisionKind { Approve, Edit, Reject, Respond };
constexpr auto enumNames(DecisionKind)
{
    using enum DecisionKind;
    return std::to_array<Name<DecisionKind>>(
        {{Approve, "approve"}, {Edit, "edit"}, {Reject, "reject"}, {Respond, "respond"}});
}

struct Decision {
    DecisionKind kind = DecisionKind::Reject;
    /// For Edit: the arguments to run with.
    Json args;
    /// For Respond, and optionally for Reject.
    std::optional<QString> message;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("type", self.kind);
        field.optional("args", self.args);
        field.optional("message", self.message);
    }
};

} // namespace drawbridge
