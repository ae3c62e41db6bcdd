#pragma once

// What the store keeps. Each record is stored as the JSON that its describe() gives, so these keys are a file format.
// Times are Unix milliseconds.

#include "lib/protocol/operators/records.h"

namespace drawbridge::store {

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

struct MessageRecord {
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
    /// For a tool's result: what operators wrote to the visitor while the call waited.
    QList<VisitorNote> notes;
    /// See TurnRecord::goesOnAlone.
    bool turnGoesOnAlone = false;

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
        field.optional("notes", self.notes);
        field.optional("turn_goes_on_alone", self.turnGoesOnAlone);
        field.optional("edited_args", self.editedArgs);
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
    /// Where its page steps may type secrets. They are masked by this if the page is gone when the turn ends.
    QStringList secretTargets;
    /// Those of the request that has ended, until the call's result takes them over.
    QList<VisitorNote> notes;
    /// A call with `keep_waiting` has waited in it, so it goes on when its widget has gone.
    bool goesOnAlone = false;
    /// Who sent its message, if they were verified.
    std::optional<Customer> customer;
    /// See ApprovalRequest::pageUrl.
    QString pageUrl;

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
        field.optional("secret_targets", self.secretTargets);
        field.optional("notes", self.notes);
        field.optional("goes_on_alone", self.goesOnAlone);
        field.optional("customer", self.customer);
        field.optional("page_url", self.pageUrl);
    }
};

} // namespace drawbridge::store
