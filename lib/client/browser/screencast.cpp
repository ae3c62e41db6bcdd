#include "lib/client/browser/screencast.h"

#include "lib/client/browser/cdppage.h"
#include "lib/client/browser/tab.h"

namespace drawbridge::browser {
namespace {

constexpr int jpegQuality = 92;
constexpr Millis stillAfter{150};
/// While this many are unacknowledged, the browser drops what it would have sent.
constexpr int picturesThatFillTheQueue = 3;

} // namespace

Screencast::Screencast(Tab& tab) : m_tab(tab), m_pause(tab.clock()), m_stillness(tab.clock())
{
    connect(&tab, &Tab::changed, this, &Screencast::update);
    connect(&tab, &Tab::resized, this, [this] {
        m_wasResized = true;
        refreshOnceStill();
    });
    tab.devTools().listen<cdp::ScreencastFrame>(this, [this](const auto& frame) {
        m_unacknowledged.append(frame.sessionId);
        if (!m_pause.isActive())
            askForNext();
        ++m_picturesInARow;
        refreshOnceStill();
        emit pictured(QByteArray::fromBase64(frame.data.toLatin1()),
                      {frame.metadata.deviceWidth, frame.metadata.deviceHeight});
    });
}

void Screencast::setWatched(bool watched)
{
    m_isWatched = watched;
    update();
}

void Screencast::update()
{
    const bool wanted = m_isWatched && m_tab.state() == Tab::State::Running;
    if (wanted == m_isCasting)
        return;
    m_isCasting = wanted;
    m_unacknowledged.clear();
    if (wanted)
        m_tab.devTools().send(cdp::StartScreencast{"jpeg", jpegQuality});
    else
        m_tab.devTools().send(cdp::StopScreencast());
}

void Screencast::refreshOnceStill()
{
    m_stillness.start(stillAfter, [this] {
        // The last picture of a movement or of a change of size may never come. A new cast begins with a fresh one.
        const bool mayBeStale = m_wasResized || m_picturesInARow >= picturesThatFillTheQueue;
        m_wasResized = false;
        m_picturesInARow = 0;
        if (mayBeStale && m_isCasting) {
            setWatched(false);
            setWatched(true);
        }
    });
}

void Screencast::askForNext()
{
    if (m_unacknowledged.isEmpty())
        return;
    m_tab.devTools().send(cdp::AcknowledgeFrame{m_unacknowledged.takeFirst()});
    m_pause.start(interval, [this] { askForNext(); });
}

} // namespace drawbridge::browser
