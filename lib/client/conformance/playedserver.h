#pragma once

#include "lib/base/transport/listener.h"
#include "lib/client/conformance/logbook.h"
#include "lib/client/conformance/testlink.h"
#include "lib/protocol/widget/widget.h"

#include <deque>
#include <list>

namespace drawbridge::conformance {

/// The server that a widget under test talks to. It listens on loopback, takes any key and origin, answers ticks by
/// itself, and has one turn at a time. It waits as waiting.h describes.
class PlayedServer
{
public:
    /// The logbook must outlive this.
    PlayedServer(Logbook& logbook, widget::Dialect dialect);

    /// Gives the address, as in http://127.0.0.1:8787.
    Result<QUrl> listen(quint16 port);
    bool hasHadVisitor() const { return m_hasHadVisitor; }

    /// Waits for a message, which begins a turn. It gives null when none comes in time, or when the widget of the turn
    /// before has left.
    Json awaitMessage(Millis patience);
    /// Sends a frame of the turn, in the widget's dialect.
    void send(const Json& frame);
    void send(const widget::ServerFrame& frame) { send(widget::frameJson(frame)); }
    void endTurn(const widget::Done& done);
    bool hasWidgetLeft() const;

    /// Sends a bridge request with a new req_id, and gives the reply as it came; null when none came in time. A reply
    /// with a req_id that was never sent counts too. Lint reports that, and the other rules can still be tested.
    Json ask(const widget::ServerFrame& request);
    /// How many of the latest requests in a row got no reply.
    int silences() const { return m_silences; }

    /// Is told each of the widget's frames.
    std::function<void(const Json& frame)> onFrame;

private:
    struct Visitor {
        explicit Visitor(PlayedServer& server);

        TestLink link;
        /// The messages and ticks that have no answer yet, in order.
        std::deque<Json> waiting;
    };
    static constexpr size_t maxVisitors = 64;

    void admit(transport::Upgrade& upgrade);
    void hear(Visitor& visitor, const Json& frame);
    void answerTicks(Visitor& visitor);

    Logbook& m_logbook;
    widget::Dialect m_dialect;
    std::list<Visitor> m_visitors;
    std::unique_ptr<transport::Listener> m_listener;
    bool m_hasHadVisitor = false;
    /// Whose message began the latest turn.
    Visitor* m_current = nullptr;
    bool m_isInTurn = false;
    QStringList m_requestIds;
    FrameType m_awaited = FrameType::None;
    Json m_reply;
    int m_silences = 0;
};

} // namespace drawbridge::conformance
