#pragma once

#include "lib/trace/lint/bridgemachine.h"
#include "lib/trace/lint/machine.h"
#include "lib/trace/lint/widgetturnwatch.h"

namespace drawbridge::lint {

/// The widget protocol's one rule of order: each request gets one answer, in its place.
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
        enum class Kind { Message, Tick, Garbage };

        Kind kind = Kind::Message;
        Place place;
        int turn = none;
        widget::Message message;
        /// The protocol has it refused.
        bool invalid = false;
        /// It takes one of the places behind a running turn.
        bool waits = false;
        /// How many requests were unanswered when it came.
        size_t ahead = 0;
        /// The turn behind which it found no place.
        int overflowed = none;
    };

    void clientFrame(const Frame& frame, Facts& facts);
    void enqueue(Request request);
    void enqueueMessage(const Frame& frame, Facts& facts);
    /// The request that an answer belongs to: the oldest of its kind.
    std::optional<Request> take(const Frame& answer, Request::Kind kind);
    void expectRequest(const Frame& answer, bool found);
    void confirmDoubt();
    bool isIdle() const { return !m_turn && m_waiting.empty(); }
    /// Turns of one conversation wait for each other, also across sockets.
    bool waitsForAnotherSocket(const Request& request) const;

    void start(const Frame& frame, Facts& facts);
    void checkAdmission(const Frame& frame, const Request& request, int conversation);
    /// Whether the capture's first frames show that a turn was running before them.
    bool beganInsideTurn() const;
    bool joinTurn(const Frame& frame);
    void withinTurn(const Frame& frame, Facts& facts);
    void endTurn(const Frame& frame, Facts& facts, TurnSpan::State state);
    void teaser(const Frame& frame, Facts& facts);
    void error(const Frame& frame, Facts& facts);
    void refuse(const Frame& frame, Facts& facts, const QString& code);

    Journal& m_journal;
    BridgeMachine m_bridge;
    std::deque<Request> m_waiting;
    /// Those whose place in the order has passed.
    std::deque<Request> m_overtaken;
    /// Frames that a server may either refuse or ignore.
    std::deque<qint64> m_refusable;
    std::optional<WidgetTurnWatch> m_turn;
    bool m_turnActs = false;

    /// A turn's start or end has been seen, or none can have been missed.
    bool m_oriented;
    /// Requests from before the capture may still be waiting.
    bool m_unsure = false;
    /// An answer's first frame, which came with no start after the capture's first message. That is no fault if the
    /// message was typed into a running turn, so it is reported only once the message has had no other answer.
    std::optional<std::pair<Place, FrameType>> m_doubtful;
    bool m_strayReported = false;
    QString m_lastMessageId;
    qint64 m_lastAnswerTime = 0;
    /// The server's latest frame, if it is an error, and whether that calls for a close.
    std::optional<Place> m_lastError;
    bool m_mustClose = false;
};

} // namespace drawbridge::lint
