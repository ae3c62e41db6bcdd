#include "inspector/steplist.h"

#include "analysis/listing.h"
#include "theme/icons.h"
#include "theme/label.h"
#include "theme/theme.h"

#include <QHeaderView>

namespace drawbridge::ui {
namespace {

using analysis::briefJson;
using Outcome = analysis::StepReport::Outcome;

struct StepCell {
    QString text;
    Color color = Color::Text;
};

/// A peer's word without its quotes.
QString bareWord(const QString& word)
{
    const QString json = briefJson(word);
    return json.sliced(1, json.size() - 1 - json.endsWith(u'"'));
}

StepCell sentValue(const widget::Step& step)
{
    if (!step.value.isNull())
        return {briefJson(step.value), Color::Success};
    return {step.checked ? briefJson(*step.checked) : QString(), Color::Warning};
}

} // namespace

StepList::StepList(Form form, QWidget* parent) : QTreeWidget(parent), m_form(form)
{
    setAccessibleName(tr("Steps and their results"));
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({metric::iconSize, metric::iconSize});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (form == Form::Full) {
        setHeaderLabels(
            {tr("Step"), tr("Op"), tr("Target"), tr("Value sent"), tr("Result"), tr("Value read back"), tr("Element")});
    } else {
        setColumnCount(3);
        setHeaderHidden(true);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        viewport()->setAutoFillBackground(false);
    }
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    for (const int narrow : form == Form::Full ? QList{0, 1} : QList{0})
        header()->setSectionResizeMode(narrow, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemSelectionChanged, this,
            [this] { emit stepChosen(indexOfTopLevelItem(selectedItems().value(0))); });
}

void StepList::setSteps(const QList<analysis::StepReport>& steps, bool answered)
{
    const QSignalBlocker blocker(this);
    clear();
    for (const analysis::StepReport& report : steps)
        addRow(report, answered);
    if (m_form == Form::Brief)
        setFixedHeight(topLevelItemCount() * metric::rowHeight);
}

void StepList::addRow(const analysis::StepReport& report, bool answered)
{
    StepCell result{answered ? tr("not tried") : tr("no reply"), Color::Secondary};
    QString mark = "minus";
    if (report.outcome == Outcome::Ok) {
        result = {tr("ok"), Color::Success};
        mark = "check";
    } else if (report.outcome == Outcome::Failed) {
        result = {report.reason.isEmpty() ? tr("failed") : bareWord(report.reason), Color::Error};
        mark = "error";
    } else if (report.outcome == Outcome::Unmapped) {
        result = {briefJson(report.rawResult), Color::Secondary};
        mark = "info";
    }
    const StepCell number{QString::number(topLevelItemCount()), Color::Secondary};
    const StepCell target{report.step.target.isEmpty() ? briefJson(report.rawStep) : bareWord(report.step.target)};
    const StepCell readBack{report.readBack ? briefJson(encode(*report.readBack)) : QString(), Color::Success};
    const QList<StepCell> cells = m_form == Form::Brief
                                      ? QList{number, target, report.outcome == Outcome::Ok ? readBack : result}
                                      : QList{number,
                                              {bareWord(report.step.op)},
                                              target,
                                              sentValue(report.step),
                                              result,
                                              readBack,
                                              {bareWord(report.id), Color::Secondary}};

    auto* row = new QTreeWidgetItem(this);
    for (int column = 0; column < cells.size(); ++column) {
        row->setText(column, cells[column].text);
        row->setToolTip(column, cells[column].text.isEmpty() ? QString() : plainToolTip(cells[column].text));
        row->setFont(column, monoFont());
        row->setForeground(column, color(cells[column].color));
    }
    row->setIcon(0, icon(mark, result.color));
    row->setSizeHint(0, {56, metric::rowHeight});
    row->setData(0, Qt::AccessibleTextRole, tr("Step %1: %2").arg(number.text, result.text));
    if (m_form == Form::Brief)
        row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
}

void StepList::selectStep(int index)
{
    const QSignalBlocker blocker(this);
    setCurrentItem(topLevelItem(index));
}

} // namespace drawbridge::ui
