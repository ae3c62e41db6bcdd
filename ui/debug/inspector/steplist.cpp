#include "ui/debug/inspector/steplist.h"

#include "lib/trace/lint/listing.h"
#include "ui/debug/inspector/parts.h"
#include "ui/kit/icons.h"
#include "ui/kit/label.h"
#include "ui/kit/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace drawbridge::ui {
namespace {

using lint::briefJson;
using Outcome = lint::StepReport::Outcome;

struct StepCell {
    QString text;
    Color color = Color::Text;
};

/// A peer's text, escaped and shortened as in JSON, but without the quotes.
QString bareWord(const QString& word)
{
    const QString json = briefJson(word);
    // A text that was shortened has lost its closing quote already.
    const QString rest = json.sliced(1);
    return json.endsWith(u'"') ? rest.chopped(1) : rest;
}

StepCell sentValue(const widget::Step& step)
{
    if (!step.value.isNull())
        return {briefJson(step.value), Color::Success};
    return {step.checked ? briefJson(*step.checked) : QString(), Color::Warning};
}

constexpr int colorRole = Qt::UserRole;
constexpr int markWidth = 18;

/// Keeps each cell's colour in a selected row, and the pane's padding at both ends.
class StepDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        constexpr int widest = 160;
        const int text = QFontMetrics(monoFont()).horizontalAdvance(index.data().toString());
        const int padding = index.column() == 0 ? metric::panePadding + markWidth + 4 : 16;
        return {std::min(widest, text + padding), metric::rowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, color(Color::Selection));
        const bool first = index.column() == 0;
        const bool last = index.column() == index.model()->columnCount() - 1;
        QRect area = option.rect.adjusted(first ? metric::panePadding : 6, 0, last ? -metric::panePadding : 0, 0);
        if (first) {
            if (selected && option.state.testFlag(QStyle::State_HasFocus))
                painter->fillRect(QRect(option.rect.topLeft(), QSize(2, area.height())), color(Color::Accent));
            const auto mark = index.data(Qt::DecorationRole).value<QIcon>();
            mark.paint(painter, QRect(area.left(), area.center().y() - 6, metric::iconSize, metric::iconSize));
            area.setLeft(area.left() + markWidth);
        }
        drawElided(*painter, area, index.data().toString(), static_cast<Color>(index.data(colorRole).toInt()),
                   monoFont(), Qt::Alignment(index.data(Qt::TextAlignmentRole).toInt()));
        painter->restore();
    }
};

} // namespace

StepList::StepList(Form form, QWidget* parent) : QTreeWidget(parent), m_form(form)
{
    setAccessibleName(tr("Steps and their results"));
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setItemDelegate(new StepDelegate(this));
    header()->setMinimumSectionSize(0);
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
    for (const int narrow : {0, 1})
        header()->setSectionResizeMode(narrow, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemSelectionChanged, this,
            [this] { emit stepChosen(indexOfTopLevelItem(selectedItems().value(0))); });
}

void StepList::setSteps(const QList<lint::StepReport>& steps, bool answered)
{
    const QSignalBlocker blocker(this);
    clear();
    for (const lint::StepReport& report : steps)
        addRow(report, answered);
    if (m_form == Form::Brief)
        setFixedHeight(topLevelItemCount() * metric::rowHeight);
}

void StepList::addRow(const lint::StepReport& report, bool answered)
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
        result = {briefJson(report.resultAsSent), Color::Secondary};
        mark = "info";
    }
    const StepCell number{QString::number(topLevelItemCount()), Color::Secondary};
    const StepCell target{report.step.target.isEmpty() ? briefJson(report.stepAsSent) : bareWord(report.step.target)};
    const StepCell readBack{report.readBack ? briefJson(encode(*report.readBack)) : QString(), Color::Success};
    QList<StepCell> cells;
    if (m_form == Form::Brief) {
        cells = {number, target, report.outcome == Outcome::Ok ? readBack : result};
    } else {
        const StepCell op{bareWord(report.opAsSent)};
        const StepCell element{bareWord(report.id), Color::Secondary};
        cells = {number, op, target, sentValue(report.step), result, readBack, element};
    }

    auto* row = new QTreeWidgetItem(this);
    for (int column = 0; column < cells.size(); ++column) {
        row->setText(column, cells[column].text);
        row->setToolTip(column, cells[column].text.isEmpty() ? QString() : plainToolTip(cells[column].text));
        row->setData(column, colorRole, static_cast<int>(cells[column].color));
    }
    row->setIcon(0, icon(mark, result.color));
    row->setData(0, Qt::AccessibleTextRole, tr("Step %1: %2").arg(number.text, result.text));
    if (m_form == Form::Brief)
        row->setTextAlignment(2, Qt::AlignRight);
}

void StepList::selectStep(int index)
{
    const QSignalBlocker blocker(this);
    setCurrentItem(topLevelItem(index));
}

} // namespace drawbridge::ui
