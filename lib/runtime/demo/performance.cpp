#include "lib/runtime/demo/performance.h"

#include "lib/client/simulator/sessionclient.h"
#include "lib/client/simulator/widgetclient.h"

namespace drawbridge::demo {

Performance::Performance(const QString& title, page::Description page) : m_page(std::move(page))
{
    m_clientClock.setRate(0);
    m_pacer.pause();
    m_stage.setCaption({{}, "**" + title + "**"});
}

std::unique_ptr<client::Client> Performance::makeClient(Protocol protocol, transport::Dialer& dialer,
                                                        client::Responder responder)
{
    std::unique_ptr<client::Client> made;
    if (protocol == Protocol::Session) {
        made = std::make_unique<client::SessionClient>(dialer, m_clientClock);
    } else {
        auto widget = std::make_unique<client::WidgetClient>(dialer, m_page, m_clientClock);
        widget->setResponder(std::move(responder));
        made = std::move(widget);
    }
    connect(made.get(), &client::Client::activityChanged, &m_pacer, &Pacer::wake);
    connect(&made->connection(), &client::ReconnectingSocket::stateChanged, &m_pacer, &Pacer::wake);
    return made;
}

} // namespace drawbridge::demo
