#pragma once

// The content blocks of the session protocol, and their deltas.

#include "lib/protocol/approval.h"

namespace drawbridge::session {

struct ThinkingBlock {
    static constexpr auto type = "thinking";
    QString thinking;

    static void describe(auto& self, auto& field) { field.always("thinking", self.thinking); }
};

struct TextBlock {
    static constexpr auto type = "text";
    QString text;

    static void describe(auto& self, auto& field) { field.always("text", self.text); }
};

struct ToolUseBlock {
    static constexpr auto type = "tool_use";
    QString id;
    QString name;
    Json input;
    /// A label for people.
    QString toolContentMessage;

    static void describe(auto& self, auto& field)
    {
        field.required("id", self.id);
        field.required("name", self.name);
        field.always("input", self.input);
        field.always("tool_content_message", self.toolContentMessage);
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
    QString toolUseId;
    QString toolName;
    std::optional<ToolStatus> status;
    /// Other servers send the result here, whole. Ours sends it as a delta.
    Json content;

    static void describe(auto& self, auto& field)
    {
        field.required("tool_use_id", self.toolUseId);
        field.always("tool_name", self.toolName);
        field.always("status", self.status);
        field.optional("content", self.content);
    }
};

struct FileProcessingBlock {
    static constexpr auto type = "file_processing";
    QString url;

    static void describe(auto& self, auto& field) { field.always("url", self.url); }
};

struct RequestedAction {
    QString toolUseId;
    QString name;
    Json args;
    QString description;

    static void describe(auto& self, auto& field)
    {
        field.always("tool_use_id", self.toolUseId);
        field.required("name", self.name);
        field.always("args", self.args);
        field.always("description", self.description);
    }
};

struct ReviewConfig {
    bool requireApproval = true;
    /// Seconds.
    double timeout = 300;

    static void describe(auto& self, auto& field)
    {
        field.always("require_approval", self.requireApproval);
        field.always("timeout", self.timeout);
    }
};

struct ApprovalRequestBlock {
    static constexpr auto type = "approval_request";
    QString approvalKey;
    QList<RequestedAction> actions;
    QList<ReviewConfig> reviewConfigs;
    std::optional<Approval> approver;
    QString expiresAt;

    static void describe(auto& self, auto& field)
    {
        field.required("approval_key", self.approvalKey);
        field.required("actions", self.actions);
        field.always("review_configs", self.reviewConfigs);
        field.optional("approver", self.approver);
        field.optional("expires_at", self.expiresAt);
    }
};

struct ApprovalResultBlock {
    static constexpr auto type = "approval_result";
    QString approvalKey;
    QString decidedBy;

    static void describe(auto& self, auto& field)
    {
        field.always("approval_key", self.approvalKey);
        field.always("decided_by", self.decidedBy);
    }
};

struct ApprovalTimeoutBlock {
    static constexpr auto type = "approval_timeout";
    QString approvalKey;

    static void describe(auto& self, auto& field) { field.always("approval_key", self.approvalKey); }
};

struct UserStoppedBlock {
    static constexpr auto type = "terminal_user_stopped";
    static void describe(auto&, auto&) {}
};

struct TerminalErrorBlock {
    static constexpr auto type = "terminal_error";
    static void describe(auto&, auto&) {}
};

using ContentBlock =
    std::variant<TextBlock, ThinkingBlock, ToolUseBlock, ToolResultBlock, FileProcessingBlock, ApprovalRequestBlock,
                 ApprovalResultBlock, ApprovalTimeoutBlock, UserStoppedBlock, TerminalErrorBlock, Unknown>;

struct TextDelta {
    static constexpr auto type = "text_delta";
    QString text;

    static void describe(auto& self, auto& field) { field.required("text", self.text); }
};

struct ThinkingDelta {
    static constexpr auto type = "thinking_delta";
    QString thinking;

    static void describe(auto& self, auto& field) { field.required("thinking", self.thinking); }
};

struct InputJsonDelta {
    static constexpr auto type = "input_json_delta";
    QString partialJson;

    static void describe(auto& self, auto& field) { field.required("partial_json", self.partialJson); }
};

struct ToolResultDelta {
    static constexpr auto type = "tool_result_delta";
    QString content;

    static void describe(auto& self, auto& field) { field.required("content", self.content); }
};

enum class FileStatus { Processing, Completed, Failed };
constexpr auto enumNames(FileStatus)
{
    using enum FileStatus;
    return std::to_array<Name<FileStatus>>({{Processing, "processing"}, {Completed, "completed"}, {Failed, "failed"}});
}

struct StatusDelta {
    static constexpr auto type = "status";
    FileStatus status = FileStatus::Processing;
    QString reason;

    static void describe(auto& self, auto& field)
    {
        field.required("status", self.status);
        field.optional("reason", self.reason);
    }
};

struct DecisionsDelta {
    static constexpr auto type = "decisions";
    QList<Decision> decisions;

    static void describe(auto& self, auto& field) { field.required("decisions", self.decisions); }
};

struct UserStoppedDelta {
    static constexpr auto type = "terminal_user_stopped";
    static void describe(auto&, auto&) {}
};

struct TerminalErrorDelta {
    static constexpr auto type = "terminal_error";
    /// Ours are agent_error and interrupted.
    QString code;
    QString message;

    static void describe(auto& self, auto& field)
    {
        field.always("code", self.code);
        field.always("message", self.message);
    }
};

using Delta = std::variant<TextDelta, ThinkingDelta, InputJsonDelta, ToolResultDelta, StatusDelta, DecisionsDelta,
                           UserStoppedDelta, TerminalErrorDelta, Unknown>;

} // namespace drawbridge::session
