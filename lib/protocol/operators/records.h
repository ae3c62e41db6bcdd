#pragma once

// Requests for approval, and how they ended. Operators are sent these, and the store keeps them as the same JSON, so
// their keys are also a file format.

#include "lib/protocol/approval.h"
#include "lib/protocol/customer.h"
#include "lib/protocol/localtext.h"
#include "lib/protocol/operators/team.h"
#include "lib/protocol/operators/unread.h"
#include "lib/protocol/protocol.h"

namespace drawbridge {

/// Times are Unix milliseconds throughout.
struct ConversationRecord {
    QString id;
    Protocol protocol = Protocol::Widget;
    /// A site's key, or the `sub` of a session's user.
    QString owner;
    /// Who is talking. For a widget this is the visitor's own claim.
    QString user;
    QString agent;
    qint64 createdAt = 0;
    int approvalCount = 0;
    /// Set when the conversation is another server's, and only its requests pass through here.
    QString otherServer;
    /// Set once a verified customer has taken part. From then on it is theirs alone.
    std::optional<CustomerId> customer;

    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id);
        field.required("protocol", self.protocol);
        field.required("owner", self.owner);
        field.always("user", self.user);
        field.always("agent", self.agent);
        field.always("created_at", self.createdAt);
        field.always("approval_count", self.approvalCount);
        field.optional("other_server", self.otherServer);
        field.optional("customer", self.customer);
    }
};

/// Whose conversation it is. A session of a user with one of this server's own tokens need only name its owner.
inline std::optional<CustomerId> customerOf(const ConversationRecord& conversation)
{
    const bool isOwnSession = conversation.protocol == Protocol::Session && conversation.otherServer.isEmpty();
    if (!conversation.customer && isOwnSession)
        return CustomerId{{}, conversation.owner};
    return conversation.customer;
}

struct ToolCall {
    QString id;
    QString name;
    Json args;

    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id);
        field.required("name", self.name);
        field.always("args", self.args);
    }
};

struct ApprovalRequest {
    QString key;
    ConversationRecord conversation;
    ToolCall call;
    /// A few words for people; never empty.
    QString title;
    /// The title by language code, where the workspace gives it for each.
    QMap<QString, QString> titles;
    QString description;
    /// The tool's input schema as it was written, or null.
    Json schema;
    Approval approver = Approval::Operator;
    /// The rule that chose the approver, if one did.
    QString rule;
    qint64 askedAt = 0;
    qint64 expiresAt = 0;
    Unread unread;
    /// Who sent the message that led to the call, if they were verified.
    std::optional<Customer> customer;
    /// The page that the message was sent from, by the browser's own word, with its credentials masked.
    QString pageUrl;
    /// The further rules that demand a group or more approvals.
    QStringList otherRules;
    /// Whoever approves, edits or responds must be in each of these.
    QStringList groups;
    /// How many different people must approve the same arguments.
    int approvalsNeeded = 1;
    /// Those who have approved the present arguments, in order. In an AuditRecord, the last of them is among them.
    QList<Agreement> approvedBy;
    /// While an edit waits for another approval, `call` has the edited arguments and these are the agent's. Else null.
    Json askedArgs;
    /// How many edits it has had while it waited.
    int revision = 0;
    /// Who has taken it, or been handed it. It tells colleagues, and keeps nobody from deciding.
    QString assignee;
    /// Oldest first.
    QList<Handover> handovers;
    QList<VisitorNote> notes;
    /// It outlives a widget's socket and a restart.
    bool keepsWaiting = false;

    static void describe(auto& self, auto& field)
    {
        field.required("key", self.key);
        field.required("conversation", self.conversation);
        field.required("call", self.call);
        field.always("title", self.title);
        field.optional("titles", self.titles);
        field.always("description", self.description);
        field.optional("schema", self.schema);
        field.required("approver", self.approver);
        field.optional("rule", self.rule);
        field.required("asked_at", self.askedAt);
        field.required("expires_at", self.expiresAt);
        Unread::describe(self.unread, field);
        field.optional("other_rules", self.otherRules);
        field.optional("groups", self.groups);
        field.always("approvals_needed", self.approvalsNeeded);
        field.optional("approved_by", self.approvedBy);
        field.optional("asked_args", self.askedArgs);
        field.optional("revision", self.revision);
        field.optional("assignee", self.assignee);
        field.optional("handovers", self.handovers);
        field.optional("notes", self.notes);
        field.optional("keeps_waiting", self.keepsWaiting);
        field.optional("customer", self.customer);
        field.optional("page_url", self.pageUrl);
    }
};

/// How a request ended. Auto and Deny are a rule's verdicts.
enum class Verdict { Approve, Edit, Reject, Respond, Timeout, Withdrawn, Auto, Deny };
constexpr auto enumNames(Verdict)
{
    using enum Verdict;
    return std::to_array<Name<Verdict>>({{Approve, "approve"},
                                         {Edit, "edit"},
                                         {Reject, "reject"},
                                         {Respond, "respond"},
                                         {Timeout, "timeout"},
                                         {Withdrawn, "withdrawn"},
                                         {Auto, "auto"},
                                         {Deny, "deny"}});
}

/// Unknown while the tool runs, and when a crash or a stop cut it off.
enum class Outcome { Succeeded, Failed, NotRun, Unknown };
constexpr auto enumNames(Outcome)
{
    using enum Outcome;
    return std::to_array<Name<Outcome>>(
        {{Succeeded, "succeeded"}, {Failed, "failed"}, {NotRun, "not_run"}, {Unknown, "unknown"}});
}

struct AuditRecord {
    /// Rises with each record.
    qint64 id = 0;
    qint64 time = 0;
    ApprovalRequest request;
    Verdict verdict = Verdict::Withdrawn;
    /// Empty when no person decided.
    QString decidedBy;
    std::optional<QString> message;
    /// Null when the tool was not to run.
    Json argsRun;
    Outcome outcome = Outcome::NotRun;
    /// For Withdrawn. A record of an older store does not say.
    std::optional<Withdrawal> withdrawal;
    /// For Withdrawal::OperatorStopped.
    QString stoppedBy;
    /// What went wrong, for a call that was to run and did not succeed.
    std::optional<QString> failure;
    /// Who first said that they had seen the failure.
    QString seenBy;

    bool isUnseenFailure() const { return failure && seenBy.isEmpty(); }

    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id);
        field.required("time", self.time);
        field.required("request", self.request);
        field.required("verdict", self.verdict);
        field.always("decided_by", self.decidedBy);
        field.optional("message", self.message);
        field.always("args_run", self.argsRun);
        field.required("outcome", self.outcome);
        field.optional("withdrawal", self.withdrawal);
        field.optional("stopped_by", self.stoppedBy);
        field.optional("failure", self.failure);
        field.optional("seen_by", self.seenBy);
    }
};

} // namespace drawbridge
