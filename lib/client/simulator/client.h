#pragma once

#include "lib/client/simulator/reconnectingsocket.h"
#include "lib/client/simulator/transcript.h"

namespace drawbridge::client {

struct TurnOutcome {
    bool succeeded = false;
    QString answer;
};

/// What the clients of both protocols share: settings, a socket, a transcript and the messages not yet sent.
/// It lives in the thread of its Clock. The dialer and the clock must outlive it.
class Client : public QObject
{
    Q_OBJECT
public:
    static constexpr qsizetype maxUnsent = 200;

    virtual Protocol protocol() const = 0;
    const Settings& settings() const { return m_settings; }
    /// Connects, or connects anew if the settings need another socket. Messages that wait are kept.
    void configure(const Settings& settings);

    Transcript& transcript() { return m_transcript; }
    ReconnectingSocket& connection() { return m_connection; }
    Clock& clock() const { return m_clock; }

    /// Sends the message as soon as that is possible. False, with a notice, when too many wait already.
    bool say(const Outgoing& message);
    /// Empties the transcript, and leaves behind whatever was under way.
    void startAfresh();
    /// True while anything that was said is unanswered.
    bool isBusy() const { return !m_unsent.empty() || isAwaiting(); }
    /// True from a turn's first frame to its last.
    virtual bool isInTurn() const = 0;

signals:
    /// Once for each message, also for one that was refused or lost.
    void turnEnded(const drawbridge::client::TurnOutcome& outcome);
    /// isBusy() or isInTurn() may have changed.
    void activityChanged();

protected:
    Client(transport::Dialer& dialer, Clock& clock);

    /// Sends what can be sent now.
    void pump();
    void endTurn(const TurnOutcome& outcome);
    void failMessage(ItemId id, const std::optional<Notice>& why = {});
    /// With no message waiting, it only adds the notice.
    void failNextUnsent(const std::optional<Notice>& why = {});
    /// The settings of the present socket, which may be those of a single message.
    const Settings& dialed() const { return m_dialed; }
    void redial(const Settings& settings);
    /// Puts a message that was sent, but cannot have run, before all that wait.
    void sendAgain(ItemId id);

private:
    /// Whether the next message, with these settings, may go out on the open socket now.
    virtual bool canTransmit(const Settings& settings) const = 0;
    virtual void transmit(ItemId id, const Outgoing& message, const Settings& settings) = 0;
    /// Whether anything that has been transmitted is still under way.
    virtual bool isAwaiting() const = 0;
    virtual void onOpened() = 0;
    virtual void onFrame(const Json& frame) = 0;
    /// The socket is gone, by accident or on purpose.
    virtual void onSocketEnded() = 0;
    /// After a refusal: whether a new socket would bring other credentials.
    virtual bool canRenew() const { return false; }
    /// Ends all that is under way as failed, because no more of it will come.
    virtual void giveUp() = 0;
    virtual void forgetConversation() = 0;

    void onLost();
    /// After a refusal, fails the waiting messages that would only be refused in the same way.
    void failUnsentOfThisSocket();
    std::optional<Outgoing> nextUnsent() const;

    Clock& m_clock;
    Settings m_settings;
    Settings m_dialed;
    Transcript m_transcript;
    ReconnectingSocket m_connection;
    QList<ItemId> m_unsent;
    /// A message with a key of its own went out on this socket, so a refusal need not be about the settings.
    bool m_triedOtherKey = false;
};

} // namespace drawbridge::client
