#pragma once

// What the store keeps. Each record is stored as the JSON that its describe() gives, so these keys are a file format.

#include "protocol/approval.h"
#include "store/unread.h"
#include "workspace/debugging.h"

namespace drawbridge::store {

/// Times are Unix milliseconds throughout.
struct ConversationRecord {
    QString id;
    workspace::Protocol protocol = workspace::Protocol::Widget;
    /// A site's key, or the `sub` of a session's user.
    QString owner;
    /// Who is talking. For a widget this is the visitor's own claim.
    QString user;
    QString agent;
    qint64 createdAt = 0;
    int approvalCount = 0;
    /// Set when the conversation is another server's, and only its requests pass through here.
    QString otherServer;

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
    }
};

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

struct Attachment {
    /// Empty for a data: URL.
    QString url;
    QString name;
    QString mimeType;
    QString base64;

    static void describe(auto& self, auto& field)
    {
        field.always("url", self.url);
        field.always("name", self.name);
        field.always("mime_type", self.mimeType);
        field.always("base64", self.base64);
    }
};

enum class Role { User, Assistant, Tool };
constexpr auto enumNames(Role)
{
    using enum Role;
    return std::to_array<Name<Role>>({{User, "user"}, {Assistant, "assistant"}, {Tool, "tool"}});
}

struct Message {
    QString id;
    QString turnId;
    Role role = Role::User;
    qint64 time = 0;
    QString text;
    QString thinking;
    QList<Attachment> attachments;
    QList<ToolCall> calls;
    /// A model's own blocks, which it must be given back unchanged.
    Json native;
    /// For a tool's result: the call that it answers.
    QString callId;
    QString tool;
    bool isError = false;
    /// For a tool's result: the arguments that a person put in place of the call's own. Null without an edit.
    Json editedArgs;

    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id);
        field.required("turn_id", self.turnId);
        field.required("role", self.role);
        field.always("time", self.time);
        field.optional("text", self.text);
        field.optional("thinking", self.thinking);
        field.optional("attachments", self.attachments);
        field.optional("calls", self.calls);
        field.optional("native", self.native);
        field.optional("call_id", self.callId);
        field.optional("tool", self.tool);
        field.optional("is_error", self.isError);
        field.optional("edited_args", self.editedArgs);
    }
};

struct ApprovalRequest {
    QString key;
    ConversationRecord conversation;
    ToolCall call;
    /// A few words for people; never empty.
    QString title;
    QString description;
    /// The tool's input schema as it was written, or null.
    Json schema;
    Approval approver = Approval::Operator;
    /// The rule that chose the approver, if one did.
    QString rule;
    qint64 askedAt = 0;
    qint64 expiresAt = 0;
    Unread unread;

    static void describe(auto& self, auto& field)
    {
        field.required("key", self.key);
        field.required("conversation", self.conversation);
        field.required("call", self.call);
        field.always("title", self.title);
        field.always("description", self.description);
        field.optional("schema", self.schema);
        field.required("approver", self.approver);
        field.optional("rule", self.rule);
        field.required("asked_at", self.askedAt);
        field.required("expires_at", self.expiresAt);
        Unread::describe(self.unread, field);
    }
};

/// A turn that is queued or has begun. It is deleted when the turn ends.
struct TurnRecord {
    QString id;
    QString conversationId;
    QString message;
    QString agent;
    QStringList contentUrls;
    std::optional<qint64> startedAt;
    std::optional<ApprovalRequest> waiting;
    /// When its message reached the server.
    std::optional<qint64> sentAt;
    /// From an edit until the call's result, which takes them over.
    Json editedArgs;

    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id);
        field.required("conversation_id", self.conversationId);
        field.required("message", self.message);
        field.required("agent", self.agent);
        field.optional("content_urls", self.contentUrls);
        field.optional("started_at", self.startedAt);
        field.optional("waiting", self.waiting);
        field.optional("sent_at", self.sentAt);
        field.optional("edited_args", self.editedArgs);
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
    }
};

} // namespace drawbridge::store
