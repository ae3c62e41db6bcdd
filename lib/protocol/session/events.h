#pragma once

// The events of the session protocol: the frames that make up a turn, which are logged and can be replayed.

#include "lib/protocol/session/blocks.h"

namespace drawbridge::session {

struct MessageStart {
    static constexpr auto type = "message_start";
    static constexpr FrameInfo info{FrameType::MessageStart, FrameClass::Event,
                                    QT_TRANSLATE_NOOP("Fields", "A turn begins.")};
    /// Unix seconds.
    double timestamp = 0;
    QString displayMode;

    static void describe(auto& self, auto& field)
    {
        field.always("timestamp", self.timestamp,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "Unix seconds."), "1800000000"));
        field.always("display_mode", self.displayMode,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "How the client should show the turn."), "'agent'"));
    }
};

constexpr FieldRule blockIndexRule =
    rule::must(QT_TRANSLATE_NOOP("Fields", "The block's number in its turn, from 0."), "0");

struct BlockStart {
    static constexpr auto type = "content_block_start";
    static constexpr FrameInfo info{FrameType::BlockStart, FrameClass::Event,
                                    QT_TRANSLATE_NOOP("Fields", "A block of content begins.")};
    int index = 0;
    ContentBlock block = Unknown();

    static void describe(auto& self, auto& field)
    {
        field.required("index", self.index, blockIndexRule);
        field.required("content_block", self.block,
                       rule::must(QT_TRANSLATE_NOOP("Fields", "The block."))
                           .taggedBy(QT_TRANSLATE_NOOP("Fields", "What the block holds.")));
    }
};

struct BlockDelta {
    static constexpr auto type = "content_block_delta";
    static constexpr FrameInfo info{FrameType::BlockDelta, FrameClass::StreamedEvent,
                                    QT_TRANSLATE_NOOP("Fields", "A piece of the open block.")};
    int index = 0;
    Delta delta = Unknown();

    static void describe(auto& self, auto& field)
    {
        field.required("index", self.index, blockIndexRule);
        field.required("delta", self.delta,
                       rule::should(QT_TRANSLATE_NOOP("Fields", "The piece."))
                           .taggedBy(QT_TRANSLATE_NOOP("Fields", "What the piece is.")));
    }
};

struct BlockStop {
    static constexpr auto type = "content_block_stop";
    static constexpr FrameInfo info{FrameType::BlockStop, FrameClass::Event,
                                    QT_TRANSLATE_NOOP("Fields", "The open block ends.")};
    int index = 0;

    static void describe(auto& self, auto& field) { field.required("index", self.index, blockIndexRule); }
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

    static void describe(auto& self, auto& field)
    {
        field.always("stop_reason", self.stopReason, rule::should(QT_TRANSLATE_NOOP("Fields", "Why the turn ends.")));
    }
};

struct MessageDelta {
    static constexpr auto type = "message_delta";
    static constexpr FrameInfo info{FrameType::MessageDelta, FrameClass::Event,
                                    QT_TRANSLATE_NOOP("Fields", "Says why the turn ends.")};
    TurnEnding delta;

    static void describe(auto& self, auto& field)
    {
        field.always("delta", self.delta, rule::should(QT_TRANSLATE_NOOP("Fields", "How the turn ends.")));
    }
};

struct MessageStop {
    static constexpr auto type = "message_stop";
    static constexpr FrameInfo info{FrameType::MessageStop, FrameClass::LastEvent,
                                    QT_TRANSLATE_NOOP("Fields", "The turn has ended.")};
    double durationMs = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("duration_ms", self.durationMs,
                     rule::might(QT_TRANSLATE_NOOP("Fields", "How long the turn took."), "1200"));
    }
};

/// What every turn and block frame carries beside its own fields. Other servers may leave any of it out.
struct Envelope {
    QString sessionId;
    QString messageId;
    QString eventId;

    static void describe(auto& self, auto& field)
    {
        field.optional("session_id", self.sessionId,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The session that this belongs to."), "'session_1'"));
        field.optional("message_id", self.messageId,
                       rule::might(QT_TRANSLATE_NOOP("Fields", "The turn that this belongs to."), "'msg_1'"));
        field.optional(
            "event_id", self.eventId,
            rule::may(QT_TRANSLATE_NOOP("Fields", "A UUIDv7. A client resumes after the last one that it received."),
                      "'01900000-0000-7000-8000-000000000001'"));
    }
};

} // namespace drawbridge::session
