#pragma once

#include "lib/base/json/codec.h"
#include "lib/protocol/credentials.h"
#include "lib/protocol/frametype.h"

#include <QByteArrayView>

namespace drawbridge::trace {

using drawbridge::Side;

// The numbers of these three enums are stored in recordings: add to them, and never change one.
/// A Note is what the console's browser saw on its page: see PageNote. It is neither listed nor exported.
/// A Span is the agent's own work: see lib/protocol/spans.h. It is on agentConnection, and counts as the server's.
enum class EntryKind : quint8 { Frame = 0, Open = 1, Close = 2, Note = 3, Span = 4 };

/// What a fault, a breakpoint or the composer did. An entry is recorded when it goes on, not when it was stopped.
enum class Mark : quint8 {
    None = 0,
    Delayed = 1,
    Dropped = 2,
    /// The second copy.
    Duplicated = 3,
    /// On the frame that was lost with the connection, and on the close that follows.
    Cut = 4,
    /// Held, and then forwarded unchanged.
    Held = 5,
    /// The original of a frame that something else was sent in place of.
    Replaced = 6,
    Edited = 7,
    Injected = 8,
    /// The tap answered it in its receiver's place, so to its sender it was delivered.
    Answered = 9,
};

constexpr auto enumNames(Mark)
{
    return std::to_array<Name<Mark>>({{Mark::Delayed, "delayed"},
                                      {Mark::Dropped, "dropped"},
                                      {Mark::Duplicated, "duplicated"},
                                      {Mark::Cut, "cut"},
                                      {Mark::Held, "held"},
                                      {Mark::Replaced, "replaced"},
                                      {Mark::Edited, "edited"},
                                      {Mark::Injected, "injected"},
                                      {Mark::Answered, "answered"}});
}

/// The type of a request's body or of its JSON answer. Unlike a socket's frames these have no `type`, as the request's
/// path and status say what they are.
enum class Implied : quint8 {
    None = 0,
    /// Any other body, and any other answer.
    Request = 1,
    Answer = 2,
    History = 3,
    // Each of these stands for the frame of that name.
    Chat = 4,
    Subscribe = 5,
    Stop = 6,
    Approval = 7,
    Done = 8,
    Error = 9,
    LimitReached = 10,
};

constexpr auto enumNames(Implied)
{
    return std::to_array<Name<Implied>>({{Implied::Request, "request"},
                                         {Implied::Answer, "answer"},
                                         {Implied::History, "history"},
                                         {Implied::Chat, "chat"},
                                         {Implied::Subscribe, "subscribe"},
                                         {Implied::Stop, "stop"},
                                         {Implied::Approval, "approval"},
                                         {Implied::Done, "done"},
                                         {Implied::Error, "error"},
                                         {Implied::LimitReached, "limit_reached"}});
}

/// Counts from 1 within a run. An imported file keeps its own numbers, which may have gaps.
using ConnectionId = quint32;
/// Spans are on no real connection, as a turn may outlive its own. This one is never opened or closed.
constexpr ConnectionId agentConnection = 0;
/// "c1", "c2" and so on.
QString connectionName(ConnectionId id);

/// One thing that happened on a connection. It is a view: `data` belongs to whoever handed the entry out.
/// A connection's first entry is always its Open, which comes again after a gap in the recording. Its Close is missing
/// when the capture ended first.
struct Entry {
    /// Unix microseconds.
    qint64 time = 0;
    ConnectionId connection = 0;
    EntryKind kind = EntryKind::Frame;
    /// Who sent the frame, or who closed.
    Side from = Side::Client;
    bool binary = false;
    Mark mark = Mark::None;
    /// The frame as sent, less credentials. For the other kinds, JSON that Opening, Closing and PageNote read.
    QByteArrayView data;
    /// It counts only if the frame has no `type` of its own.
    Implied implied = Implied::None;

