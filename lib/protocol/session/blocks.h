#pragma once

// The content blocks of the session protocol, and their deltas.

#include "lib/protocol/approval.h"

namespace drawbridge::session {

struct ThinkingBlock {
    static constexpr auto type = "thinking";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "The model's reasoning.");
    QString thinking;

    static void describe(auto& self, auto& field)
    {
        field.always("thinking", self.thinking,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "Empty: the text comes in deltas.")));
    }
};

struct TextBlock {
    static constexpr auto type = "text";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "The answer, as text.");
    QString text;

    static void describe(auto& self, auto& field)
    {
        field.always("text", self.text,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "Empty: the text comes in deltas."), "''"));
    }
};

struct ToolUseBlock {
    static constexpr auto type = "tool_use";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "The agent calls a tool.");
    QString id;
    QString name;
    Json input;
    /// A label for people.
    QString toolContentMessage;

    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id, rule::should(QT_TRANSLATE_NOOP("Fields", "The id of the tool call.")));
        field.required("name", self.name, rule::should(QT_TRANSLATE_NOOP("Fields", "The tool's name.")));
        field.always("input", self.input, rule::might(QT_TRANSLATE_NOOP("Fields", "The tool's arguments.")));
        field.always("tool_content_message", self.toolContentMessage,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "A label for people.")));
    }
};

enum class ToolStatus { Success, Error };
constexpr auto enumNames(ToolStatus)
{
    using enum ToolStatus;
    return std::to_array<Name<ToolStatus>>({{Success, "success"}, {Error, "error"}});
}

struct ToolResultBlock {
    static constexpr auto type = "tool_result";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "What a tool gave back.");
    QString toolUseId;
    QString toolName;
    std::optional<ToolStatus> status;
    /// Other servers send the result here, whole. Ours sends it as a delta.
    Json content;

    static void describe(auto& self, auto& field)
    {
        field.required("tool_use_id", self.toolUseId,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "The id of the tool call.")));
        field.always("tool_name", self.toolName, rule::might(QT_TRANSLATE_NOOP("Fields", "The tool's name.")));
        field.always("status", self.status, rule::might(QT_TRANSLATE_NOOP("Fields", "Whether the tool succeeded.")));
        field.optional("content", self.content,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The result, from a server that sends it whole.")));
    }
};

struct FileProcessingBlock {
    static constexpr auto type = "file_processing";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "An attachment is being read.");
    QString url;

    static void describe(auto& self, auto& field)
    {
        field.always("url", self.url, rule::might(QT_TRANSLATE_NOOP("Fields", "The attachment's address.")).address());
    }
};

struct RequestedAction {
    QString toolUseId;
    QString name;
    Json args;
    QString description;

    static void describe(auto& self, auto& field)
    {
        field.always("tool_use_id", self.toolUseId,
                     rule::should(QT_TRANSLATE_NOOP("Fields", "The id of the tool call.")));
        field.required("name", self.name, rule::should(QT_TRANSLATE_NOOP("Fields", "The tool's name.")));
        field.always("args", self.args, rule::might(QT_TRANSLATE_NOOP("Fields", "The tool's arguments.")));
        field.always("description", self.description, rule::might(QT_TRANSLATE_NOOP("Fields", "A label for people.")));
    }
};

struct ReviewConfig {
    bool requireApproval = true;
    /// Seconds.
    double timeout = 300;

    static void describe(auto& self, auto& field)
    {
        field.always("require_approval", self.requireApproval,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "The call needs a decision.")));
        field.always("timeout", self.timeout,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "Seconds until the request lapses.")));
    }
};

constexpr FieldRule approvalKeyRule = rule::should(QT_TRANSLATE_NOOP("Fields", "Names the approval request."));

struct ApprovalRequestBlock {
    static constexpr auto type = "approval_request";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "A tool call waits for a person's decision.");
    QString approvalKey;
    QList<RequestedAction> actions;
    QList<ReviewConfig> reviewConfigs;
    std::optional<Approval> approver;
    QString expiresAt;

    static void describe(auto& self, auto& field)
    {
        field.required("approval_key", self.approvalKey, approvalKeyRule);
        field.required("actions", self.actions, rule::should(QT_TRANSLATE_NOOP("Fields", "The calls to decide.")));
        field.always("review_configs", self.reviewConfigs,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "How each call is reviewed.")));
        field.optional(
            "approver", self.approver,
            rule::might(QT_TRANSLATE_NOOP("Fields", "Who may decide: user, or only an operator.")).anyWord());
        field.optional("expires_at", self.expiresAt,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "When the request lapses.")));
    }
};

