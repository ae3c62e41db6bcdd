#pragma once

// The frames of the session protocol, on /v2/ws and its HTTP twin.

#include "lib/protocol/session/events.h"

namespace drawbridge::session {

constexpr int maxQueued = 64;
constexpr int maxContentUrls = 20;

struct Auth {
    static constexpr auto type = "auth";
    static constexpr FrameInfo info{FrameType::Auth, FrameClass::Handshake,
                                    QT_TRANSLATE_NOOP("Fields", "Signs in, after connected.")};
    QString token;

    static void describe(auto& self, auto& field)
    {
        field.required("token", self.token, rule::must(QT_TRANSLATE_NOOP("Fields", "A JWT."), "'JWT'").secret());
    }
};

struct Chat {
    static constexpr auto type = "chat";
    static constexpr FrameInfo info{
        FrameType::Chat, FrameClass::VisitorMessage,
        QT_TRANSLATE_NOOP("Fields", "Starts a turn, or queues a message for a busy session.")};
    QString message;
    QString sessionId;
    QString agentCode;
    QStringList contentUrls;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("message", self.message,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "What the user wrote."), "'Hello'").ourType());
        field.optional(
            "session_id", self.sessionId,
            rule::may(QT_TRANSLATE_NOOP("Fields", "The session to continue. Without it, a new one starts.")));
        field.optional("agent_code", self.agentCode,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The agent that should answer.")));
        field.optional("content_urls", self.contentUrls,
                       rule::may(QT_TRANSLATE_NOOP("Fields", "The addresses of attachments.")).address());
    }
};

constexpr FieldRule sessionIdRule =
    rule::should(QT_TRANSLATE_NOOP("Fields", "The session that this belongs to."), "'session_1'");

struct PushMessage {
    static constexpr auto type = "push_message";
    static constexpr FrameInfo info{FrameType::PushMessage, FrameClass::VisitorMessage,
                                    QT_TRANSLATE_NOOP("Fields", "Queues a message, to run when the session is free.")};
    QString sessionId;
    QString message;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("session_id", self.sessionId, sessionIdRule);
        field.required("message", self.message,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "What the user wrote."), "'And one more thing'"));
    }
};

struct Subscribe {
    static constexpr auto type = "subscribe";
    static constexpr FrameInfo info{
        FrameType::Subscribe, FrameClass::Command,
        QT_TRANSLATE_NOOP("Fields", "Follows a session, and replays the events that were missed.")};
    QString sessionId;
    QString lastEventId;

    static void describe(auto& self, auto& field)
    {
        field.required("session_id", self.sessionId,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "The session that this belongs to."), "'session_1'"));
        field.optional(
            "last_event_id", self.lastEventId,
            rule::may(QT_TRANSLATE_NOOP("Fields", "The replay begins after this event. Without it, from the first.")));
    }
};

struct Stop {
    static constexpr auto type = "stop";
    static constexpr FrameInfo info{FrameType::Stop, FrameClass::Command,
                                    QT_TRANSLATE_NOOP("Fields", "Ends the running turn.")};
    QString sessionId;

    static void describe(auto& self, auto& field) { field.required("session_id", self.sessionId, sessionIdRule); }
};

struct ApprovalFrame {
    static constexpr auto type = "approval";
    static constexpr FrameInfo info{FrameType::Approval, FrameClass::Command,
                                    QT_TRANSLATE_NOOP("Fields", "Decides an approval request.")};
    QString sessionId;
    QString approvalKey;
    QList<Decision> decisions;

    static void describe(auto& self, auto& field)
    {
        field.required("session_id", self.sessionId, sessionIdRule);
        field.required("approval_key", self.approvalKey,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "Names the approval request."), "'session_1_1'"));
        field.required("decisions", self.decisions,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "One decision for each requested action.")));
    }
};

struct Ping {
    static constexpr auto type = "ping";
    static constexpr FrameInfo info{FrameType::Ping, FrameClass::Heartbeat,
                                    QT_TRANSLATE_NOOP("Fields", "Asks whether the other side is still there.")};
    static void describe(auto&, auto&) {}
};

struct Pong {
    static constexpr auto type = "pong";
    static constexpr FrameInfo info{FrameType::Pong, FrameClass::Heartbeat,
                                    QT_TRANSLATE_NOOP("Fields", "Answers a ping.")};
    static void describe(auto&, auto&) {}
};

struct Connected {
    static constexpr auto type = "connected";
    static constexpr FrameInfo info{FrameType::Connected, FrameClass::Handshake,
                                    QT_TRANSLATE_NOOP("Fields", "The socket is open, and the client may sign in.")};
    QString connectionId;
    qint64 heartbeatIntervalMs = 0;
    qint64 authTimeoutMs = 0;
    qint64 maxFrameBytes = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("connection_id", self.connectionId,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "Names this connection."), "'connection_1'"));
        field.always("heartbeat_interval_ms", self.heartbeatIntervalMs,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "How often the server pings."), "30000"));
        field.always("auth_timeout_ms", self.authTimeoutMs,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "How long the server waits for auth."), "10000"));
        field.always("max_frame_bytes", self.maxFrameBytes,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "The largest frame that the server takes."), "4194304"));
    }
};

