#pragma once

#include <QStringView>

namespace drawbridge::lint {

/// Unknown until a connection's path or frames tell, and for traffic of any other protocol.
enum class TracedProtocol : quint8 { Unknown, Widget, Session };

enum class FrameType : quint8 {
    /// The open or close of a connection.
    None,
    Binary,
    /// Text that is not a JSON object.
    Malformed,
    /// A JSON object of a type that the protocol does not have.
    Unknown,
    Error,

    Message,
    ProactiveTick,
    VoiceTiming,
    PageElements,
    PageDone,
    PageScrolled,
    Start,
    Lang,
    Token,
    Reasoning,
    Speakable,
    Step,
    Done,
    LimitReached,
    ProactiveTeaser,
    ProactiveNone,
    PageElementsRequest,
    PageDo,
    PageScroll,
    PageScrollBy,

    Auth,
    Chat,
    Subscribe,
    Stop,
    PushMessage,
    Approval,
    Ping,
    Pong,
    Connected,
    AuthOk,
    Subscribed,
    MessageQueued,
    MessageStart,
    MessageDelta,
    MessageStop,
    BlockStart,
    BlockDelta,
    BlockStop,
};

/// The frame's `type` on the wire, and "message" for the widget's frame that has none. Empty for the first four.
const char* typeName(FrameType type);
/// The type that a `type` field names. No word names Message, which has no such field.
FrameType typeNamed(QStringView name);

constexpr bool isBridgeRequest(FrameType type)
{
    return type >= FrameType::PageElementsRequest && type <= FrameType::PageScrollBy;
}

constexpr bool isBridgeReply(FrameType type)
{
    return type >= FrameType::PageElements && type <= FrameType::PageScrolled;
}

/// The session protocol's turn and block frames.
constexpr bool isEvent(FrameType type)
{
    return type >= FrameType::MessageStart;
}

/// The frames that come in long runs.
constexpr bool isStreamed(FrameType type)
{
    return type == FrameType::Token || type == FrameType::Reasoning || type == FrameType::BlockDelta;
}

} // namespace drawbridge::lint
