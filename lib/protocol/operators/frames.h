#pragma once

// The frames of the operator API. docs/operator-api.md describes them for other clients.

#include "lib/protocol/operators/findingframes.h"
#include "lib/protocol/operators/teamframes.h"
#include "lib/protocol/operators/viewquestions.h"
#include "lib/protocol/session/session.h"

namespace drawbridge::operators {

using session::ErrorCode;
/// Its times are on the server's clock.
using Request = ApprovalRequest;

/// How often the server shows that it is alive.
constexpr std::chrono::milliseconds tickInterval{3000};
constexpr int maxHistoryPage = 200;

/// Operator is a note to the visitor.
enum class LineKind { Visitor, Agent, ToolSucceeded, ToolFailed, Operator };
constexpr auto enumNames(LineKind)
{
    using enum LineKind;
    return std::to_array<Name<LineKind>>({{Visitor, "visitor"},
                                          {Agent, "agent"},
                                          {ToolSucceeded, "tool_succeeded"},
                                          {ToolFailed, "tool_failed"},
                                          {Operator, "operator"}});
}

/// Something said, or for a tool, its name.
struct TranscriptLine {
    LineKind kind = LineKind::Visitor;
    QString text;
    qint64 time = 0;
    /// Of a tool that the workspace names.
    LocalText title;
    /// The name of the operator who wrote a note.
    QString by;

    bool operator==(const TranscriptLine&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.required("kind", self.kind);
        field.always("text", self.text);
        field.optional("time", self.time);
        field.optional("by", self.by);
        field.optional("title", self.title);
    }
};

/// The end of a conversation: at most maxLines, each cut to maxLineLength.
struct TranscriptTail {
    static constexpr qsizetype maxLines = 100;
    static constexpr qsizetype maxLineLength = UnreadMessage::maxLength;

    QList<TranscriptLine> lines;
    bool hasEarlier = false;
    bool visitorConnected = false;

    void add(TranscriptLine line);
    static void describe(auto& self, auto& field)
    {
        field.always("lines", self.lines);
        field.always("has_earlier", self.hasEarlier);
        field.always("visitor_connected", self.visitorConnected);
    }
};

struct Decide {
    static constexpr auto type = "decide";
    qint64 id = 0;
    QString key;
    Decision decision;
    /// How many of the request's unread messages the operator was shown. With fewer than it has, nothing may run.
    std::optional<int> seen;
    /// The request's revision that the operator was shown. If a colleague has edited it since, nothing may run.
    std::optional<int> revision;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.required("approval_key", self.key);
        field.required("decision", self.decision);
        field.optional("seen", self.seen);
        field.optional("revision", self.revision);
    }
};

/// Names a waiting request, not its conversation, so that it cannot land on a later turn.
struct StopTurn {
    static constexpr auto type = "stop";
    qint64 id = 0;
    QString key;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.required("approval_key", self.key);
    }
};

struct ReadConversation {
    static constexpr auto type = "read_conversation";
    qint64 id = 0;
    QString conversation;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.required("conversation", self.conversation);
    }
};

struct ReadHistory {
    static constexpr auto type = "read_history";
    qint64 id = 0;
    AuditFilter filter;
    /// The `next` of the page before; 0 for the newest records.
    qint64 before = 0;
    int limit = maxHistoryPage;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        field.always("filter", self.filter);
        field.optional("before", self.before);
        field.always("limit", self.limit);
    }
};

struct Welcome {
    static constexpr auto type = "welcome";
    QString name;
    qint64 time = 0;
    std::chrono::milliseconds tokenLeft{0};
    /// The workspace's reasons for rejecting, if it gives any.
    std::optional<QList<LocalText>> savedReasons;
    QStringList groups;

    static void describe(auto& self, auto& field)
    {
        field.required("operator", self.name);
        field.required("time", self.time);
        field.required("token_left_ms", self.tokenLeft);
        field.optional("groups", self.groups);
        field.optional("saved_reasons", self.savedReasons);
    }
};

