#pragma once

#include "base/clock.h"
#include "desk/desk.h"

#include <deque>

namespace drawbridge::desk {

/// One connection to the operator API. It deletes itself when its link closes.
class OperatorSocket : public QObject
{
    Q_OBJECT
public:
    OperatorSocket(Desk& desk, std::unique_ptr<transport::Link> link, QObject* parent);

private:
    void receive(const QByteArray& message);
    void signIn(const QString& token);
    void answer(const Decide& question);
    void answer(const StopTurn& question);
    void answer(const ReadConversation& question);
    void answer(const ReadHistory& question);
    void conclude(qint64 id, std::optional<Refusal> refusal);

    /// Closes the connection, and gives false, unless the token is good now.
    bool isAuthorized();
    void dismiss(ErrorCode code, const QString& message);
    void tick();
    void send(const QByteArray& frame);
    void flush();

    Desk& m_desk;
    std::unique_ptr<transport::Link> m_link;
    std::optional<server::Claims> m_claims;
    /// Frames that wait for a slow reader. Those that go to every operator share their bytes.
    std::deque<QByteArray> m_outbox;
    qsizetype m_outboxBytes = 0;
    int m_searches = 0;
    Timer m_timer;
};

} // namespace drawbridge::desk
