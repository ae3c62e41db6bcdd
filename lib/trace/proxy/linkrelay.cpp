#include "lib/trace/proxy/linkrelay.h"

namespace drawbridge::proxy {

using transport::Link;

LinkRelay::LinkRelay(std::unique_ptr<Link> client, std::unique_ptr<Link> server, QObject* parent)
    : QObject(parent), m_client(std::move(client)), m_server(std::move(server))
{
    pass(trace::Side::Client, m_client.get(), m_server.get());
    pass(trace::Side::Server, m_server.get(), m_client.get());
}

LinkRelay::~LinkRelay()
{
    for (Link* link : {m_client.get(), m_server.get()})
        link->close(transport::closecode::goingAway, "the proxy has stopped");
}

void LinkRelay::endWhenIdle()
{
    m_ending = true;
    if (!m_answers.isAnswering())
        deleteLater();
}

void LinkRelay::pass(trace::Side side, Link* from, Link* to)
{
    connect(from, &Link::received, this, [this, side, from, to](const QByteArray& message, transport::Payload payload) {
        to->send(message, payload);
        if (to->isCongested())
            from->setReading(false);
        m_answers.see(side, message);
        if (m_ending)
            endWhenIdle();
    });
    connect(to, &Link::drained, this, [from] { from->setReading(true); });
    connect(from, &Link::closed, this, [this, to](const transport::Closure& closure) {
        to->close(closure.code, closure.reason);
        --m_openLinks;
        if (m_openLinks == 0)
            deleteLater();
    });
}

} // namespace drawbridge::proxy
