#pragma once

// The vocabulary of approvals, shared by the session protocol, the operator API and the store.

#include "lib/protocol/declaration.h"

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
    return std::to_array<Name<DecisionKind>>({
        {Approve, "approve", QT_TRANSLATE_NOOP("Fields", "The tool runs with the arguments shown.")},
        {Edit, "edit", QT_TRANSLATE_NOOP("Fields", "The tool runs with other arguments.")},
        {Reject, "reject", QT_TRANSLATE_NOOP("Fields", "The tool does not run.")},
        {Respond, "respond", QT_TRANSLATE_NOOP("Fields", "The tool does not run, and the message is its result.")},
    });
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
        field.required("type", self.kind, rule::should(QT_TRANSLATE_NOOP("Fields", "What was decided.")));
        field.optional("args", self.args,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "The tool's arguments."))
                           .onlyFor(DecisionKind::Edit)
                           .holding(jsontypes::object));
        field.optional("message", self.message,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "Words for the agent."))
                           .onlyFor(DecisionKind::Respond)
                           .optionalFor(DecisionKind::Reject));
    }
};

} // namespace drawbridge