    bool isFrame() const { return kind == EntryKind::Frame; }
    bool isNote() const { return kind == EntryKind::Note; }
    bool isSpan() const { return kind == EntryKind::Span; }
    /// False for a frame that its receiver never saw.
    bool wasDelivered() const { return mark != Mark::Dropped && mark != Mark::Replaced && mark != Mark::Cut; }
};

/// The typeNameOf() a text frame or a span, or else its implied type; "open" and "close" for those kinds; empty for a
/// binary frame.
QByteArrayView typeOf(const Entry& entry);
/// None for an open or a close.
FrameType frameTypeOf(const Entry& entry);

/// Where a connection was observed.
enum class Vantage { Server, Proxy, Simulator, Browser, Imported };

constexpr auto enumNames(Vantage)
{
    return std::to_array<Name<Vantage>>({{Vantage::Server, "server"},
                                         {Vantage::Proxy, "proxy"},
                                         {Vantage::Simulator, "simulator"},
                                         {Vantage::Browser, "browser"},
                                         {Vantage::Imported, "imported"}});
}

struct Header {
    QString name;
    QString value;

    static void describe(auto& self, auto& field)
    {
        field.required("name", self.name);
        field.always("value", self.value);
    }
};

/// What an Open entry holds. All but `role` may be empty, as for a JSONL file.
struct Opening {
    Vantage role = Vantage::Imported;
    /// The client is the simulator of the process that recorded, whatever the role.
    bool simulator = false;
    QString url;
    QString origin;
    QString subprotocol;
    /// The other end's address and port.
    QString peer;
    /// What an imported file called this connection.
    QString label;
    QList<Header> headers;
    /// The connection was open before this entry, and some of its frames are not in the recording.
    bool continued = false;
    /// For a continued widget's connection, the conversation that its server named last.
    QString conversationId;
    /// An HTTP request is a connection too: its body is the client's frame, and each event's data, or the JSON answer,
    /// is the server's. A socket has no method.
    QString method;
    /// How many frames of an imported connection came with no time, and have been given that of a neighbour.
    int untimed = 0;

    bool isRequest() const { return !method.isEmpty(); }
    static Opening read(const Entry& entry);
    QByteArray data() const;

    static void describe(auto& self, auto& field)
    {
        field.always("role", self.role);
        field.optional("simulator", self.simulator);
        field.optional("method", self.method);
        field.optional("url", self.url);
        field.optional("origin", self.origin);
        field.optional("subprotocol", self.subprotocol);
        field.optional("peer", self.peer);
        field.optional("label", self.label);
        field.optional("headers", self.headers);
        field.optional("continued", self.continued);
        field.optional("untimed", self.untimed);
        field.optional("conversation_id", self.conversationId);
    }
};

/// What a Close entry holds.
struct Closing {
    /// The console's browser tells neither the code nor the side, so such an entry's `from` means nothing.
    static constexpr int unknownCode = 0;

    /// 1005 for a close frame without a code, 1006 for a link that was lost. A request ends with 1000 when its
    /// answer is whole, with 1001 when its client leaves before that, and with 1006 when it is cut.
    int code = 1006;
    QString reason;
    /// Of a request's answer; 0 for a socket, and when none came.
    int status = 0;
    QList<Header> headers;
    /// Some of the request or of its answer passed without being recorded, and `reason` says why.
    bool partial = false;
    /// The conversation that our own server took the request into.
    QString conversationId;

    /// Makes it `partial`, for that reason.
    void leaveOut(const QString& why);
    static Closing read(const Entry& entry);
    QByteArray data() const;

    static void describe(auto& self, auto& field)
    {
        field.always("code", self.code);
        field.optional("reason", self.reason);
        field.optional("status", self.status);
        field.optional("headers", self.headers);
        field.optional("partial", self.partial);
        field.optional("conversation_id", self.conversationId);
    }
};

/// Whether credentials are masked before anything is stored.
enum class Secrets { Mask, Keep };
using credentials::maskedText;

} // namespace drawbridge::trace
