#include "ui/present/video/camera.h"

#include "lib/runtime/demo/performance.h"
#include "ui/present/sequencestrip.h"
#include "ui/present/stageview.h"

#include <QCoreApplication>

namespace drawbridge::ui {
namespace {

/// What Present's stage has of the 1440 × 860 pixels that it is drawn for.
constexpr QSizeF stageSize(1440, 800);
constexpr Millis lastLook{1500};

// These are in real time.
/// For the server's thread to answer a frame.
constexpr Millis wireLag{4};
/// The chat draws what has changed after 16 ms.
constexpr Millis chatLag{18};
/// For a browser to send a picture of a change, and then the places of its elements.
constexpr Millis browserLag{250};
constexpr Millis firstPictureLag{800};
constexpr Millis longestPageRequest{3000};

} // namespace

Camera::Camera(demo::Performance& performance, const QImage& logo, const VideoOptions& options)
    : m_performance(performance), m_size(options.size), m_speed(options.speed)
{
    // Below its smallest scale the stage no longer fits, so a small video is drawn larger and then shrunk.
    const qreal fitting = std::min(m_size.width() / stageSize.width(), m_size.height() / stageSize.height());
    const Scale scale{std::max(fitting, Scale::smallest)};
    m_stage = std::make_unique<StageView>(performance, scale, logo);
    m_stage->setAttribute(Qt::WA_DontShowOnScreen);
    m_stage->setAttribute(Qt::WA_QuitOnClose, false);
    m_stage->strip().setVisible(options.showsStrip);
    m_stage->setFixedSize(m_size * (scale.factor / fitting));
    m_stage->installEventFilter(this);
    m_stage->show();

    client::Client& client = performance.client();
    const auto awaitChat = [this] { waitAtLeast(chatLag); };
    connect(&client.transcript(), &client::Transcript::added, this, awaitChat);
    connect(&client.transcript(), &client::Transcript::changed, this, awaitChat);
    connect(&client, &client::Client::activityChanged, this, awaitChat);
    connect(&client.connection(), &client::ReconnectingSocket::stateChanged, this, awaitChat);
    connect(&performance.stage(), &demo::Stage::reviewChanged, this, awaitChat);
    connect(&performance.stage().sequence(), &demo::Sequence::changed, this, [this] { waitAtLeast(wireLag); });
    if (performance.realPage())
        watchRealPage();

    performance.pacer().setSpeed(0);
    performance.playFromTitle();
}

Camera::~Camera() = default;

void Camera::watchRealPage()
{
    using client::BrowserPage;
    BrowserPage* page = m_performance.realPage();
    // Nobody could answer its dialogs.
    page->setAttended(false);
    const auto awaitPicture = [this] { waitAtLeast(browserLag); };
    connect(&page->world(), &browser::World::ready, this, [this] { waitAtLeast(firstPictureLag); });
    connect(page, &BrowserPage::requestStarted, this, [this] { waitAtLeast(longestPageRequest); });
    connect(page, &BrowserPage::requestAnswered, this, [this] { m_steadyAt = QDeadlineTimer(browserLag); });
    connect(&m_performance.stage(), &demo::Stage::pointerChanged, this, awaitPicture);
    connect(&m_performance.stage(), &demo::Stage::revealRequested, this, [this] { waitAtLeast(2 * browserLag); });
}

void Camera::waitAtLeast(Millis span)
{
    m_steadyAt = std::max(m_steadyAt, QDeadlineTimer(span, Qt::PreciseTimer));
}

bool Camera::isSteady() const
{
    return m_steadyAt.hasExpired() && m_performance.bridgedPage().isReady();
}

QString Camera::problem()
{
    client::BrowserPage* page = m_performance.realPage();
    if (!page)
        return {};
    if (page->isReady())
        m_pageDueBy = QDeadlineTimer(pagePatience);
    return m_pageDueBy.hasExpired() ? tr("The page has not become ready: %1").arg(page->url()) : page->tab().problem();
}

bool Camera::eventFilter(QObject*, QEvent* event)
{
    m_hasRepainted |= event->type() == QEvent::UpdateRequest;
    return false;
}

QImage Camera::takePicture()
{
    // Each level of nested layouts answers in a pass of its own.
    constexpr int deepestLayout = 8;
    for (int pass = 0; pass < deepestLayout; ++pass)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    m_stage->catchUp();
    QCoreApplication::sendPostedEvents(m_stage.get(), QEvent::UpdateRequest);
    if (!std::exchange(m_hasRepainted, false))
        return {};
    QImage picture(m_stage->size(), QImage::Format_RGB32);
    m_stage->render(&picture);
    if (picture == m_last)
        return {};
    m_last = picture;
    m_idleFor = {};
    return picture.scaled(m_size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void Camera::advance(Millis span)
{
    const demo::Pacer& pacer = m_performance.pacer();
    m_performance.advance(std::chrono::round<Millis>(span * m_speed));
    if (pacer.isFinished()) {
        m_overFor += span;
    } else if (pacer.isIdle()) {
        // A model or a back end takes real time, which a video that raced on would stretch into a long still.
        constexpr Millis longestScriptedWait{1000};
        m_idleFor += span;
        waitAtLeast(m_idleFor > longestScriptedWait ? span : wireLag);
    }
}

bool Camera::hasEnded() const
{
    return m_overFor >= lastLook;
}

double Camera::progress() const
{
    const demo::Place place = m_performance.pacer().place();
    if (place.scene < 0)
        return 0;
    // How many captions a scene has is known only at its end, so each one takes a share of what is left.
    const double withinScene = 1 - std::pow(0.85, place.caption);
    return std::min(1.0, (place.scene + withinScene) / std::max(1, m_performance.stage().prompt().sceneCount));
}

} // namespace drawbridge::ui
