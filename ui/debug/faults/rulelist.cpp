#include "ui/debug/faults/rulelist.h"

#include "lib/trace/tap/presets.h"
#include "ui/debug/faults/ruleeditor.h"
#include "ui/kit/flowlayout.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QCheckBox>
#include <QMenu>
#include <QScrollArea>
#include <QStackedWidget>
#include <algorithm>

namespace drawbridge::ui {

class RuleList::Row : public Surface
{
public:
    explicit Row(RuleList& list)
    {
        setDividers(Qt::BottomEdge);
        m_title->setElideMode(Qt::ElideRight);
        m_detail->setElideMode(Qt::ElideRight);
        auto* edit = new ToolButton("edit", RuleList::tr("Edit"), ToolButton::Look::IconOnly);
        auto* remove = new ToolButton("trash", RuleList::tr("Remove"), ToolButton::Look::IconOnly);
        QVBoxLayout* texts = columnOf(nullptr, 2);
        texts->addWidget(m_title);
        texts->addWidget(m_detail);
        QHBoxLayout* row = rowOf(this, 8, {12, 6, 8, 6});
        row->addWidget(m_armed);
        row->addLayout(texts, 1);
        row->addWidget(m_state);
        row->addWidget(edit);
        row->addWidget(remove);
        connect(m_armed, &QCheckBox::clicked, this, [this, &list](bool on) { emit list.armRequested(m_fault.id, on); });
        connect(edit, &ToolButton::clicked, this, [this, &list] { emit list.editRequested(m_fault); });
        connect(remove, &ToolButton::clicked, this, [this, &list] { emit list.removeRequested(m_fault.id); });
    }

    void display(const tap::Fault& fault)
    {
        m_fault = fault;
        const workspace::FaultRule& rule = fault.rule;
        const QString action = rule.action == workspace::FaultAction::Delay
                                   ? RuleList::tr("Delay by %L1 ms").arg(rule.delay.value_or(Millis()).count())
                                   : RuleEditor::actionName(rule.action);
        QStringList detail = {rule.match.isEmpty() ? RuleList::tr("every frame") : rule.match};
        if (rule.nth)
            detail.append(RuleList::tr("match %L1").arg(*rule.nth));
        if (!rule.name.isEmpty())
            detail.append(action);
        m_title->setText(rule.name.isEmpty() ? action : rule.name);
        m_detail->setText(detail.join(" · "));
        m_armed->setAccessibleName(RuleList::tr("Arm %1").arg(m_title->text()));
        m_armed->setChecked(fault.armed);
        m_state->setText(state());
        m_state->setColor(fault.armed ? Color::Warning : Color::Secondary);
    }

private:
    QString state() const
    {
        if (m_fault.hits == 0)
            return m_fault.armed ? RuleList::tr("Armed") : RuleList::tr("Off");
        const QString pattern = m_fault.armed ? RuleList::tr("Armed · fired × %L1") : RuleList::tr("Fired × %L1");
        return pattern.arg(m_fault.hits);
    }

