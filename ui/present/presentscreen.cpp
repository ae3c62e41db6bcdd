#include "ui/present/presentscreen.h"

#include "lib/base/core/worker.h"
#include "lib/runtime/demo/demofile.h"
#include "lib/runtime/demo/player.h"
#include "ui/kit/banner.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/layouts.h"
#include "ui/kit/preferences.h"
#include "ui/kit/savedialog.h"
#include "ui/present/logo.h"
#include "ui/present/noteswindow.h"
#include "ui/present/sequencestrip.h"
#include "ui/present/stageview.h"
#include "ui/present/video/videoexport.h"

#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QProgressDialog>
#include <QShortcut>

namespace drawbridge::ui {
namespace {

constexpr auto fullScreenKey = "present/fullScreen";
constexpr auto stripKey = "present/strip";

} // namespace

PresentScreen::PresentScreen(QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_player(std::make_unique<demo::Player>()), m_content(new QWidget(this)),
      m_column(columnOf(m_content, 0)), m_notice(new Banner), m_empty(new EmptyState("present", {}, {})),
      m_demoPath(demo::tourPath)
{
    using demo::Player;
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Presentation"));
    m_column->setSizeConstraint(QLayout::SetNoConstraint);
    m_column->addWidget(m_notice);
    m_column->addWidget(m_empty, 1);
    buildMenus();
    buildBar();
    addClicker(this);

    Player* player = m_player.get();
    connect(player, &Player::performanceEnding, this, [this] { m_stage.reset(); });
    connect(player, &Player::performanceChanged, this, &PresentScreen::showPerformance);
    connect(player, &Player::failed, this, [this](const QString& message) {
        m_empty->setMessage("error", tr("This cannot be played"), message);
        m_empty->show();
    });
}

PresentScreen::~PresentScreen()
{
    // Gives the window back as it was.
    hide();
}

void PresentScreen::open(const QString& path)
{
    m_notice->hide();
    if (const Result<void> opened = m_player->open(path); !opened) {
        m_notice->showMessage(Banner::Tone::Error, opened.error().message);
        m_notice->addButton(tr("Try again"), [this, path] { postTo(this, [this, path] { open(path); }); });
        m_notice->addCloseButton();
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

void PresentScreen::showMistake(const QString& message)
{
    m_notice->showMessage(Banner::Tone::Error, message);
    m_notice->addCloseButton();
}

void PresentScreen::chooseVideoFile(const QString& suffix, const QString& filter)
{
    // Said before the user has thought of a name in vain.
    if (const Result<QString> ffmpeg = VideoEncoder::findFfmpeg(); !ffmpeg)
        return showMistake(ffmpeg.error().message);
    const QString path = askWhereToSave(this, tr("Save as a video"), "demo." + suffix, filter);
    if (!path.isEmpty())
        saveVideo(path);
}

void PresentScreen::saveVideo(const QString& path)
{
    m_notice->hide();
    if (!m_player->performance())
        return showMistake(tr("There is no demo to save. Open one first."));
    m_player->performance()->pacer().pause();
    const VideoOptions options{.speed = m_player->speed(), .showsStrip = m_showStrip->isChecked()};
    auto started = VideoExport::start({m_player->currentPiece()}, path, options);
    if (!started)
        return showMistake(started.error().message);

    // Closing the dialog destroys it, and with it the export, which is how that is cancelled.
    auto* dialog = new QProgressDialog(tr("Making the video…"), tr("Cancel"), 0, 100, this);
    dialog->setWindowTitle(tr("Save as a video"));
    dialog->setWindowModality(Qt::WindowModal);
    dialog->setAutoReset(false);
    dialog->setMinimumWidth(400);
    VideoExport* video = started->release();
    video->setParent(dialog);
    connect(dialog, &QProgressDialog::canceled, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    // Queued, because a modal dialog's setValue() runs the event loop, which must not happen within the export.
    connect(video, &VideoExport::progressed, dialog, &QProgressDialog::setValue, Qt::QueuedConnection);
    connect(video, &VideoExport::ended, this, [this, dialog, path](const Result<void>& outcome) {
        dialog->accept();
        if (!outcome)
            return showMistake(outcome.error().message);
        m_notice->showMessage(Banner::Tone::Success, tr("The video is saved as %1.").arg(path));
        m_notice->addCloseButton();
    });
    dialog->show();
}

void PresentScreen::showNotes(bool shown)
{
    if (!shown) {
        m_notes->hide();
        return;
    }
    if (!m_notes) {
        m_notes = std::make_unique<NotesWindow>(*m_player);
        addClicker(m_notes.get());
        connect(m_notes.get(), &NotesWindow::keyPressed, this, &PresentScreen::keyPressEvent);
        connect(m_notes.get(), &NotesWindow::closed, this, [this] { m_showNotes->setChecked(false); });
    }
    m_notes->showAwayFrom(*this);
}

void PresentScreen::addClicker(QWidget* window)
{
    new QShortcut(Qt::Key_PageDown, window, m_player.get(), &demo::Player::step);
    new QShortcut(Qt::Key_PageUp, window, m_player.get(), &demo::Player::back);
}

void PresentScreen::buildMenus()
{
    m_menus = {new QMenu(this), new QMenu(this), new QMenu(this)};
    m_menus.open->addAction(tr("Open a &demo or a playlist…"), this, &PresentScreen::chooseFile);
    m_menus.open->addAction(tr("The &built-in demos"), this, [this] { open(demo::tourPath); });
    m_menus.video->addAction(tr("Save as &MP4…"), this, [this] { chooseVideoFile("mp4", tr("MP4 video (*.mp4)")); });
    m_menus.video->addAction(tr("Save as &GIF…"), this, [this] { chooseVideoFile("gif", tr("Animated GIF (*.gif)")); });

    // A letter as a real shortcut would be taken from the page's list boxes, so keyPressEvent() has these two.
    m_showStrip = m_menus.view->addAction(tr("&Frame strip") + "\tS");
    m_showStrip->setCheckable(true);
    m_showStrip->setChecked(Preferences().value(stripKey, true).toBool());
    connect(m_showStrip, &QAction::toggled, this, [this](bool shown) {
        Preferences().setValue(stripKey, shown);
        if (m_stage)
            m_stage->strip().setVisible(shown);
    });
    m_showNotes = m_menus.view->addAction(tr("Speaker &notes") + "\tN");
    m_showNotes->setCheckable(true);
    connect(m_showNotes, &QAction::toggled, this, &PresentScreen::showNotes);
}

void PresentScreen::buildBar()
{
    auto bar = std::make_unique<TransportBar>(*m_player, m_menus, m_scale);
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
    const Result<QImage> logo = readLogo(m_player->performance()->brand().logo);
    if (!logo)
        showMistake(logo.error().message);
    auto stage = std::make_unique<StageView>(*m_player->performance(), m_scale, logo ? *logo : QImage());
    stage->strip().setPlaceholder(tr("Frames will appear here. Space plays, and Page Down steps."));
    stage->strip().setVisible(m_showStrip->isChecked());
    // Queued, since going back replaces the stage.
    connect(
        stage.get(), &StageView::returnRequested, this, [this] { m_player->returnToScript(); }, Qt::QueuedConnection);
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
    m_showNotes->setChecked(false);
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
    case Qt::Key_S:
        return m_showStrip->toggle();
    case Qt::Key_N:
        return m_showNotes->toggle();
    case Qt::Key_Escape:
        return setFullScreen(false);
    default:
        Surface::keyPressEvent(event);
    }
}

} // namespace drawbridge::ui
