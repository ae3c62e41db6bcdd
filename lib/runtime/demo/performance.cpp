#include "lib/runtime/demo/performance.h"

#include "lib/base/core/worker.h"
#include "lib/client/simulator/sessionclient.h"
#include "lib/client/simulator/widgetclient.h"

namespace drawbridge::demo {

namespace {

page::Description simulatedPartOf(const client::PageSource& source)
{
    const auto* description = std::get_if<page::Description>(&source);
    return description ? *description : page::Description();
}

} // namespace

Performance::Performance(const QString& title, const client::PageSource& source)
    : m_page(simulatedPartOf(source)),
      m_real(std::holds_alternative<QUrl>(source) ? std::make_unique<client::BrowserPage>(m_browserClock) : nullptr),
      m_pageWork(
          bridgedPage(),
          [this](const Json& request) { return m_real ? StepRun::on(*m_real, request) : StepRun::on(m_page, request); },
          m_pacer, m_stage)
{
    // Deferred, because a browser's pictures keep the sharpness that its view has asked for by the time it starts.
    if (m_real)
        postTo(this, [this, address = std::get<QUrl>(source)] { m_real->navigate(address); });
    m_clientClock.setRate(0);
    m_pacer.pause();
    m_stage.setCaption("**" + title + "**");
}

void Performance::playFromTitle()
{
    m_pacer.insert({{[reading = readingTime(m_stage.caption())] { return reading; }}});
    m_pacer.play();
}

client::BridgedPage& Performance::bridgedPage()
{
    if (m_real)
        return *m_real;
    return m_simulated;
}

std::unique_ptr<client::Client> Performance::makeClient(Protocol protocol, transport::Dialer& dialer,
                                                        client::Responder responder)
{
    std::unique_ptr<client::Client> made;
    if (protocol == Protocol::Session) {
        made = std::make_unique<client::SessionClient>(dialer, m_clientClock);
    } else {
        auto widget = std::make_unique<client::WidgetClient>(dialer, bridgedPage(), m_clientClock);
        widget->setResponder(std::move(responder));
        made = std::move(widget);
    }
    connect(made.get(), &client::Client::activityChanged, &m_pacer, &Pacer::wake);
    connect(&made->connection(), &client::ReconnectingSocket::stateChanged, &m_pacer, &Pacer::wake);
    return made;
}

} // namespace drawbridge::demo
