#include "lib/client/conformance/testlink.h"

#include "lib/client/conformance/rawframes.h"
#include "lib/client/conformance/waiting.h"
#include "lib/protocol/session/session.h"

#include <QDeadlineTimer>

namespace drawbridge::conformance {

Result<void, transport::DialError> TestLink::open(transport::Dialer& dialer, const transport::DialRequest& request)
{
    std::optional<transport::DialError> refusal;
    QObject attempt;
    dialer.dial(request, &attempt, [&](transport::Dialed dialed) {
        if (!dialed) {
            refusal = dialed.error();
            return;
        }
        m_link = std::move(*dialed);
        connect(m_link.get(), &transport::Link::received, this, &TestLink::receive);
        connect(m_link.get(), &transport::Link::closed, this, &TestLink::end);
        record(trace::EntryKind::Open, trace::Side::Client,
               trace::Opening{.url = request.url.toString(), .origin = request.origin.value_or(QString())}.data());
    });
    runUntil([&] { return m_link || refusal; });
    if (!m_link)
        m_closure = transport::Closure();
    if (refusal)
        return *refusal;
    return {};
}

void TestLink::send(QByteArrayView message, transport::Payload payload)
{
    if (!m_link || m_closure)
        return;
    record(trace::EntryKind::Frame, trace::Side::Client, message, payload == transport::Payload::Binary);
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

void TestLink::receive(const QByteArray& message, transport::Payload payload)
{
    record(trace::EntryKind::Frame, trace::Side::Server, message, payload == transport::Payload::Binary);
    // The listener that records frames may have closed the link because of this one.
    if (m_closure)
        return;
    const Result<Json> frame = Json::parse(message);
    if (!frame || !frame->isObject())
        return;
    if (typeOf(*frame) == session::Ping::type)
        return send(session::serialize(session::ClientFrame(session::Pong())));
    ++m_heard;
    m_listeners.frame(*frame);
}

void TestLink::end(const transport::Closure& closure)
{
    if (m_closure)
        return;
    m_closure = closure;
    record(trace::EntryKind::Close, closure.byPeer ? trace::Side::Server : trace::Side::Client,
           trace::Closing{closure.code, closure.reason}.data());
}

void TestLink::record(trace::EntryKind kind, trace::Side from, QByteArrayView data, bool binary) const
{
    using namespace std::chrono;
    const qint64 now = duration_cast<microseconds>(system_clock::now().time_since_epoch()).count();
    if (m_listeners.entry)
        m_listeners.entry({.time = now, .kind = kind, .from = from, .binary = binary, .data = data});
}

} // namespace drawbridge::conformance
