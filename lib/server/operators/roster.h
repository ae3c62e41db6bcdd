#pragma once

#include "lib/protocol/operators/frames.h"
#include "lib/server/engine/engine.h"

namespace drawbridge::operators {

class OperatorSocket;

/// The operators who are signed in now, and which request each has open.
class Roster : public QObject
{
    Q_OBJECT
public:
    /// Connections that have signed in.
    static constexpr qsizetype maxOperators = 256;
    /// While requests wait with no desk connected, the log says so at most this often.
    static constexpr Millis warningInterval{10'000};

    explicit Roster(engine::Engine& engine);

    int size() const { return static_cast<int>(m_sockets.size()); }
    bool isEmpty() const { return m_sockets.isEmpty(); }
    bool isFull() const { return m_sockets.size() >= maxOperators; }
    /// Tells it who has which request open.
    void join(OperatorSocket& socket);
    /// Does nothing for one that has not joined.
    void leave(OperatorSocket& socket);
    /// An empty key means none.
    void view(OperatorSocket& socket, const QString& key);

    /// To every operator.
    void announce(const ServerFrame& frame);
    /// To every operator, with what they may do with that request, which must be pending.
    void announce(const QString& key, const std::function<ServerFrame(const Powers&)>& frameFor);
    /// Sends the request's row afresh, for a change that other operators apply to their own copy.
    void announceToViewTakers(const Request& request);
    void announceFailures(const Failures& failures);

    Result<Team> team() const;
    /// Refuses a handover that would leave the request with somebody who is not there to have it.
    Result<void, ErrorFrame> checkRecipient(const HandOver& question) const;

private:
    Viewers viewersOf(const QString& key) const;
    void noteRequest(const Request& request);
    void warnIfUnattended();

    engine::Engine& m_engine;
    QList<OperatorSocket*> m_sockets;
    /// Only those that have a request open.
    QHash<OperatorSocket*, QString> m_viewed;
    /// While it runs, a warning waits for its end.
    Timer m_quiet;
    bool m_isWarningDue = false;
};

} // namespace drawbridge::operators
