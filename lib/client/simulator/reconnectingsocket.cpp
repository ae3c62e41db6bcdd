#include "lib/client/simulator/reconnectingsocket.h"

#include "lib/client/simulator/dialing.h"

namespace drawbridge::client {
namespace {

/// A socket that lasts this long counts as sound. One that is accepted and closed at once keeps the intervals growing.
constexpr Millis soundLifetime{5000};

QString describeClosure(const transport::Closure& closure, bool isOverHttp)
{
    if (closure.code == transport::closecode::lost)
        return ReconnectingSocket::tr("The connection was lost.");
    if (isOverHttp && closure.code == transport::closecode::policyViolation)
        return ReconnectingSocket::tr("The server refused the request.");
    if (isOverHttp && !closure.byPeer)
        return ReconnectingSocket::tr("The server’s answer is not HTTP, or is too large. Check the address.");
    if (!closure.byPeer)
        return ReconnectingSocket::tr("The server broke the WebSocket protocol (code %1).").arg(closure.code);
    if (closure.code == transport::closecode::policyViolation)
        return ReconnectingSocket::tr("The server refused the connection (code %1).").arg(closure.code);
    return ReconnectingSocket::tr("The server closed the connection (code %1).").arg(closure.code);
}

} // namespace

ReconnectingSocket::ReconnectingSocket(transport::Dialer& dialer, Clock& clock)
    : m_dialer(dialer), m_clock(clock), m_retry(clock)
{}

ReconnectingSocket::~ReconnectingSocket()
{
    release();
}

void ReconnectingSocket::open(const transport::DialRequest& request)
{
    release();
    m_request = request;
    resetBackOff();
    m_problem.clear();
    dial();
}

void ReconnectingSocket::close()
{
    if (m_link) {
        m_link->close(transport::closecode::normal);
        return setState(State::Closing);
    }
    release();
    setState(State::Closed);
}

void ReconnectingSocket::drop()
{
    if (!m_link)
        return;
    resetBackOff();
    m_link->abort();
}

void ReconnectingSocket::sendAsItIs(const QByteArray& frame)
{
    if (m_link)
        m_link->send(frame);
}

void ReconnectingSocket::dial()
{
    m_attempt = std::make_unique<QObject>();
    dialServer(m_dialer, m_request, m_dialect, m_attempt.get(), [this](transport::Dialed link) {
        // What follows may dial again, which must not destroy the context of the call that is running.
        m_attempt.release()->deleteLater();
        if (link)
            return adopt(std::move(*link));
        const transport::DialError& error = link.error();
        const bool refused = error.httpStatus == 401 || error.httpStatus == 403;
        fail(error.message, refused);
    });
    setState(State::Connecting);
}

void ReconnectingSocket::adopt(std::unique_ptr<transport::Link> link)
{
    m_link = std::move(link);
    m_openedAt = m_clock.now();
    m_problem.clear();
    connect(m_link.get(), &transport::Link::closed, this, &ReconnectingSocket::onClosed);
    connect(m_link.get(), &transport::Link::received, this, [this](const QByteArray& message) {
        if (const Result<Json> frame = Json::parse(message); frame && frame->isObject())
            emit received(widget::inOurWords(*frame, m_dialect));
    });
    setState(State::Open);
    emit opened();
}

void ReconnectingSocket::release()
{
    m_retry.stop();
    m_attempt.reset();
    if (!m_link)
        return;
    m_link->disconnect(this);
    m_link->close(transport::closecode::normal);
    // The link is deleted later, because this may be running inside one of its signals.
    m_link->setParent(this);
    m_link.release()->deleteLater();
}

void ReconnectingSocket::onClosed(const transport::Closure& closure)
{
    release();
    if (m_state == State::Closing)
        return setState(State::Closed);
    if (m_clock.now() - m_openedAt >= soundLifetime)
        resetBackOff();
    const bool refused = closure.code == transport::closecode::policyViolation;
    fail(describeClosure(closure, isChatUrl(m_request.url)), refused);
}

void ReconnectingSocket::fail(const QString& problem, bool refused)
{
    m_problem = problem;
    if (!refused)
        m_retry.start(m_backOff.nextWait(), [this] { dial(); });
    setState(refused ? State::Refused : State::Retrying);
    emit lost();
}

void ReconnectingSocket::setState(State state)
{
    m_state = state;
    emit stateChanged();
}

} // namespace drawbridge::client
