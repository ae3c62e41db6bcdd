#pragma once

#include "lib/client/simulator/browserpage.h"
#include "lib/client/simulator/client.h"
#include "lib/client/simulator/pagesource.h"
#include "lib/client/simulator/simulatedpage.h"
#include "lib/model/page/page.h"
#include "lib/runtime/demo/brand.h"
#include "lib/runtime/demo/pagework.h"
#include "lib/runtime/demo/stage.h"

namespace drawbridge::demo {

/// One showing of a demo or a recording, from its start. To begin again, make another.
class Performance : public QObject
{
    Q_OBJECT
public:
    Pacer& pacer() { return m_pacer; }
    Stage& stage() { return m_stage; }
    /// The simulated page, which is blank when there is a real one.
    page::Page& page() { return m_page; }
    /// Null unless the demo names an address.
    client::BrowserPage* realPage() { return m_real.get(); }
    /// Whichever of the two the agent works on.
    client::BridgedPage& bridgedPage();
    virtual client::Client& client() = 0;

    /// The heading of the chat, and who talks in it.
    virtual QString assistant() const = 0;
    virtual QString visitor() const = 0;
    virtual Brand brand() const { return {}; }

    /// Plays, after a moment in which to read the title.
    void playFromTitle();
    /// Moves every clock of the showing on, as far as it would run by itself. It is for filming, at a speed of 0.
    virtual void advance(Millis span) { m_pacer.advance(span); }

signals:
    /// It cannot go on.
    void failed(const QString& message);

protected:
    Performance(const QString& title, const client::PageSource& source);

    /// A client that must not outlive this object. `responder` hears its bridge requests.
    std::unique_ptr<client::Client> makeClient(Protocol protocol, transport::Dialer& dialer,
                                               client::Responder responder);
    PageWork& pageWork() { return m_pageWork; }
    Clock& clientClock() { return m_clientClock; }

private:
    Clock m_clientClock;
    page::Page m_page;
    client::SimulatedPage m_simulated{m_page};
    Clock m_browserClock;
    std::unique_ptr<client::BrowserPage> m_real;
    Stage m_stage;
    Pacer m_pacer;
    PageWork m_pageWork;
};

/// A demo or a recorded conversation, which can be shown any number of times.
struct Piece {
    QString title;
    std::function<Result<std::unique_ptr<Performance>>()> begin;
};

} // namespace drawbridge::demo
