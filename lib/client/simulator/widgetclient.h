#pragma once

#include "lib/client/simulator/bridgehandler.h"
#include "lib/client/simulator/client.h"
#include "lib/client/simulator/heldactions.h"
#include "lib/client/simulator/speechtimer.h"

#include <QHash>

namespace drawbridge::client {

/// A client of /ws, on a simulated page that must outlive it.
class WidgetClient : public Client
{
    Q_OBJECT
public:
    static constexpr Millis tickInterval{60'000};
    /// How long to wait for the close that should follow `unauthorized` or `forbidden`.
    static constexpr Millis closeGrace{1000};

    WidgetClient(transport::Dialer& dialer, page::Page& page, Clock& clock);

    Protocol protocol() const override { return Protocol::Widget; }
    bool isInTurn() const override { return m_turn.has_value(); }

    void setResponder(Responder responder) { m_bridge.setResponder(std::move(responder)); }
    void resolve(ItemId heldAction, bool accept) { m_held.resolve(heldAction, accept, settings().submitPolicy); }
    /// Follows a suggestion or a teaser on the simulated page. False for anything but an http(s) address.
    bool navigate(const QString& url) { return m_held.navigate(url); }
    /// Sends a proactive_tick now, if the socket is open.
    void tick();

signals:
    void tickAnswered();

private:
    /// A message on the wire. Answers carry no id, so their order is all that ties them to it.
    struct Sent {
        ItemId message = 0;
        Settings settings;
        std::unique_ptr<SpeechTimer> playback;
    };
    struct Turn {
        Sent cause;
        QString language;
        ItemId answer = 0;
        ItemId reasoning = 0;
    };

    bool canTransmit(const Settings& settings) const override;
    void transmit(ItemId id, const Outgoing& message, const Settings& settings) override;
    bool isAwaiting() const override { return owesAnswer() || !m_speaking.empty(); }
    void onOpened() override;
    void onFrame(const Json& json) override;
    void onSocketEnded() override;
    void giveUp() override;
    void forgetConversation() override;

    bool owesAnswer() const { return m_turn || !m_sent.empty(); }
    QString languageFor(const Settings& settings) const;
    void tickIfIdle();
    void showTeaser(const widget::ProactiveTeaser& teaser);
    /// The running turn, while owesAnswer(). A server that sends no `start` begins it with any other frame.
    Turn& turn();
    Turn takeTurn();
    void onStart(const widget::Start& start);
    void stream(Prose::Role role, const QString& text);
    void finishTurn(const widget::Done& done);
    void speak(Sent cause, const QString& messageId);
    void onError(const widget::ErrorFrame& error);

    page::Page& m_page;
    BridgeHandler m_bridge;
    HeldActions m_held;
    /// By widget key and session id, since a conversation belongs to one site and one visitor.
    QHash<std::pair<QString, QString>, QString> m_conversations;
    std::deque<Sent> m_sent;
    std::optional<Turn> m_turn;
    QString m_lastDone;
    std::map<ItemId, std::unique_ptr<SpeechTimer>> m_speaking;
    /// Runs from an error that closes the socket until it has closed, since a message sent meanwhile would be lost.
    Timer m_refusal;
    Timer m_ticker;
    QString m_tickedUrl;
    std::optional<Millis> m_teaserShownAt;
    ItemId m_teaser = 0;
};

} // namespace drawbridge::client
