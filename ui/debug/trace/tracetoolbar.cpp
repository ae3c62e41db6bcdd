#include "ui/debug/trace/tracetoolbar.h"

#include "lib/trace/index/traceindex.h"
#include "ui/debug/trace/filterbar.h"
#include "ui/debug/trace/traceactions.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMenu>

namespace drawbridge::ui {

using traceindex::Query;
using traceindex::Scope;
using traceindex::TraceIndex;

TraceToolBar::TraceToolBar(TraceIndex& index, const TraceActions& actions, QWidget* parent)
    : QWidget(parent), m_firstLine(new PaneHeader(tr("Trace"))), m_secondLine(new PaneHeader({})),
      m_choices(makeChoices(index, actions))
{
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(m_firstLine);
    column->addWidget(m_secondLine);
    m_secondLine->row()->addStretch();
    m_secondLine->hide();

    QHBoxLayout* row = m_firstLine->row();
    row->addWidget(makeFilter(index, actions), 1);
    m_choicesPlace = row->count();
    row->addWidget(m_choices);
    row->addWidget(makeDivider(Qt::Vertical));
    auto* icons = new QHBoxLayout;
    icons->setSpacing(1);
    row->addLayout(icons);
    const auto addButton = [icons](const char* iconName, const QString& text) {
        auto* button = new ToolButton(iconName, text, ToolButton::Look::IconOnly);
        icons->addWidget(button);
        return button;
    };
    const auto addMenu = [&](const char* iconName, const QString& text, const QList<QAction*>& items) {
        auto* menu = new QMenu(this);
        menu->addActions(items);
        addButton(iconName, text)->setMenu(menu);
    };
    addButton("follow", {})->setDefaultAction(actions.follow);
    addButton("pause", {})->setDefaultAction(actions.pause);
    addMenu("folder", tr("Recordings and files"), {actions.recordings, actions.open, actions.backToLive});
    addMenu("export", tr("Export"), {actions.exportAll, actions.exportShown});
    addButton("trash", {})->setDefaultAction(actions.clear);

    m_widthWithoutChoices = row->minimumSize().width() - m_choices->minimumSizeHint().width();
}

QSize TraceToolBar::minimumSizeHint() const
{
    const int choices = m_choices->minimumSizeHint().width() + 2 * metric::panePadding;
    return {qMax(m_widthWithoutChoices, choices), QWidget::minimumSizeHint().height()};
}

void TraceToolBar::resizeEvent(QResizeEvent*)
{
    const bool wrap = width() < m_widthWithoutChoices + m_choices->sizeHint().width();
    const bool isWrapped = !m_secondLine->isHidden();
    if (wrap == isWrapped)
        return;
    if (wrap)
        m_secondLine->row()->insertWidget(0, m_choices);
    else
        m_firstLine->row()->insertWidget(m_choicesPlace, m_choices);
    m_secondLine->setVisible(wrap);
}

QWidget* TraceToolBar::makeFilter(TraceIndex& index, const TraceActions& actions)
{
    auto* bar = new FilterBar;
    auto* mistake = new Banner;
    layout()->addWidget(mistake);
    connect(bar, &FilterBar::problemChanged, mistake, [mistake](const QString& problem) {
        if (problem.isEmpty())
            mistake->hide();
        else
            mistake->showMessage(Banner::Tone::Error, problem);
    });
    connect(bar, &FilterBar::filterChanged, this, [this, &index](const QString& text, const trace::Filter& filter) {
        if (text == m_expression)
            return;
        m_expression = text;
        index.changeQuery([&](Query& query) { query.setFilter(text, filter); });
    });
    connect(&index, &TraceIndex::queryChanged, bar, [this, &index, bar] {
        if (index.query().expression == m_expression)
            return;
        m_expression = index.query().expression;
        bar->setExpression(m_expression);
    });
    connect(actions.find, &QAction::triggered, bar, [bar] { bar->setFocus(Qt::ShortcutFocusReason); });
    return bar;
}

QWidget* TraceToolBar::makeChoices(TraceIndex& index, const TraceActions& actions)
{
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins(2, 0, 2, 0);
    row->setSpacing(6);
    auto* group = new QButtonGroup(choices);
    const auto addScope = [&](Scope scope, const char* iconName, const QString& text) {
        auto* button = new ToolButton(iconName, text, ToolButton::Look::Outlined);
        button->setCheckable(true);
        group->addButton(button, int(scope));
        row->addWidget(button);
        return button;
    };
    addScope(Scope::All, "", tr("All"))->setChecked(true);
    addScope(Scope::Client, "arrow-right", tr("Client"))->setIconColor(Color::Client);
    addScope(Scope::Server, "arrow-left", tr("Server"))->setIconColor(Color::Server);
    addScope(Scope::Bridge, "", tr("Bridge"));
    addScope(Scope::Agent, "", tr("Agent"));
    addScope(Scope::Findings, "", tr("Findings"));
    connect(group, &QButtonGroup::idClicked, this,
            [&index](int scope) { index.changeQuery([scope](Query& query) { query.scope = Scope(scope); }); });
    connect(&index, &TraceIndex::queryChanged, group,
            [&index, group] { group->button(int(index.query().scope))->setChecked(true); });

    row->addWidget(makeDivider(Qt::Vertical));
    auto* fold = new ToolButton("check", {}, ToolButton::Look::Outlined);
    fold->setDefaultAction(actions.fold);
    const auto showFolding = [fold](bool folded) { fold->setIconName(folded ? "check" : "minus"); };
    showFolding(actions.fold->isChecked());
    connect(actions.fold, &QAction::toggled, fold, showFolding);
    row->addWidget(fold);
    return choices;
}

} // namespace drawbridge::ui
