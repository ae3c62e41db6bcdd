#include "lib/client/conformance/testlink.h"

#include "lib/client/conformance/rawframes.h"
#include "lib/client/conformance/waiting.h"
#include "lib/client/simulator/dialing.h"
#include "lib/protocol/session/session.h"

#include <QDeadlineTimer>

namespace drawbridge::conformance {

Result<void, transport::DialError> TestLink::open(transport::Dialer& dialer, const transport::DialRequest& request)
{
    std::optional<transport::DialError> refusal;
    QObject attempt;
    client::dialServer(dialer, request, m_dialect, &attempt, [&](transport::Dialed dialed) {
        if (!dialed) {
            refusal = dialed.error();
            return;
        }
        adopt(std::move(*dialed));
    });
    runUntil([&] { return m_link || refusal; });
    if (!m_link)
        m_closure = transport::Closure();
    if (refusal)
        return *refusal;
    return {};
}

void TestLink::adopt(std::unique_ptr<transport::Link> link)
{
    m_link = std::move(link);
    connect(m_link.get(), &transport::Link::received, this, &TestLink::receive);
    connect(m_link.get(), &transport::Link::closed, this, &TestLink::end);
}

void TestLink::send(QByteArrayView message, transport::Payload payload)
{
    sendAsItIs(widget::textInTheirWords(message.toByteArray(), m_dialect), payload);
}

void TestLink::sendAsItIs(QByteArrayView message, transport::Payload payload)
{
    if (!m_link || m_closure)
        return;
    m_link->send(message, payload);
}

void TestLink::close(int code)
{
    if (!m_link || m_closure)
        return;
    m_link->close(code);
    end({code});
}

bool TestLink::waitUntil(const std::function<bool()>& done, Millis patience)
{
    const QDeadlineTimer whole(10 * patience);
    QDeadlineTimer silence(patience);
    qint64 heard = m_heard;
    runUntil([&] {
        if (heard != m_heard) {
            heard = m_heard;
            silence = QDeadlineTimer(patience);
        }
        return done() || m_closure || silence.hasExpired() || whole.hasExpired();
    });
    return done();
}

std::optional<int> TestLink::waitForClose(Millis patience)
{
    const bool closed = waitUntil([this] { return m_closure && m_closure->byPeer; }, patience);
    return closed ? std::optional(m_closure->code) : std::nullopt;
}

void TestLink::receive(const QByteArray& message)
{
    if (m_listeners.message)
        m_listeners.message(message.size());
    // That listener may have closed the link because of this message.
    if (m_closure)
        return;
    const Result<Json> frame = Json::parse(message);
    if (!frame || !frame->isObject())
        return;
    if (typeOf(*frame) == session::Ping::type)
        return send(session::serialize(session::ClientFrame(session::Pong())));
    ++m_heard;
    m_listeners.frame(widget::inOurWords(*frame, m_dialect));
}

void TestLink::end(const transport::Closure& closure)
{
    if (!m_closure)
        m_closure = closure;
}

} // namespace drawbridge::conformance
