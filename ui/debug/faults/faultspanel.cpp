#include "ui/debug/faults/faultspanel.h"

#include "lib/base/core/worker.h"
#include "lib/trace/tap/faultfile.h"
#include "ui/debug/faults/composer.h"
#include "ui/debug/faults/heldview.h"
#include "ui/debug/faults/ruleeditor.h"
#include "ui/debug/faults/rulelist.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QApplication>
#include <QClipboard>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <algorithm>

namespace drawbridge::ui {

FaultsPanel::FaultsPanel(tap::Tap& tap, QWidget* parent)
    : Surface(Color::Base, {}, 0, parent), m_tap(tap),
      m_button(new ToolButton("bolt", {}, ToolButton::Look::Flat, this)), m_tabs(new QTabBar), m_heldCount(new Badge),
      m_banner(new Banner), m_pages(new QStackedWidget), m_rules(new RuleList), m_held(new HeldView),
      m_composer(new Composer), m_editor(new RuleEditor)
{
    hide();
    setAccessibleName(tr("Faults and breakpoints"));
    setFocusProxy(m_tabs);
    m_button->setCheckable(true);

    // The editor has no tab: it takes the list's place.
    for (QWidget* page : std::initializer_list<QWidget*>{m_rules, m_held, m_composer, m_editor})
        m_pages->addWidget(page);
    for (const QString& title : {tr("Faults"), tr("Held"), tr("Compose")})
        m_tabs->addTab(title);
    m_tabs->setAccessibleName(accessibleName());
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setTabButton(m_pages->indexOf(m_held), QTabBar::RightSide, m_heldCount);
    auto* header = new PaneHeader({});
    header->row()->addWidget(m_tabs, 1);
    auto* closer = new ToolButton("close", tr("Close"), ToolButton::Look::IconOnly);
    header->row()->addWidget(closer);
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(header);
    column->addWidget(m_banner);
    column->addWidget(m_pages, 1);

    connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_button, &ToolButton::clicked, this, [this](bool open) {
        if (open && !m_status.held.isEmpty())
            showPage(m_held);
        if (open)
            present();
        else
            dismiss();
    });
    connect(closer, &ToolButton::clicked, this, &FaultsPanel::dismiss);
    const auto goBack = [this] {
        if (m_pages->currentWidget() == m_editor)
            showPage(m_rules);
        else
            dismiss();
    };
    new QShortcut(QKeySequence::Cancel, this, this, goBack, Qt::WidgetWithChildrenShortcut);

    connectRules();
    connect(m_held, &HeldView::forwardRequested, &tap, &tap::Tap::forward);
    connect(m_held, &HeldView::dropRequested, &tap, &tap::Tap::drop);
    connect(m_composer, &Composer::pickingRequested, this, &FaultsPanel::pickingRequested);
    connect(m_composer, &Composer::sendRequested, this,
            [this](trace::ConnectionId connection, trace::Side from, const QByteArray& frame) {
                request([=](tap::Tap& target) -> Result<void> {
                    if (!target.inject(connection, from, frame))
                        return Error{tr("Nothing was sent: that connection has closed, or is an HTTP request, which "
                                        "takes only a server’s events.")};
                    return {};
                });
            });
    connect(&tap, &tap::Tap::statusChanged, this, &FaultsPanel::showStatus);
    postTo(&tap, [&tap] { tap.announce(); });
    showStatus({});
}

void FaultsPanel::connectRules()
{
    connect(m_rules, &RuleList::presetChosen, this, [this](const workspace::FaultRule& rule) { arm(rule, 0); });
    connect(m_rules, &RuleList::armRequested, &m_tap.faults(), &tap::Faults::setArmed);
    connect(m_rules, &RuleList::removeRequested, &m_tap.faults(), &tap::Faults::remove);
    connect(m_rules, &RuleList::saveRequested, this, &FaultsPanel::save);
    connect(m_rules, &RuleList::copyRequested, this,
            [this] { QApplication::clipboard()->setText(QString::fromUtf8(tap::faultsAsYaml(rules()))); });
    connect(m_rules, &RuleList::editRequested, this, [this](const tap::Fault& fault) {
        m_pages->setCurrentWidget(m_editor);
        m_editor->edit(fault);
    });
    connect(m_editor, &RuleEditor::accepted, this, &FaultsPanel::arm);
    connect(m_editor, &RuleEditor::cancelled, this, [this] { showPage(m_rules); });
}

