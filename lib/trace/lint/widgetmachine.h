#pragma once

#include "lib/trace/lint/bridgemachine.h"
#include "lib/trace/lint/machine.h"
#include "lib/trace/lint/widgetturnwatch.h"

namespace drawbridge::lint {

/// Checks the order of the widget protocol on one connection: each request gets one answer, in the order of asking.
/// A capture may begin in the middle of a turn, so a rule is applied only once the frames have shown enough.
class WidgetMachine : public Machine
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    /// `fromStart` says that the capture surely began with the connection.
    WidgetMachine(Journal& journal, bool fromStart);

    void receive(const Frame& frame, Facts& facts) override;
    void receiveForeign(const Frame& frame) override;
    void heldUntil(qint64 time) override { m_bridge.restartDeadlines(time); }
    QList<Overdue> overdue(qint64 time) const override;
    void closed(const Place& last, int code) override;
    void finish(qint64 time) override;

private:
    struct Request {
        enum class Kind { Message, Tick, Unreadable };

        Kind kind = Kind::Message;
        Place place;
        int turn = none;
        widget::Message message;
        /// The protocol demands that the server refuse it.
        bool invalid = false;
        /// It takes one of the places behind a running turn.
        bool waits = false;
        /// How many requests were unanswered when it came.
        size_t ahead = 0;
        /// The turn behind which it found no place.
        int overflowed = none;
    };

    struct StartlessAnswer {
        Place place;
        FrameType type = FrameType::None;
    };

    void clientFrame(const Frame& frame, Facts& facts);
    void enqueue(Request request);
    void enqueueMessage(const Frame& frame, Facts& facts);
    /// The request that an answer belongs to: the oldest of its kind.
    std::optional<Request> take(const Frame& answer, Request::Kind kind);
    void expectRequest(const Frame& answer, bool found);
    /// Reports m_startless, if there is one.
    void reportStartless();
    bool isIdle() const { return !m_turn && m_waiting.empty(); }
    /// Turns of one conversation wait for each other, also across sockets.
    bool waitsForAnotherSocket(const Request& request) const;

    void start(const Frame& frame, Facts& facts);
    void checkAdmission(const Frame& frame, const Request& request, int conversation);
    /// Whether the capture's first frames show that a turn was running before them.
    bool beganInsideTurn() const;
    /// For a frame of a turn whose start was not seen. False when it belongs to no turn.
    bool joinTurn(const Frame& frame);
    void withinTurn(const Frame& frame, Facts& facts);
    void endTurn(const Frame& frame, Facts& facts, TurnSpan::State state);
    void teaser(const Frame& frame, Facts& facts);
    void error(const Frame& frame, Facts& facts);
    /// For an error that answers a waiting request.
    void refuse(const Frame& frame, Facts& facts, std::optional<widget::ErrorCode> code);

    Journal& m_journal;
    BridgeMachine m_bridge;
    std::deque<Request> m_waiting;
    /// Those whose place in the order has passed.
    std::deque<Request> m_overtaken;
    /// Frames that a server may either refuse or ignore.
    std::deque<qint64> m_refusable;
    std::optional<WidgetTurnWatch> m_turn;
    bool m_turnMayAct = false;

    /// A turn's start or end has been seen, or none can have been missed.
    bool m_knowsTurnState;
    /// Requests from before the capture may still be waiting.
    bool m_mayLackRequests = false;
    /// An answer's first frame, which came with no start after the capture's first message. That is no fault if the
    /// message was typed into a running turn, so it is reported only once the message has had no other answer.
    std::optional<StartlessAnswer> m_startless;
    bool m_strayReported = false;
    QString m_lastMessageId;
    qint64 m_lastAnswerTime = 0;
    /// The server's latest frame, if it is an error, and whether that calls for a close.
    std::optional<Place> m_lastError;
    bool m_mustClose = false;
};

} // namespace drawbridge::lint