struct ApprovalResultBlock {
    static constexpr auto type = "approval_result";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "A person has decided.");
    QString approvalKey;
    QString decidedBy;

    static void describe(auto& self, auto& field)
    {
        field.always("approval_key", self.approvalKey, approvalKeyRule);
        field.always("decided_by", self.decidedBy, rule::might(QT_TRANSLATE_NOOP("Fields", "Who decided.")));
    }
};

struct ApprovalTimeoutBlock {
    static constexpr auto type = "approval_timeout";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "Nobody decided in time, so the tool does not run.");
    QString approvalKey;

    static void describe(auto& self, auto& field) { field.always("approval_key", self.approvalKey, approvalKeyRule); }
};

struct UserStoppedBlock {
    static constexpr auto type = "terminal_user_stopped";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "The user stopped the turn.");
    static void describe(auto&, auto&) {}
};

struct TerminalErrorBlock {
    static constexpr auto type = "terminal_error";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "The agent failed, and the turn ends.");
    static void describe(auto&, auto&) {}
};

using ContentBlock =
    std::variant<TextBlock, ThinkingBlock, ToolUseBlock, ToolResultBlock, FileProcessingBlock, ApprovalRequestBlock,
                 ApprovalResultBlock, ApprovalTimeoutBlock, UserStoppedBlock, TerminalErrorBlock, Unknown>;

struct TextDelta {
    static constexpr auto type = "text_delta";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "A piece of the answer.");
    QString text;

    static void describe(auto& self, auto& field)
    {
        field.required("text", self.text, rule::should(QT_TRANSLATE_NOOP("Fields", "Text to append."), "'Hello '"));
    }
};

struct ThinkingDelta {
    static constexpr auto type = "thinking_delta";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "A piece of the reasoning.");
    QString thinking;

    static void describe(auto& self, auto& field)
    {
        field.required("thinking", self.thinking, rule::should(QT_TRANSLATE_NOOP("Fields", "Text to append.")));
    }
};

struct InputJsonDelta {
    static constexpr auto type = "input_json_delta";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "A piece of the tool's arguments.");
    QString partialJson;

    static void describe(auto& self, auto& field)
    {
        field.required("partial_json", self.partialJson, rule::should(QT_TRANSLATE_NOOP("Fields", "Text to append.")));
    }
};

struct ToolResultDelta {
    static constexpr auto type = "tool_result_delta";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "A piece of the tool's result.");
    QString content;

    static void describe(auto& self, auto& field)
    {
        field.required("content", self.content, rule::should(QT_TRANSLATE_NOOP("Fields", "Text to append.")));
    }
};

enum class FileStatus { Processing, Completed, Failed };
constexpr auto enumNames(FileStatus)
{
    using enum FileStatus;
    return std::to_array<Name<FileStatus>>({{Processing, "processing"}, {Completed, "completed"}, {Failed, "failed"}});
}

struct StatusDelta {
    static constexpr auto type = "status";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "News of the attachment.");
    FileStatus status = FileStatus::Processing;
    QString reason;

    static void describe(auto& self, auto& field)
    {
        field.required("status", self.status,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "How far the reading has come.")));
        field.optional("reason", self.reason, rule::might(QT_TRANSLATE_NOOP("Fields", "Why it failed.")));
    }
};

struct DecisionsDelta {
    static constexpr auto type = "decisions";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "What was decided.");
    QList<Decision> decisions;

    static void describe(auto& self, auto& field)
    {
        field.required("decisions", self.decisions,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "One decision for each requested action.")));
    }
};

struct UserStoppedDelta {
    static constexpr auto type = "terminal_user_stopped";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "The user stopped the turn.");
    static void describe(auto&, auto&) {}
};

struct TerminalErrorDelta {
    static constexpr auto type = "terminal_error";
    static constexpr auto meaning = QT_TRANSLATE_NOOP("Fields", "The agent failed, and the turn ends.");
    /// Ours are agent_error and interrupted.
    QString code;
    QString message;

    static void describe(auto& self, auto& field)
    {
        field.always("code", self.code, rule::might(QT_TRANSLATE_NOOP("Fields", "What went wrong.")));
        field.always("message", self.message, rule::might(QT_TRANSLATE_NOOP("Fields", "Details, in words.")));
    }
};

using Delta = std::variant<TextDelta, ThinkingDelta, InputJsonDelta, ToolResultDelta, StatusDelta, DecisionsDelta,
                           UserStoppedDelta, TerminalErrorDelta, Unknown>;

} // namespace drawbridge::session
