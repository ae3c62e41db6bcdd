#include "lib/client/simulator/client.h"

#include "lib/client/simulator/notices.h"

namespace drawbridge::client {

Client::Client(transport::Dialer& dialer, Clock& clock) : m_clock(clock), m_connection(dialer, clock)
{
    connect(&m_connection, &ReconnectingSocket::opened, this, [this] { onOpened(); });
    connect(&m_connection, &ReconnectingSocket::received, this, [this](const Json& frame) { onFrame(frame); });
    connect(&m_connection, &ReconnectingSocket::lost, this, &Client::onLost);
}

void Client::configure(const Settings& settings)
{
    const bool otherServer = settings.url != m_settings.url;
    m_settings = settings;
    m_connection.setDialect(settings.dialect);
    if (otherServer) {
        giveUp();
        forgetConversation();
    }
    if (m_connection.state() != ReconnectingSocket::State::Open || !settings.sharesSocketWith(m_dialed))
        redial(settings);
    pump();
}

bool Client::say(const Outgoing& message)
{
    if (std::ssize(m_unsent) >= maxUnsent) {
        m_transcript.add(notices::tooManyUnsent(maxUnsent));
        return false;
    }
    m_unsent.push_back(m_transcript.addWaiting(message));
    pump();
    return true;
}

void Client::startAfresh()
{
    m_unsent.clear();
    giveUp();
    forgetConversation();
    m_transcript.clear();
    redial(m_settings);
    emit activityChanged();
}

void Client::pump()
{
    using enum ReconnectingSocket::State;
    while (const std::optional<Outgoing> message = nextUnsent()) {
        const Settings wanted = message->appliedTo(m_settings);
        const bool isOpen = m_connection.state() == Open;
        const bool needsNewSocket = m_connection.state() == Refused || !wanted.sharesSocketWith(m_dialed);
        if (needsNewSocket) {
            const bool wouldCutAnAnswer = isOpen && isAwaiting();
            if (!wouldCutAnAnswer)
                redial(wanted);
            break;
        }
        if (!isOpen || !canTransmit(wanted))
            break;
        const ItemId id = m_unsent.takeFirst();
        if (wanted.key != m_settings.key)
            m_triedOtherKey = true;
        m_transcript.setState(id, UserMessage::State::Sent);
        transmit(id, *message, wanted);
    }
    emit activityChanged();
}

std::optional<Outgoing> Client::nextUnsent() const
{
    const UserMessage* next = m_unsent.empty() ? nullptr : m_transcript.get<UserMessage>(m_unsent.front());
    return next ? std::optional(next->message) : std::nullopt;
}

void Client::endTurn(const TurnOutcome& outcome)
{
    if (outcome.succeeded)
        m_connection.resetBackOff();
    emit turnEnded(outcome);
}

void Client::failMessage(ItemId id, const std::optional<Notice>& why)
{
    m_transcript.setState(id, UserMessage::State::Failed);
    if (why)
        m_transcript.add(*why);
    endTurn({});
}

void Client::failNextUnsent(const std::optional<Notice>& why)
{
    if (!m_unsent.isEmpty())
        failMessage(m_unsent.takeFirst(), why);
    else if (why)
        m_transcript.add(*why);
}

void Client::redial(const Settings& settings)
{
    m_dialed = settings;
    m_triedOtherKey = false;
    const std::optional<QString> origin = settings.origin.isEmpty() ? std::nullopt : std::optional(settings.origin);
    if (settings.url.isEmpty())
        m_connection.close();
    else
        m_connection.open({.url = settings.url, .origin = origin, .caFile = settings.caFile});
    onSocketEnded();
}

void Client::sendAgain(ItemId id)
{
    m_transcript.setState(id, UserMessage::State::Unsent);
    m_unsent.push_front(id);
}

void Client::failUnsentOfThisSocket()
{
    while (const std::optional<Outgoing> next = nextUnsent()) {
        if (!next->appliedTo(m_settings).sharesSocketWith(m_dialed))
            return;
        failNextUnsent();
    }
}

void Client::onLost()
{
    if (m_connection.state() != ReconnectingSocket::State::Refused) {
        onSocketEnded();
    } else if (canRenew() || m_triedOtherKey) {
        redial(m_settings);
    } else {
        onSocketEnded();
        failUnsentOfThisSocket();
        // The refusal may have been meant for one message's settings only.
        if (!m_settings.sharesSocketWith(m_dialed))
            redial(m_settings);
    }
    pump();
}

} // namespace drawbridge::client
