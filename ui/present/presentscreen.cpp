#include "ui/present/presentscreen.h"

#include "lib/base/core/worker.h"
#include "lib/runtime/demo/demofile.h"
#include "lib/runtime/demo/player.h"
#include "ui/kit/banner.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/layouts.h"
#include "ui/kit/preferences.h"
#include "ui/present/stageview.h"
#include "ui/present/transportbar.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QShortcut>

namespace drawbridge::ui {
namespace {

constexpr auto fullScreenKey = "present/fullScreen";

} // namespace

PresentScreen::PresentScreen(QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_player(std::make_unique<demo::Player>()), m_content(new QWidget(this)),
      m_column(columnOf(m_content, 0)), m_mistake(new Banner), m_empty(new EmptyState("present", {}, {})),
      m_demoPath(demo::tourPath)
{
    using demo::Player;
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Presentation"));
    m_column->setSizeConstraint(QLayout::SetNoConstraint);
    m_column->addWidget(m_mistake);
    m_column->addWidget(m_empty, 1);
    buildBar();

    Player* player = m_player.get();
    connect(player, &Player::performanceEnding, this, [this] { m_stage.reset(); });
    connect(player, &Player::performanceChanged, this, &PresentScreen::showPerformance);
    connect(player, &Player::failed, this, [this](const QString& message) {
        m_empty->setMessage("error", tr("This cannot be played"), message);
        m_empty->show();
    });
    // Shortcuts, so that a clicker works wherever the focus is.
    new QShortcut(Qt::Key_PageDown, this, player, &Player::step);
    new QShortcut(Qt::Key_PageUp, this, player, &Player::back);
}

PresentScreen::~PresentScreen()
{
    // Gives the window back as it was.
    hide();
}

void PresentScreen::open(const QString& path)
{
    m_mistake->hide();
    if (const Result<void> opened = m_player->open(path); !opened) {
        m_mistake->showMessage(Banner::Tone::Error, opened.error().message);
        m_mistake->addButton(tr("Try again"), [this, path] { postTo(this, [this, path] { open(path); }); });
        m_mistake->addCloseButton();
    } else {
        m_demoPath = path;
        m_hasDemos = true;
    }
}

void PresentScreen::chooseFile()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Open a demo or a playlist"), {},
                                                      tr("Demos (*.yaml *.yml *.json);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void PresentScreen::playRecording(const QString& path, const widget::Dialect& dialect)
{
    m_hasDemos = false;
    m_player->openRecording(path, dialect);
    m_empty->setMessage("clock", tr("Reading the recording…"), tr("Its last conversation will play by itself."));
    m_empty->show();
}

void PresentScreen::buildBar()
{
    auto bar = std::make_unique<TransportBar>(*m_player, m_scale);
    connect(bar.get(), &TransportBar::fileRequested, this, &PresentScreen::chooseFile);
    connect(bar.get(), &TransportBar::tourRequested, this, [this] { open(demo::tourPath); });
    connect(bar.get(), &TransportBar::itemChosen, this, qOverload<>(&QWidget::setFocus));
    // Queued, since a new size replaces the bar.
    connect(
        bar.get(), &TransportBar::fullScreenRequested, this, [this] { chooseFullScreen(!m_fullScreen); },
        Qt::QueuedConnection);
    m_column->addWidget(bar.get());
    if (m_bar)
        m_bar.release()->deleteLater();
    m_bar = std::move(bar);
}

void PresentScreen::showPerformance()
{
    if (!m_player->performance())
        return;
    m_stage.reset();
    auto stage = std::make_unique<StageView>(*m_player->performance(), m_scale);
    connect(stage.get(), &StageView::usedByHand, this, [this] { m_player->performance()->pacer().play(); });
    m_empty->hide();
    m_column->insertWidget(m_column->indexOf(m_empty), stage.get(), 1);
    m_stage = std::move(stage);
    if (!m_bar->isAncestorOf(focusWidget()))
        setFocus();
}

void PresentScreen::setFullScreen(bool fullScreen)
{
    if (m_fullScreen == fullScreen)
        return;
    m_fullScreen = fullScreen;
    window()->setWindowState(window()->windowState().setFlag(Qt::WindowFullScreen, fullScreen));
    emit fullScreenChanged(fullScreen);
}

void PresentScreen::chooseFullScreen(bool fullScreen)
{
    Preferences().setValue(fullScreenKey, fullScreen);
    setFullScreen(fullScreen);
}

bool PresentScreen::event(QEvent* event)
{
    // These two keys are kept from the window's own shortcuts. A clicker's start button sends F5.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_F5 || key == Qt::Key_F11) {
            event->accept();
            return true;
        }
    }
    return Surface::event(event);
}

void PresentScreen::showEvent(QShowEvent* event)
{
    if (event->spontaneous())
        return;
    emit presentingChanged(true);
    setFullScreen(Preferences().value(fullScreenKey, true).toBool());
    // A recording may hold real conversations, so it never comes back unasked.
    if (!m_hasDemos)
        open(m_demoPath);
    else if (!m_player->performance())
        m_player->reset();
    setFocus();
}

void PresentScreen::hideEvent(QHideEvent* event)
{
    if (event->spontaneous())
        return;
    m_player->stop();
    setFullScreen(false);
    emit presentingChanged(false);
}

void PresentScreen::resizeEvent(QResizeEvent*)
{
    const Scale scale = Scale::fitting(size());
    if (scale != m_scale) {
        m_scale = scale;
        m_bar->hide();
        buildBar();
        showPerformance();
    }
    m_content->resize(size());
}

void PresentScreen::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_F11:
        return chooseFullScreen(!m_fullScreen);
    case Qt::Key_F5:
    case Qt::Key_Space:
        return m_player->toggle();
    case Qt::Key_Right:
        return m_player->step();
    case Qt::Key_Left:
        return m_player->back();
    case Qt::Key_Home:
        return m_player->reset();
    case Qt::Key_Escape:
        return setFullScreen(false);
    default:
        Surface::keyPressEvent(event);
    }
}

} // namespace drawbridge::ui