struct AuthOk {
    static constexpr auto type = "auth_ok";
    static constexpr FrameInfo info{FrameType::AuthOk, FrameClass::Handshake,
                                    QT_TRANSLATE_NOOP("Fields", "The token was accepted.")};
    QString userId;

    static void describe(auto& self, auto& field)
    {
        field.always("user_id", self.userId,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "Whom the token names."), "'visitor-7f3a'"));
    }
};

enum class Status { Running, Completed };
constexpr auto enumNames(Status)
{
    using enum Status;
    return std::to_array<Name<Status>>({
        {Running, "running", QT_TRANSLATE_NOOP("Fields", "The agent is at work, and live events follow.")},
        {Completed, "completed", QT_TRANSLATE_NOOP("Fields", "The agent has finished, and only a replay follows.")},
    });
}

struct Subscribed {
    static constexpr auto type = "subscribed";
    static constexpr FrameInfo info{FrameType::Subscribed, FrameClass::Acceptance,
                                    QT_TRANSLATE_NOOP("Fields", "This socket now follows the session.")};
    QString sessionId;
    Status status = Status::Running;

    static void describe(auto& self, auto& field)
    {
        field.required("session_id", self.sessionId, sessionIdRule);
        field.required("status", self.status, rule::must(QT_TRANSLATE_NOOP("Fields", "The session's state.")));
    }
};

struct MessageQueued {
    static constexpr auto type = "message_queued";
    static constexpr FrameInfo info{FrameType::MessageQueued, FrameClass::Acceptance,
                                    QT_TRANSLATE_NOOP("Fields", "The message will run when the session is free.")};
    QString sessionId;
    int position = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("session_id", self.sessionId, sessionIdRule);
        field.always("position", self.position,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "Its place in the queue, from 1."), "1"));
    }
};

enum class ErrorCode { BadRequest, Unauthorized, Forbidden, NotFound, Expired, AlreadyDecided, Busy, Unavailable };
constexpr auto enumNames(ErrorCode)
{
    using enum ErrorCode;
    return std::to_array<Name<ErrorCode>>({
        {BadRequest, "bad_request",
         QT_TRANSLATE_NOOP("Fields", "The frame was not a JSON object, or failed validation.")},
        {Unauthorized, "unauthorized",
         QT_TRANSLATE_NOOP("Fields", "The token is missing, wrong or expired. The socket closes with 1008.")},
        {Forbidden, "forbidden",
         QT_TRANSLATE_NOOP("Fields", "The origin is not allowed, or only an operator may decide this request.")},
        {NotFound, "not_found",
         QT_TRANSLATE_NOOP("Fields", "The session or the agent is unknown, or the session is someone else's.")},
        {Expired, "expired", QT_TRANSLATE_NOOP("Fields", "The log no longer has the events asked for.")},
        {AlreadyDecided, "already_decided",
         QT_TRANSLATE_NOOP("Fields", "The request was decided, withdrawn or timed out before.")},
        {Busy, "busy", QT_TRANSLATE_NOOP("Fields", "The session's queue is full.")},
        {Unavailable, "unavailable",
         QT_TRANSLATE_NOOP("Fields", "The server could not store the message, so it did not run.")},
    });
}

struct ErrorFrame {
    static constexpr auto type = "error";
    static constexpr FrameInfo info{FrameType::Error, FrameClass::Error,
                                    QT_TRANSLATE_NOOP("Fields", "A frame was refused.")};
    /// An ErrorCode's name, or any word from another server.
    QString code;
    QString message;
    QString sessionId;

    static void describe(auto& self, auto& field)
    {
        field.always("code", self.code,
                     rule::should(QT_TRANSLATE_NOOP("Fields", "What went wrong.")).oneOf(wordsOf<ErrorCode>));
        field.always("message", self.message,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "Details, in words."), "'The frame is not valid.'"));
        field.optional("session_id", self.sessionId,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The session that this belongs to.")));
    }
};

using ClientFrame = std::variant<Auth, Chat, PushMessage, Subscribe, Stop, ApprovalFrame, Ping, Pong, Unknown>;
using ServerFrame = std::variant<BlockDelta, BlockStart, BlockStop, MessageStart, MessageDelta, MessageStop, Connected,
                                 AuthOk, Subscribed, MessageQueued, Ping, Pong, ErrorFrame, Unknown>;

Result<ClientFrame, DecodeError> readClientFrame(const Json& json, Keys keys = Keys::Lenient);
Result<ServerFrame, DecodeError> readServerFrame(const Json& json, Keys keys = Keys::Forgiving);
Envelope readEnvelope(const Json& json);

// Ping, Pong and Unknown belong to both variants, so for them name the one meant: serialize(ClientFrame(Ping())).
QByteArray serialize(const ClientFrame& frame);
QByteArray serialize(const ServerFrame& frame, const Envelope& envelope = {});
Json blockJson(const ContentBlock& block);

} // namespace drawbridge::session
