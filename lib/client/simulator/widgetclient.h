#pragma once

#include "lib/client/simulator/bridgehandler.h"
#include "lib/client/simulator/client.h"
#include "lib/client/simulator/heldactions.h"
#include "lib/client/simulator/speechtimer.h"

#include <QHash>

namespace drawbridge::client {

/// A client of /ws, on a page that must outlive it.
class WidgetClient : public Client
{
    Q_OBJECT
public:
    static constexpr Millis tickInterval{60'000};
    /// How long to wait for the close that should follow `unauthorized` or `forbidden`.
    static constexpr Millis closeGrace{1000};

    WidgetClient(transport::Dialer& dialer, BridgedPage& page, Clock& clock);

    Protocol protocol() const override { return Protocol::Widget; }
    bool isInTurn() const override { return m_turn.has_value(); }

    /// The conversation goes on, as when a visitor moves to another page. Both pages must outlive the client.
    void setPage(BridgedPage& page);
    void setResponder(Responder responder) { m_bridge.setResponder(std::move(responder)); }
    void resolve(ItemId heldAction, bool accept) { m_held.resolve(heldAction, accept, settings().submitPolicy); }
    /// Follows a suggestion or a teaser on the page. False for anything but an http(s) address.
    bool navigate(const QString& url) { return m_held.navigate(url); }
    /// Sends a proactive_tick now, if the socket is open.
    void tick();

signals:
    void tickAnswered();

private:
    /// A message on the wire. Answers carry no id, so their order is all that ties them to it.
    struct SentMessage {
        ItemId message = 0;
        Settings settings;
        std::unique_ptr<SpeechTimer> playback;
    };
    /// A message that waits for a look at the page. It is the context of that look, so destroying it calls the sending
    /// off.
    struct Departing : QObject {
        ItemId message = 0;
    };
    /// The answer that is being given.
    struct RunningTurn {
        SentMessage cause;
        QString language;
        ItemId answer = 0;
        ItemId reasoning = 0;
    };

    bool canTransmit(const Settings& settings) const override;
    void transmit(ItemId id, const Outgoing& message, const Settings& settings) override;
    bool isAwaiting() const override
    {
        return m_departing || owesAnswer() || !m_speaking.empty() || m_held.awaitsPage();
    }
    void onOpened() override;
    void onFrame(const Json& json) override;
    void onSocketEnded() override;
    void giveUp() override;
    void forgetConversation() override;

    void send(ItemId id, const Outgoing& message, const Settings& settings);
    /// Gives the message that was departing, or 0.
    ItemId takeDeparting();
    bool owesAnswer() const { return m_turn || !m_sent.empty(); }
    QString languageFor(const Settings& settings) const;
    void followAddress();
    void tickIfIdle();
    void showTeaser(const widget::ProactiveTeaser& teaser);
    /// The running turn, while owesAnswer(). A server that sends no `start` begins it with any other frame.
    RunningTurn& turn();
    /// Ends the running turn, and gives it.
    RunningTurn takeTurn();
    void onStart(const widget::Start& start);
    void stream(Prose::Role role, const QString& text);
    /// Takes the text of the answer so far out of the transcript.
    void withdrawAnswer();
    /// `json` is the frame that `done` was read from.
    void finishTurn(const widget::Done& done, const Json& json);
    void speak(SentMessage cause, const QString& messageId);
    void onError(const widget::ErrorFrame& error);

    BridgedPage* m_page;
    BridgeHandler m_bridge;
    HeldActions m_held;
    /// By widget key and session id, since a conversation belongs to one site and one visitor.
    QHash<std::pair<QString, QString>, QString> m_conversations;
    /// The message that waits for a look at the page, whose address and counts it carries. Null when none does.
    std::unique_ptr<Departing> m_departing;
    std::deque<SentMessage> m_sent;
    std::optional<RunningTurn> m_turn;
    /// The message_id of the latest `done`.
    QString m_lastDone;
    /// The answers whose voice_timing is still to be sent.
    std::map<ItemId, std::unique_ptr<SpeechTimer>> m_speaking;
    /// Runs from an error that closes the socket until it has closed, since a message sent meanwhile would be lost.
    Timer m_refusal;
    Timer m_ticker;
    QString m_tickedUrl;
    std::optional<Millis> m_teaserShownAt;
    ItemId m_teaser = 0;
};

} // namespace drawbridge::client
