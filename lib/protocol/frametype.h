#pragma once

// The types of frame in both protocols, their classes, and the one reader of a frame's type.

#include "lib/protocol/protocol.h"

namespace drawbridge {

/// Each frame's struct names its enumerator, and says everything else about the frame. The order decides only how
/// frames are listed for the user.
enum class FrameType : quint8 {
    /// The open or close of a connection.
    None,
    Binary,
    /// Text that is not a JSON object.
    Malformed,
    /// A type that neither protocol has.
    Unknown,

    // The widget protocol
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

    // The session protocol
    Auth,
    Chat,
    Subscribe,
    Stop,
    PushMessage,
    Approval,
    Connected,
    AuthOk,
    Subscribed,
    MessageQueued,
    Ping,
    Pong,
    MessageStart,
    BlockStart,
    BlockDelta,
    BlockStop,
    MessageDelta,
    MessageStop,

    // Both protocols
    Error,
};

/// The part that a frame plays. Code that treats several frames alike goes by this, so that it needs no list of them.
enum class FrameClass : quint8 {
    /// Of None, Binary, Malformed and Unknown.
    Undeclared,
    /// What a visitor says. It asks for a turn.
    VisitorMessage,
    Error,

    // The widget protocol
    Tick,
    TickAnswer,
    /// It is sent by the client and gets no answer.
    Notice,
    /// The server sends it within a turn, and no other class fits.
    TurnPart,
    StreamedText,
    BridgeRequest,
    BridgeReply,
    TurnEnd,

    // The session protocol
    /// It opens the connection, or signs in.
    Handshake,
    Heartbeat,
    /// The client asks for something other than a turn, in a session that it names.
    Command,
    /// The server has taken a message or a subscription.
    Acceptance,
    /// A part of a turn, which is logged and can be replayed. So are the two below.
    Event,
    StreamedEvent,
    LastEvent,
};

FrameClass classOf(FrameType type);
/// The frame's `type` on the wire, and "message" for the widget's frame that has none. Empty for an undeclared type.
const char* typeName(FrameType type);
/// The frame that answers a bridge request; None for any other frame.
FrameType replyTypeOf(FrameType request);

bool isVisitorMessage(FrameType type);
bool isBridgeRequest(FrameType type);
bool isBridgeReply(FrameType type);
bool isHeartbeat(FrameType type);
/// The session protocol's turn and block frames.
bool isEvent(FrameType type);
/// The frames that come in long runs.
bool isStreamed(FrameType type);
/// Whether it is the last frame that the widget protocol sends for a message. An error is.
bool endsWidgetTurn(FrameType type);
/// Whether a frame of this name may tell of a page: a bridge frame, or another server's addition to them.
bool mayBeAboutPage(QByteArrayView typeName);

/// The type that the text of a `type` member names. No text names Message, which has no such member.
FrameType typeNamed(QByteArrayView name);
FrameType typeNamed(QStringView name);

/// A frame's top-level `type`, found without parsing the frame.
struct TypeMember {
    /// The value as it is spelled, quotes included; null when there is none. Of several it is the last, which is the
    /// one that Json and JavaScript read.
    QByteArrayView value;
    /// Other parsers take the first of several, so a guard should not rely on `value` then.
    bool isRepeated = false;

    static TypeMember of(QByteArrayView frame);
    /// What stands between the quotes, with escapes left as they are. Empty for a value that is no string.
    QByteArrayView name() const;
};

/// TypeMember::name(), or "message" for a client's JSON object that has no type.
QByteArrayView typeNameOf(QByteArrayView frame, Side from);
/// The rest of the text is not checked, so this never gives Malformed.
FrameType frameTypeOf(QByteArrayView frame, Side from);
/// The same for a frame that has been parsed.
FrameType frameTypeOf(const Json& frame, Side from);

} // namespace drawbridge
