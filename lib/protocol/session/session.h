#pragma once

// The frames of the session protocol, on /v2/ws and its HTTP twin.

#include "lib/protocol/session/blocks.h"

namespace drawbridge::session {

constexpr int maxQueued = 64;
constexpr int maxContentUrls = 20;

struct Auth {
    static constexpr auto type = "auth";
    QString token;

    static void describe(auto& self, auto& field) { field.required("token", self.token); }
};

struct Chat {
    static constexpr auto type = "chat";
    QString message;
    QString sessionId;
    QString agentCode;
    QStringList contentUrls;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("message", self.message);
        field.optional("session_id", self.sessionId);
        field.optional("agent_code", self.agentCode);
        field.optional("content_urls", self.contentUrls);
    }
};

struct PushMessage {
    static constexpr auto type = "push_message";
    QString sessionId;
    QString message;

    Mismatch validate() const;
    static void describe(auto& self, auto& field)
    {
        field.required("session_id", self.sessionId);
        field.required("message", self.message);
    }
};

struct Subscribe {
    static constexpr auto type = "subscribe";
    QString sessionId;
    QString lastEventId;

    static void describe(auto& self, auto& field)
    {
        field.required("session_id", self.sessionId);
        field.optional("last_event_id", self.lastEventId);
    }
};

struct Stop {
    static constexpr auto type = "stop";
    QString sessionId;

    static void describe(auto& self, auto& field) { field.required("session_id", self.sessionId); }
};

struct ApprovalFrame {
    static constexpr auto type = "approval";
    QString sessionId;
    QString approvalKey;
    QList<Decision> decisions;

    static void describe(auto& self, auto& field)
    {
        field.required("session_id", self.sessionId);
        field.required("approval_key", self.approvalKey);
        field.required("decisions", self.decisions);
    }
};

struct Ping {
    static constexpr auto type = "ping";
    static void describe(auto&, auto&) {}
};

struct Pong {
    static constexpr auto type = "pong";
    static void describe(auto&, auto&) {}
};

struct Connected {
    static constexpr auto type = "connected";
    QString connectionId;
    qint64 heartbeatIntervalMs = 0;
    qint64 authTimeoutMs = 0;
    qint64 maxFrameBytes = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("connection_id", self.connectionId);
        field.always("heartbeat_interval_ms", self.heartbeatIntervalMs);
        field.always("auth_timeout_ms", self.authTimeoutMs);
        field.always("max_frame_bytes", self.maxFrameBytes);
    }
};

struct AuthOk {
    static constexpr auto type = "auth_ok";
    QString userId;

    static void describe(auto& self, auto& field) { field.always("user_id", self.userId); }
};

enum class Status { Running, Completed };
constexpr auto enumNames(Status)
{
    using enum Status;
    return std::to_array<Name<Status>>({{Running, "running"}, {Completed, "completed"}});
}

struct Subscribed {
    static constexpr auto type = "subscribed";
    QString sessionId;
    Status status = Status::Running;

    static void describe(auto& self, auto& field)
    {
        field.required("session_id", self.sessionId);
        field.required("status", self.status);
    }
};

struct MessageQueued {
    static constexpr auto type = "message_queued";
    QString sessionId;
    int position = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("session_id", self.sessionId);
        field.always("position", self.position);
    }
};

enum class ErrorCode { BadRequest, Unauthorized, Forbidden, NotFound, Expired, AlreadyDecided, Busy, Unavailable };
constexpr auto enumNames(ErrorCode)
{
    using enum ErrorCode;
    return std::to_array<Name<ErrorCode>>({{BadRequest, "bad_request"},
                                           {Unauthorized, "unauthorized"},
                                           {Forbidden, "forbidden"},
                                           {NotFound, "not_found"},
                                           {Expired, "expired"},
                                           {AlreadyDecided, "already_decided"},
                                           {Busy, "busy"},
                                           {Unavailable, "unavailable"}});
}

struct ErrorFrame {
    static constexpr auto type = "error";
    /// An ErrorCode's name, or any word from another server.
    QString code;
    QString message;
    QString sessionId;

    static void describe(auto& self, auto& field)
    {
        field.always("code", self.code);
        field.always("message", self.message);
        field.optional("session_id", self.sessionId);
    }
};

struct MessageStart {
    static constexpr auto type = "message_start";
    /// Unix seconds.
    double timestamp = 0;
    QString displayMode;

    static void describe(auto& self, auto& field)
    {
        field.always("timestamp", self.timestamp);
        field.always("display_mode", self.displayMode);
    }
};

struct BlockStart {
    static constexpr auto type = "content_block_start";
    int index = 0;
    ContentBlock block = Unknown();

    static void describe(auto& self, auto& field)
    {
        field.required("index", self.index);
        field.required("content_block", self.block);
    }
};

struct BlockDelta {
    static constexpr auto type = "content_block_delta";
    int index = 0;
    Delta delta = Unknown();

    static void describe(auto& self, auto& field)
    {
        field.required("index", self.index);
        field.required("delta", self.delta);
    }
};

struct BlockStop {
    static constexpr auto type = "content_block_stop";
    int index = 0;

    static void describe(auto& self, auto& field) { field.required("index", self.index); }
};

enum class StopReason { EndTurn, MaxTokens, Refusal, UserStopped, Error };
constexpr auto enumNames(StopReason)
{
    using enum StopReason;
    return std::to_array<Name<StopReason>>({{EndTurn, "end_turn"},
                                            {MaxTokens, "max_tokens"},
                                            {Refusal, "refusal"},
                                            {UserStopped, "user_stopped"},
                                            {Error, "error"}});
}

struct TurnEnding {
    std::optional<StopReason> stopReason;

    static void describe(auto& self, auto& field) { field.always("stop_reason", self.stopReason); }
};

struct MessageDelta {
    static constexpr auto type = "message_delta";
    TurnEnding delta;

    static void describe(auto& self, auto& field) { field.always("delta", self.delta); }
};

struct MessageStop {
    static constexpr auto type = "message_stop";
    double durationMs = 0;

    static void describe(auto& self, auto& field) { field.always("duration_ms", self.durationMs); }
};

/// What every turn and block frame carries beside its own fields. Other servers may leave any of it out.
struct Envelope {
    QString sessionId;
    QString messageId;
    QString eventId;

    static void describe(auto& self, auto& field)
    {
        field.optional("session_id", self.sessionId);
        field.optional("message_id", self.messageId);
        field.optional("event_id", self.eventId);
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
