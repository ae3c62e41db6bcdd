#include "lib/client/browser/tab.h"

#include "lib/client/browser/address.h"
#include "lib/client/browser/cdppage.h"
#include "lib/client/browser/cdptarget.h"
#include "lib/client/browser/process.h"

namespace drawbridge::browser {
namespace {

constexpr auto blankPage = "about:blank";
/// A page may ask to leave and then stay. No event tells of that, so its request counts for only this long.
constexpr Millis requestedNavigationGrace{1000};

/// The entry that is so many steps from the present one. The blank page that a tab starts with does not count.
std::optional<int> historyEntryAt(const cdp::GetHistory::Reply& history, int steps)
{
    const cdp::HistoryEntry entry = history.entries.value(history.currentIndex + steps);
    const bool isPage = !entry.url.isEmpty() && entry.url != QLatin1String(blankPage);
    return isPage ? std::optional(entry.id) : std::nullopt;
}

} // namespace

Tab::Tab(Clock& clock) : m_clock(clock), m_devTools(clock), m_navigation(clock)
{
    connect(&m_devTools, &DevTools::hung, this, [this] {
        const QString seconds = QString::number(DevTools::patience.count() / 1000);
        const QString problem = m_state == State::Starting
                                    ? tr("The browser did not start within %1 s.")
                                    : tr("The page did not respond for %1 s, so its browser was ended.");
        end(State::Failed, problem.arg(seconds));
    });
    m_devTools.listen<cdp::TargetCrashed>(this, [this](const auto&) { end(State::Failed, tr("The page crashed.")); });
    m_devTools.listen<cdp::DetachedFromTarget>(this, [this](const auto& event) {
        if (event.targetId == m_id)
            end(State::Failed, tr("The page closed its own tab."));
    });
    followNavigation();
}

Tab::~Tab() = default;

void Tab::followNavigation()
{
    m_devTools.listen<cdp::NavigationRequested>(this, [this](const auto& event) {
        const bool replacesPage = event.frameId == m_id && event.disposition == u"currentTab";
        if (replacesPage && !isNavigating())
            m_navigation.start(requestedNavigationGrace, [this] { endNavigation(); });
    });
    m_devTools.listen<cdp::StartedLoading>(this, [this](const auto& event) {
        if (event.frameId == m_id)
            beginNavigation();
    });
    m_devTools.listen<cdp::StoppedLoading>(this, [this](const auto& event) {
        // While our request is unanswered, what has stopped is the page before.
        if (event.frameId == m_id && !m_pageRequest)
            endNavigation();
    });
    m_devTools.listen<cdp::NavigatedWithinDocument>(this, [this](const auto& event) {
        if (event.frameId == m_id)
            arriveAt(event.url);
    });
    m_devTools.listen<cdp::FrameNavigated>(this, [this](const auto& event) {
        const cdp::DocumentFrame& frame = event.frame;
        if (frame.id != m_id)
            return;
        const bool hasLoaded = frame.unreachableUrl.isEmpty();
        // While our request is unanswered, an error page may be that of the address before. The answer will tell.
        if (!hasLoaded && m_pageRequest)
            return emit documentLeft();
        if (hasLoaded)
            m_problem.clear();
        else if (m_problem.isEmpty())
            m_problem = tr("Cannot load %1.").arg(withoutSecrets(QUrl(frame.unreachableUrl)));
        m_navigation.stop();
        emit documentLeft();
        arriveAt(hasLoaded ? frame.url + frame.urlFragment : frame.unreachableUrl);
    });
}

void Tab::open(const QUrl& address)
{
    m_url = address.toString(QUrl::FullyEncoded);
    if (m_state == State::Running)
        navigate();
    else if (m_state == State::Starting)
        announce();
    else
        start();
}

void Tab::restart()
{
    close();
    start();
}

void Tab::close()
{
    end(State::Closed, {});
}

void Tab::reload()
{
    if (m_state == State::Failed)
        return start();
    if (m_state != State::Running)
        return;
    if (!m_problem.isEmpty())
        return navigate();
    beginNavigation();
    m_devTools.send(cdp::Reload());
}

void Tab::start()
{
    const Result<QString> program = findProgram(m_program);
    if (!program)
        return end(State::Failed, program.error().message);
    Result<std::unique_ptr<Process>> started = Process::start(*program, m_pixelRatio);
    if (!started)
        return end(State::Failed, started.error().message);

    m_process = std::move(*started);
    m_run = std::make_unique<QObject>();
    connect(&m_devTools, &DevTools::written, m_process.get(), &Process::write);
    connect(m_process.get(), &Process::received, &m_devTools, &DevTools::receive);
    connect(m_process.get(), &Process::ended, this, [this](const QString& lastWords) {
        const bool wasRunning = m_state == State::Running;
        end(State::Failed, wasRunning ? tr("The browser ended unexpectedly.")
                                      : tr("The browser ended as it started. %1").arg(lastWords).trimmed());
    });
    m_state = State::Starting;
    m_problem.clear();
    m_devTools.open();
    m_devTools.send(cdp::CreateTarget{blankPage}, m_run.get(), [this](const auto& created) {
        if (created)
            attach(created->targetId);
        else
            end(State::Failed, tr("The browser opened no tab: %1").arg(created.error().message));
    });
    announce();
}

void Tab::attach(const QString& targetId)
{
    m_id = targetId;
    m_devTools.send(cdp::AttachToTarget{targetId}, m_run.get(), [this](const auto& session) {
        if (!session)
            return end(State::Failed, tr("The browser opened no tab: %1").arg(session.error().message));
        m_devTools.setSession(session->sessionId);
        prepare();
    });
}

void Tab::prepare()
{
    m_devTools.send(cdp::EmulateFocus());
    applyViewport();
    emit attached();
    // The reply to the last command shows that the blank page is done with, and that all listeners are in place.
    m_devTools.send(cdp::EnablePage(), m_run.get(), [this](const auto&) {
        m_state = State::Running;
        applyViewport();
        navigate();
    });
}

void Tab::setViewport(QSize size, double pixelRatio)
{
    m_viewport = size;
    m_pixelRatio = pixelRatio;
    if (m_state == State::Running)
        applyViewport();
}

void Tab::applyViewport()
{
    m_devTools.send(cdp::SetDeviceMetrics{m_viewport.width(), m_viewport.height(), m_pixelRatio});
    emit resized();
}

void Tab::navigate()
{
    beginNavigation();
    m_pageRequest = std::make_unique<QObject>();
    // A stop that the browser has yet to carry out could hit the new page.
    if (!m_stopRequest)
        requestPage();
}

void Tab::stopLoading()
{
    m_pageRequest.reset();
    m_stopRequest = std::make_unique<QObject>();
    m_devTools.send(cdp::StopLoading(), m_stopRequest.get(), [this](const auto&) {
        m_stopRequest.reset();
        if (m_pageRequest)
            requestPage();
    });
}

void Tab::requestPage()
{
    m_devTools.send(cdp::Navigate{m_url}, m_pageRequest.get(), [this, url = m_url](const auto& reply) {
        m_pageRequest.reset();
        const QString error = reply ? reply->errorText : reply.error().message;
        if (!error.isEmpty())
            m_problem = tr("Cannot load %1: %2").arg(withoutSecrets(QUrl(url)), error);
        const bool bringsDocument = error.isEmpty() && !reply->loaderId.isEmpty();
        if (!bringsDocument)
            endNavigation();
    });
}

void Tab::goBy(int steps)
{
    if (m_state != State::Running)
        return;
    m_devTools.send(cdp::GetHistory(), m_run.get(), [this, steps](const auto& history) {
        if (!history)
            return;
        if (const std::optional<int> entry = historyEntryAt(*history, steps))
            m_devTools.send(cdp::GoToHistoryEntry{*entry});
    });
}

void Tab::beginNavigation()
{
    m_problem.clear();
    m_navigation.start(loadingPatience, [this] {
        stopLoading();
        m_problem = tr("The page’s server did not answer within %1 s.").arg(loadingPatience.count() / 1000);
        endNavigation();
    });
    announce();
}

void Tab::endNavigation()
{
    m_navigation.stop();
    announce();
}

void Tab::arriveAt(const QString& url)
{
    m_url = url;
    announce();
    m_devTools.send(cdp::GetHistory(), m_run.get(), [this](const auto& history) {
        if (!history)
            return;
        m_canGoBack = historyEntryAt(*history, -1).has_value();
        m_canGoForward = historyEntryAt(*history, 1).has_value();
        announce();
    });
}

void Tab::setDialogOpen(bool open)
{
    m_isDialogOpen = open;
    m_navigation.setPaused(open);
    announce();
}

void Tab::announce()
{
    m_devTools.setExcused(isNavigating() || m_isDialogOpen);
    emit changed();
}

void Tab::end(State state, const QString& problem)
{
    if (m_process) {
        m_process->stop();
        m_devTools.disconnect(m_process.get());
        // The process is deleted later, because this may be running inside one of its signals.
        m_process->setParent(this);
        m_process.release()->deleteLater();
    }
    m_run.reset();
    m_pageRequest.reset();
    m_stopRequest.reset();
    m_devTools.close();
    m_state = state;
    m_problem = problem;
    m_canGoBack = false;
    m_canGoForward = false;
    m_navigation.stop();
    emit documentLeft();
    setDialogOpen(false);
}

} // namespace drawbridge::browser