struct RequestWaiting {
    static constexpr auto type = "waiting";
    Request request;
    /// For the operator who gets this frame.
    Powers may;

    static void describe(auto& self, auto& field)
    {
        field.required("request", self.request);
        field.always("may", self.may);
    }
};

/// A waiting request has one more unread message.
struct VisitorWrote {
    static constexpr auto type = "visitor_wrote";
    QString key;
    /// The request's count of unread messages, with this one.
    int count = 0;
    UnreadMessage message;

    static void describe(auto& self, auto& field)
    {
        field.required("approval_key", self.key);
        field.required("unread_count", self.count);
        field.required("message", self.message);
    }
};

/// A stricter workspace has raised who must agree to a waiting request.
struct ApproverChanged {
    static constexpr auto type = "approver_changed";
    QString key;
    Approval approver = Approval::Operator;
    /// The rule that chose the approver, if one did.
    QString rule;

    static void describe(auto& self, auto& field)
    {
        field.required("approval_key", self.key);
        field.required("approver", self.approver);
        field.optional("rule", self.rule);
    }
};

/// Every request that was waiting at the time of the Welcome has been sent.
struct Ready {
    static constexpr auto type = "ready";
    static void describe(auto&, auto&) {}
};

/// A call has a new audit record, or its record has a new outcome.
struct Ended {
    static constexpr auto type = "ended";
    AuditRecord record;

    static void describe(auto& self, auto& field) { field.required("record", self.record); }
};

/// `forget` has been given this id, so a client lets go of what it holds of the conversation.
struct Erased {
    static constexpr auto type = "erased";
    QString conversation;

    static void describe(auto& self, auto& field) { field.required("conversation", self.conversation); }
};

struct Tick {
    static constexpr auto type = "tick";
    qint64 time = 0;

    static void describe(auto& self, auto& field) { field.required("time", self.time); }
};

struct Acknowledgement {
    static constexpr auto type = "done";
    qint64 id = 0;

    static void describe(auto& self, auto& field) { field.always("id", self.id); }
};

struct ConversationReply {
    static constexpr auto type = "conversation";
    qint64 id = 0;
    TranscriptTail transcript;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        TranscriptTail::describe(self.transcript, field);
    }
};

struct History {
    static constexpr auto type = "history";
    qint64 id = 0;
    AuditPage page;

    static void describe(auto& self, auto& field)
    {
        field.always("id", self.id);
        AuditPage::describe(self.page, field);
    }
};

struct ErrorFrame {
    static constexpr auto type = "error";
    ErrorCode code = ErrorCode::BadRequest;
    QString message;
    /// 0 when it answers no one frame.
    qint64 id = 0;

    static void describe(auto& self, auto& field)
    {
        field.optional("id", self.id);
        field.required("code", self.code);
        field.always("message", self.message);
    }
};

using ClientFrame = std::variant<session::Auth, Decide, StopTurn, ReadConversation, ReadHistory, ViewRequest, HandOver,
                                 WriteToVisitor, MarkSeen, ReadTeam, SearchWaiting, ReadReport, ReadCsv, ReadView,
                                 ReviewEdit, ReadHandoverForm, Unknown>;
using ServerFrame = std::variant<Tick, RequestWaiting, VisitorWrote, ApproverChanged, Ended, Erased, Welcome, Ready,
                                 Acknowledgement, ConversationReply, History, ErrorFrame, RequestChanged, Viewers,
                                 Failures, Team, FoundWaiting, ReportReply, CsvReply, Unknown>;

Result<ClientFrame, ErrorFrame> readClientFrame(const QByteArray& message);
Result<ServerFrame> readServerFrame(const QByteArray& message);
QByteArray serialize(const ClientFrame& frame);
QByteArray serialize(const ServerFrame& frame);

} // namespace drawbridge::operators
