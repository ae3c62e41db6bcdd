#pragma once

#include "lib/client/simulator/approvalcards.h"
#include "lib/client/simulator/blockreader.h"
#include "lib/client/simulator/client.h"
#include "lib/client/simulator/seenevents.h"

namespace drawbridge::client {

/// A client of /v2/ws or /v2/chat that follows one session, and resumes it after any break with no gap and no repeat.
class SessionClient : public Client
{
    Q_OBJECT
public:
    /// How long, after resuming, to wait for the turn of an unconfirmed message, or for the rest of a replay.
    static constexpr Millis resumeGrace{3000};
    /// For a server that names no interval of its own.
    static constexpr Millis defaultHeartbeat{30'000};

    SessionClient(transport::Dialer& dialer, Clock& clock);

    Protocol protocol() const override { return Protocol::Session; }
    bool isInTurn() const override { return m_turn.has_value(); }
    const QString& sessionId() const { return m_sessionId; }

    /// Asked for a token at each sign-in, when the settings have none.
    void setTokenSource(std::function<QString()> source) { m_tokenSource = std::move(source); }
    /// Ends the running turn. Queued messages still run.
    void stop();
    /// The decisions on a card go out together, once each of its actions has one.
    void decide(ItemId card, qsizetype action, const Decision& decision);

private:
    enum class Phase { SignedOut, Resuming, Ready };
    struct PendingMessage {
        ItemId message = 0;
        /// The server has said that it has the message.
        bool confirmed = false;
    };

    bool canTransmit(const Settings&) const override { return m_phase == Phase::Ready && m_inFlight == 0; }
    void transmit(ItemId id, const Outgoing& message, const Settings& settings) override;
    bool isAwaiting() const override { return m_turn || !m_pending.empty(); }
    void onOpened() override;
    void onFrame(const Json& json) override;
    void onSocketEnded() override;
    bool canRenew() const override;
    void giveUp() override;
    void forgetConversation() override;

    void send(const session::ClientFrame& frame);
    void signIn(const session::Connected& greeting);
    bool usesTokenSource() const;
    void resume();
    void becomeReady();
    void onSubscribed(const session::Subscribed& answer);
    /// The server has taken our subscription, or the message that was in flight.
    void acknowledge(const QString& sessionId, bool queued);
    void onError(const session::ErrorFrame& error);
    void onResumeRefused(const session::ErrorFrame& error);
    void onEvent(const session::ServerFrame& event, const session::Envelope& envelope);
    void beginTurn();
    void finishTurn(bool complete);
    void dropPending(ItemId message, const Notice& why);
    /// A message whose answer was lost in a break may or may not have arrived. It fails unless its turn begins soon.
    void awaitConfirmation();
    /// Ends the open turn once the replay falls silent. A server that has restarted may call the session completed,
    /// and never end that turn.
    void awaitReplayedEnd();
    /// Pings a silent server, and then drops the socket.
    void checkPulse();

    std::function<QString()> m_tokenSource;
    Phase m_phase = Phase::SignedOut;
    QString m_token;
    QString m_sessionId;
    SeenEvents m_seen;
    ApprovalCards m_cards;
    std::optional<BlockReader> m_turn;
    /// The messages that have been sent, and whose turns have not begun.
    std::deque<PendingMessage> m_pending;
    /// Answers carry no id, so only one message at a time waits for its own.
    ItemId m_inFlight = 0;
    bool m_stopWanted = false;
    Timer m_confirmation;
    Timer m_replayEnd;
    Timer m_pulse;
    Millis m_heartbeat = defaultHeartbeat;
    int m_silentBeats = 0;
    qint64 m_eventCount = 0;
};

} // namespace drawbridge::client
