#include "ui/debug/page/browserview.h"

#include "lib/client/browser/process.h"
#include "lib/client/simulator/browserpage.h"
#include "ui/debug/page/browserbar.h"
#include "ui/debug/page/browsercanvas.h"
#include "ui/debug/page/browseroverlay.h"
#include "ui/debug/page/pagedialog.h"
#include "ui/kit/emptystate.h"
#include "ui/kit/layouts.h"
#include "ui/kit/preferences.h"
#include "ui/kit/surface.h"

#include <QFileDialog>
#include <QPushButton>

namespace drawbridge::ui {
namespace {

constexpr auto browserProgramKey = "page/browser";

} // namespace

BrowserView::BrowserView(client::BrowserPage& page, QWidget* parent)
    : FramedPage(parent), m_page(page), m_canvas(new BrowserCanvas(page.tab(), page.world(), this)),
      m_overlay(new BrowserOverlay(page, *m_canvas)), m_cover(new Surface), m_message(new EmptyState("info", {}, {})),
      m_retry(m_message->addButton(tr("Try again"))), m_choose(m_message->addButton(tr("Choose a browser…")))
{
    browser::Tab& tab = page.tab();
    // A browser that has since been removed must not stand in the way of one that is installed.
    if (const QString chosen = Preferences().value(browserProgramKey).toString(); QFileInfo::exists(chosen))
        tab.setProgram(chosen);
    columnOf(m_canvas, 0)->addWidget(m_overlay);
    columnOf(m_cover, 0)->addWidget(m_message);
    addLayer(m_canvas);
    addLayer(new PageDialog(page.interruptions(), *m_canvas));
    addLayer(m_cover);
    setFocusProxy(m_canvas);

    connect(&bar(), &BrowserBar::backRequested, &tab, &browser::Tab::goBack);
    connect(&bar(), &BrowserBar::forwardRequested, &tab, &browser::Tab::goForward);
    connect(&bar(), &BrowserBar::reloadRequested, &tab, &browser::Tab::reload);
    connect(m_retry, &QPushButton::clicked, &tab, &browser::Tab::reload);
    connect(m_choose, &QPushButton::clicked, this, &BrowserView::chooseProgram);
    connect(&tab, &browser::Tab::changed, this, &BrowserView::mirror);
    connect(m_overlay, &BrowserOverlay::picked, this, &FramedPage::picked);
    connect(m_overlay, &BrowserOverlay::elementsMoved, this, &FramedPage::elementsMoved);
    connect(m_overlay, &BrowserOverlay::pickingCancelled, this, [this] { setPicking(false); });
    mirror();
}

void BrowserView::mirror()
{
    using enum browser::Tab::State;
    const browser::Tab& tab = m_page.tab();
    const bool hasProblem = !tab.problem().isEmpty();
    if (tab.state() == Failed)
        m_message->setMessage("error", tr("The browser is not running"), tab.problem());
    else if (hasProblem)
        m_message->setMessage("unplug", tr("The page did not load"), tab.problem());
    else
        m_message->setMessage("clock", tr("Starting the browser…"), {});
    m_retry->setVisible(hasProblem);
    m_choose->setVisible(tab.state() == Failed);
    m_cover->setVisible(hasProblem || tab.state() != Running);
    showBar();
}

void BrowserView::showBar()
{
    const browser::Tab& tab = m_page.tab();
    BrowserBar::Shown shown{m_page.url(), tab.canGoBack(), tab.canGoForward(), tr("real page"),
                            tr("It has no submit policy of its own. The chat’s applies, and is confirm by default.")};
    if (!browser::Process::isSandboxed()) {
        shown.remark = tr("no sandbox");
        shown.remarkHelp = browser::Process::sandboxWarning();
    }
    if (tab.isNavigating())
        shown.remark = tr("loading…");
    bar().display(shown);
}

void BrowserView::chooseProgram()
{
    const QString program = QFileDialog::getOpenFileName(this, tr("Choose Chromium or Chrome"));
    if (program.isEmpty())
        return;
    Preferences().setValue(browserProgramKey, program);
    m_page.tab().setProgram(program);
    m_page.tab().restart();
}

void BrowserView::showEvent(QShowEvent*)
{
    m_page.setAttended(true);
}

void BrowserView::hideEvent(QHideEvent*)
{
    m_page.setAttended(false);
}

void BrowserView::setScale(qreal scale)
{
    bar().setZoom({scale});
    m_canvas->setZoom({scale});
}

void BrowserView::setIdsShown(bool shown)
{
    m_overlay->setIdsShown(shown);
}

void BrowserView::setSpotlight(bool on)
{
    m_overlay->setSpotlight(on);
    bar().setRemarkShown(!on);
}

void BrowserView::outline(const QString& target, const QString& id)
{
    const QString wanted = id.isEmpty() ? target : id;
    if (!wanted.isEmpty() && m_page.world().isReady())
        m_page.world().call(browser::script::Reveal{wanted}, this, [](const auto&) {});
    m_overlay->outlineOnly(wanted);
}

QStringList BrowserView::outlined() const
{
    return m_overlay->outlined();
}

QRect BrowserView::elementRect(const QString& target) const
{
    const QRect part = m_overlay->areaOf(target) & m_canvas->rect();
    return part.isEmpty() ? QRect() : part.translated(m_canvas->pos());
}

void BrowserView::setPicking(bool picking)
{
    if (picking == isPicking())
        return;
    m_overlay->setPicking(picking);
    emit pickingChanged(picking);
}

bool BrowserView::isPicking() const
{
    return m_overlay->isPicking();
}

} // namespace drawbridge::ui