    tap::Fault m_fault;
    QCheckBox* m_armed = new QCheckBox;
    Label* m_title = new Label({}, Color::Text, textFont(textSize::body, QFont::Medium));
    Label* m_detail = new Label({}, Color::Secondary, monoFont(textSize::badge));
    Label* m_state = new Label({}, Color::Secondary, textFont(textSize::small));
};

RuleList::RuleList(QWidget* parent)
    : QWidget(parent), m_pages(new QStackedWidget), m_save(new ToolButton("file", tr("Save in workspace"))),
      m_copy(new ToolButton("copy", tr("Copy as YAML")))
{
    auto* presets = new Surface(Color::Window);
    presets->setDividers(Qt::BottomEdge);
    columnOf(presets, 0, {12, 8, 12, 8})->addLayout(makePresets());

    auto* rows = new Surface;
    m_column = columnOf(rows, 0);
    m_column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Faults"));
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setWidgetResizable(true);
    scroll->setWidget(rows);
    // The pane is too low for an EmptyState on a small screen.
    Label* hint = wrappedLabel(tr("Choose a preset above or add your own, then send a message. A fault acts on the "
                                  "server, the simulator and the proxy alike."),
                               Color::Secondary, textFont(textSize::body));
    hint->setAlignment(Qt::AlignCenter);
    hint->setContentsMargins(24, 4, 24, 4);
    m_pages->addWidget(hint);
    m_pages->addWidget(scroll);

    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(presets);
    column->addWidget(m_pages, 1);
    column->addWidget(makeFooter());
    setCanSave(false);
    setFaults({});
}

void RuleList::setFaults(const QList<tap::Fault>& faults)
{
    // Rows are kept where they can be, so that one with the focus does not lose it.
    std::map<int, Row*> gone = std::exchange(m_rows, {});
    int position = 0;
    for (const tap::Fault& fault : faults) {
        const auto kept = gone.extract(fault.id);
        Row* row = kept ? kept.mapped() : new Row(*this);
        m_rows[fault.id] = row;
        row->display(fault);
        if (m_column->indexOf(row) != position) {
            m_column->removeWidget(row);
            m_column->insertWidget(position, row);
        }
        ++position;
    }
    for (const auto& [id, row] : gone)
        delete row;
    m_pages->setCurrentIndex(faults.isEmpty() ? 0 : 1);
    m_copy->setEnabled(!faults.isEmpty());
}

void RuleList::setCanSave(bool canSave)
{
    m_save->setEnabled(canSave);
    m_save->setToolTip(canSave ? tr("Saved faults start disarmed.")
                               : tr("The demo workspace cannot be changed. Open one of your own."));
}

QLayout* RuleList::makePresets()
{
    namespace presets = tap::presets;
    auto* flow = new FlowLayout(nullptr, 6);
    const std::pair<workspace::FaultRule, QString> buttons[] = {
        {presets::latePrefetch(), tr("The next manifest arrives after the prefetch's deadline.")},
        {presets::silentPageDo(), tr("The next page_do is applied, and its page_done is lost.")},
        {presets::cutMidStream(), tr("The connection is lost at the third piece of the next answer.")},
        {presets::answerTwice(), tr("The frame that ends the next turn comes twice.")},
        {presets::limitReached(), tr("The next message is answered with limit_reached.")},
        {presets::holdPageDo(), tr("The next page_do waits for you to edit, forward or drop it.")}};
    for (const auto& [rule, effect] : buttons) {
        auto* button = new ToolButton({}, rule.name, ToolButton::Look::Outlined);
        button->setToolTip(effect);
        connect(button, &ToolButton::clicked, this, [this, chosen = rule] { emit presetChosen(chosen); });
        flow->addWidget(button);
    }
    auto* errors = new ToolButton({}, tr("Error code"), ToolButton::Look::Outlined);
    auto* menu = new QMenu(errors);
    for (const workspace::FaultRule& rule : presets::errors())
        menu->addAction(rule.frame["code"].string(), this, [this, rule] { emit presetChosen(rule); });
    errors->setMenu(menu);
    flow->addWidget(errors);
    return flow;
}

QWidget* RuleList::makeFooter()
{
    auto* add = new ToolButton("plus", tr("Add fault"));
    auto* footer = new PaneHeader({});
    footer->setDividers(Qt::TopEdge);
    footer->row()->addWidget(add);
    footer->row()->addStretch();
    footer->row()->addWidget(m_copy);
    footer->row()->addWidget(m_save);
    connect(add, &ToolButton::clicked, this, [this] { emit editRequested({}); });
    connect(m_copy, &ToolButton::clicked, this, &RuleList::copyRequested);
    connect(m_save, &ToolButton::clicked, this, &RuleList::saveRequested);
    return footer;
}

} // namespace drawbridge::ui
