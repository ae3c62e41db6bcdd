#pragma once

// The agent's own work, as the engine reports it and a recording keeps it. These keys are a file format, which
// docs/spans.md describes. Times and durations are in microseconds.

#include "lib/protocol/operators/records.h"
#include "lib/protocol/tokenusage.h"

namespace drawbridge::span {

/// Which turn a span belongs to, and when it ran.
struct Place {
    QString conversationId;
    QString turnId;
    QString agent;
    /// Unix time. A span's other times count from it.
    qint64 start = 0;
    qint64 duration = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("conversation_id", self.conversationId);
        field.always("turn_id", self.turnId);
        field.always("agent", self.agent);
        field.always("start_us", self.start);
        field.always("duration_us", self.duration);
    }
};

enum class Role { User, Assistant, Tool };
constexpr auto enumNames(Role)
{
    using enum Role;
    return std::to_array<Name<Role>>({{User, "user"}, {Assistant, "assistant"}, {Tool, "tool"}});
}

/// An attachment is named, and never copied.
struct File {
    QString name;
    QString mimeType;
    qint64 bytes = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("name", self.name);
        field.always("mime_type", self.mimeType);
        field.always("bytes", self.bytes);
    }
};

/// One message of a prompt, or a reply.
struct Message {
    Role role = Role::User;
    QString text;
    QString thinking;
    QList<File> files;
    QList<ToolCall> calls;
    /// For a tool's result: the call that it answers.
    QString callId;
    QString tool;
    bool isError = false;

    static void describe(auto& self, auto& field)
    {
        field.always("role", self.role);
        field.optional("text", self.text);
        field.optional("thinking", self.thinking);
        field.optional("files", self.files);
        field.optional("calls", self.calls);
        field.optional("call_id", self.callId);
        field.optional("tool", self.tool);
        field.optional("is_error", self.isError);
    }
};

/// A prompt is told as its difference from the one before: each part is a message, or a run of that prompt's messages.
struct PromptPart {
    std::optional<Message> message;
    /// The message was in the prompt before too, in another form.
    bool changed = false;
    /// Without a message: where the run starts in the prompt before, and its length.
    int from = 0;
    int kept = 0;

    static void describe(auto& self, auto& field)
    {
        field.optional("message", self.message);
        field.optional("changed", self.changed);
        field.optional("from", self.from);
        field.optional("kept", self.kept);
    }
};

/// Why a request was sent once more.
enum class Sequel {
    /// The same request, after a wait.
    Retry,
    /// It was refused, and changed to suit.
    Recovery,
    /// The model had paused.
    Continuation,
};
constexpr auto enumNames(Sequel)
{
    using enum Sequel;
    return std::to_array<Name<Sequel>>({{Retry, "retry"}, {Recovery, "recovery"}, {Continuation, "continuation"}});
}

/// One HTTP request to the model's API.
struct Attempt {
    qint64 after = 0;
    qint64 duration = 0;
    /// 0 when no answer came.
    int httpStatus = 0;
    QString error;
    std::optional<Sequel> sequel;

    static void describe(auto& self, auto& field)
    {
        field.always("after_us", self.after);
        field.always("duration_us", self.duration);
        field.optional("http_status", self.httpStatus);
        field.optional("error", self.error);
        field.optional("then", self.sequel);
    }
};

/// How a reply ended. Stopped means that its turn ended first.
enum class Status { Finished, CutShort, Refused, Failed, Stopped };
constexpr auto enumNames(Status)
{
    using enum Status;
    return std::to_array<Name<Status>>({{Finished, "finished"},
                                        {CutShort, "cut_short"},
                                        {Refused, "refused"},
                                        {Failed, "failed"},
                                        {Stopped, "stopped"}});
}

/// One reply that was asked of a model, with every attempt that it took.
struct ModelRequest {
    static constexpr auto type = "model_request";

    QString id;
    Place place;
    /// The shape of the API: "anthropic" or "openai".
    QString provider;
    QString model;
    Status status = Status::Finished;
    QString error;
    std::optional<qint64> firstToken;
    std::optional<TokenUsage> usage;
    QList<Attempt> attempts;
    /// The ids of a SystemPrompt and of a ToolList. The second is empty when no tool was offered.
    QString systemPrompt;
    QString toolList;
    /// The id of the request whose prompt this one's refers to.
    QString previous;
    QList<PromptPart> prompt;
    Message reply{.role = Role::Assistant};

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        Place::describe(self.place, field);
        field.always("provider", self.provider);
        field.always("model", self.model);
        field.always("status", self.status);
        field.optional("error", self.error);
        field.optional("first_token_us", self.firstToken);
        field.optional("usage", self.usage);
        field.optional("attempts", self.attempts);
        field.optional("system_prompt", self.systemPrompt);
        field.optional("tool_list", self.toolList);
        field.optional("previous", self.previous);
        field.always("prompt", self.prompt);
        field.always("reply", self.reply);
    }
};

/// One call of a tool, whether it ran or not.
struct ToolRun {
    static constexpr auto type = "tool_call";

    Place place;
    QString callId;
    QString tool;
    Json args;
    /// What a person put in their place. Null without an edit.
    Json editedArgs;
    /// Who had to agree. Nothing for a call that was refused before that was asked.
    std::optional<Approval> approver;
    QString rule;
    /// How the request for approval ended, if there was one.
    std::optional<Verdict> verdict;
    QString decidedBy;
    /// For a decision, from the span's start.
    qint64 waited = 0;
    /// Up to the span's end.
    qint64 ran = 0;
    Outcome outcome = Outcome::NotRun;
    /// What the agent was told.
    QString result;

    static void describe(auto& self, auto& field)
    {
        Place::describe(self.place, field);
        field.always("call_id", self.callId);
        field.always("tool", self.tool);
        field.always("outcome", self.outcome);
        field.optional("approver", self.approver);
        field.optional("rule", self.rule);
        field.optional("verdict", self.verdict);
        field.optional("decided_by", self.decidedBy);
        field.always("waited_us", self.waited);
        field.always("ran_us", self.ran);
        field.always("args", self.args);
        field.optional("edited_args", self.editedArgs);
        field.always("result", self.result);
    }
};

/// This and ToolList are recorded once for all the requests that use them. The id comes from the content.
struct SystemPrompt {
    static constexpr auto type = "system_prompt";

    QString id;
    QString text;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("text", self.text);
    }
};

struct OfferedTool {
    QString name;
    QString description;
    /// As JSON text. As a value, the schema of an argument named `password` would be masked.
    QString schema;

    static void describe(auto& self, auto& field)
    {
        field.always("name", self.name);
        field.always("description", self.description);
        field.always("schema", self.schema);
    }
};

struct ToolList {
    static constexpr auto type = "tool_list";

    QString id;
    QList<OfferedTool> tools;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("tools", self.tools);
    }
};

/// What a recording's entry from the agent holds. One that was erased, or is damaged, is Unknown.
using Record = std::variant<ModelRequest, ToolRun, SystemPrompt, ToolList, Unknown>;

/// A request with all that the model was given, as the engine reports it. Its own prompt and ids are not set yet.
struct WholeRequest {
    struct SentMessage {
        /// The same from one prompt to the next.
        QString id;
        Message message;
    };

    ModelRequest request;
    QString system;
    QList<OfferedTool> tools;
    QList<SentMessage> messages;
};

using Report = std::variant<WholeRequest, ToolRun>;

} // namespace drawbridge::span
