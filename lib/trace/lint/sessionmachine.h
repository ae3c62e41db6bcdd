#pragma once

#include "lib/trace/lint/eventwatch.h"
#include "lib/trace/lint/machine.h"

#include <array>
#include <map>

namespace drawbridge::lint {

/// The session protocol's control frames on one connection, and which session each event belongs to.
class SessionMachine : public Machine
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    /// `fromStart` says that the capture surely began with the connection.
    SessionMachine(Journal& journal, EventLogs& logs, bool fromStart);

    /// For an HTTP request, which has no greeting and signs in by a header.
    void skipOpening()
    {
        m_connected = true;
        m_authenticated = true;
    }

    void receive(const Frame& frame, Facts& facts) override;
    void dropped(const Frame& frame) override;
    QList<Overdue> overdue(qint64 time) const override;
    void closed(const Place& last, int code) override;
    void finish(qint64 time) override;

private:
    /// A chat, push_message or subscribe.
    struct Request {
        FrameType type = FrameType::Chat;
        Place place;
        QString sessionId;
        QString lastEventId;
        int turn = none;
        /// An error has come that may have been its answer. Errors do not say what they answer.
        bool maybeRefused = false;
    };

    void checkOpening(const Frame& frame);
    void keepAlive(const Frame& frame, Facts& facts);
    void command(const Frame& frame, Facts& facts);
    void accepted(const Frame& frame, Facts& facts);
    std::optional<Request> take(FrameType answer, const QString& sessionId);
    void error(const Frame& frame, Facts& facts);
    EventWatch& streamOf(const QString& sessionId);
    EventWatch& streamOfEvent(const Frame& frame);

    Journal& m_journal;
    EventLogs& m_logs;
    bool m_fromStart;
    bool m_connected = false;
    /// The first frame that had no right to come before connected.
    std::optional<Place> m_early;
    std::optional<Place> m_auth;
    bool m_authenticated = false;
    /// The server's and the client's unanswered pings.
    std::array<std::deque<Place>, 2> m_pings;
    std::deque<Request> m_requests;
    std::map<QString, EventWatch> m_streams;
    EventWatch* m_latest = nullptr;
    QByteArray m_latestId;
};

} // namespace drawbridge::lint