ToolButton* FaultsPanel::button() const
{
    return m_button;
}

void FaultsPanel::setWorkspaceFile(const QString& path)
{
    m_workspaceFile = path;
    m_rules->setCanSave(!path.isEmpty());
}

void FaultsPanel::addBreakpoint(const QString& filter)
{
    arm({.match = filter, .action = workspace::FaultAction::Hold}, 0);
    present();
}

void FaultsPanel::compose(trace::ConnectionId connection, trace::Side from, const QByteArray& frame)
{
    m_composer->load(connection, from, frame);
    showPage(m_composer);
    present();
}

void FaultsPanel::addStep(const QString& target, const widget::Element& element)
{
    m_composer->addStep(target, element);
}

void FaultsPanel::setRecording(const QString& path, const widget::Dialect& dialect)
{
    m_composer->setRecording(path, dialect);
}

void FaultsPanel::setPicking(bool picking)
{
    m_composer->setPicking(picking);
}

void FaultsPanel::showEvent(QShowEvent* event)
{
    m_button->setChecked(true);
    Surface::showEvent(event);
}

void FaultsPanel::hideEvent(QHideEvent* event)
{
    if (m_button)
        m_button->setChecked(false);
    Surface::hideEvent(event);
}

void FaultsPanel::showStatus(const tap::TapStatus& status)
{
    const bool newlyHeld = m_status.held.isEmpty() && !status.held.isEmpty();
    m_status = status;
    m_rules->setFaults(status.faults);
    m_held->setHeld(status.held);
    m_composer->setConnections(status.connections);
    if (newlyHeld && m_pages->currentWidget() == m_rules && !isAncestorOf(QApplication::focusWidget()))
        showPage(m_held);

    const int held = int(status.held.size());
    m_heldCount->setCount(held);
    // Setting a tab's text makes the bar measure its badge again.
    m_tabs->setTabText(m_pages->indexOf(m_held), tr("Held"));
    if (held > 0) {
        m_button->setText(tr("Held"));
        m_button->setIconName("pause");
        m_button->setCount(held, true);
        m_button->setToolTip(tr("A frame waits at a breakpoint"));
    } else {
        m_button->setText(tr("Faults"));
        m_button->setIconName("bolt");
        m_button->setCount(int(std::ranges::count(status.faults, true, &tap::Fault::armed)));
        m_button->setToolTip(tr("Faults, breakpoints and the composer"));
    }
}

void FaultsPanel::showPage(QWidget* page)
{
    m_tabs->setCurrentIndex(m_pages->indexOf(page));
    m_pages->setCurrentWidget(page);
}

void FaultsPanel::present()
{
    if (!isAncestorOf(window()->focusWidget()))
        m_formerFocus = window()->focusWidget();
    show();
    setFocus();
}

void FaultsPanel::dismiss()
{
    if (m_formerFocus && isAncestorOf(window()->focusWidget()))
        m_formerFocus->setFocus();
    hide();
}

void FaultsPanel::request(std::function<Result<void>(tap::Tap&)> work)
{
    m_banner->hide();
    postTo(&m_tap, [&target = m_tap, work = std::move(work), banner = QPointer(m_banner)] {
        const Result<void> done = work(target);
        if (done)
            return;
        // The panel may be gone by now, and only the window's thread can tell.
        postTo(qApp, [banner, message = done.error().message] {
            if (!banner)
                return;
            banner->showMessage(Banner::Tone::Error, message);
            banner->addCloseButton();
        });
    });
}

void FaultsPanel::arm(const workspace::FaultRule& rule, int id)
{
    request([rule, id](tap::Tap& target) { return target.faults().put(rule, id); });
    showPage(m_rules);
}

QList<workspace::FaultRule> FaultsPanel::rules() const
{
    QList<workspace::FaultRule> rules;
    for (const tap::Fault& fault : m_status.faults)
        rules.append(fault.rule);
    return rules;
}

void FaultsPanel::save()
{
    const Result<void> saved = tap::saveFaults(m_workspaceFile, rules());
    if (saved)
        m_banner->showMessage(Banner::Tone::Success, tr("Saved in %1.").arg(m_workspaceFile));
    else
        m_banner->showMessage(Banner::Tone::Error, saved.error().message);
    m_banner->addCloseButton();
}

} // namespace drawbridge::ui
