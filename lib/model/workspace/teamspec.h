#pragma once

// What a workspace says of its operators: which of them must agree to a call, and where they are told of it.

#include "lib/base/json/codec.h"
#include "lib/protocol/approval.h"

namespace drawbridge::workspace {

/// Who must agree to a call, as a tool or one of its rules says it.
struct Approvers {
    static constexpr int mostApprovals = 10;

    std::optional<Approval> approval;
    std::optional<QString> group;
    /// How many different people.
    std::optional<int> approvals;

    /// A group or a number of approvals implies at least an operator. Nothing when none of the three is given.
    std::optional<Approval> level() const;
    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.optional("approval", self.approval);
        field.optional("group", self.group);
        field.optional("approvals", self.approvals);
    }
};

enum class NotifyEvent { Waiting, Escalated, Timeout, Failed };
constexpr auto enumNames(NotifyEvent)
{
    using enum NotifyEvent;
    return std::to_array<Name<NotifyEvent>>(
        {{Waiting, "waiting"}, {Escalated, "escalated"}, {Timeout, "timeout"}, {Failed, "failed"}});
}

/// A webhook, as it is written: its strings may hold `${NAME}`.
struct NotifySpec {
    QString url;
    QList<NotifyEvent> on{NotifyEvent::Waiting, NotifyEvent::Escalated, NotifyEvent::Timeout, NotifyEvent::Failed};
    /// The name of the environment variable that holds the signing secret.
    QString secretEnv;

    static void describe(auto& self, auto& field)
    {
        field.required("url", self.url);
        field.always("on", self.on);
        field.optional("secret_env", self.secretEnv);
    }
};

} // namespace drawbridge::workspace
