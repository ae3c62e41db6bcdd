#include "ui/debug/diff/diffview.h"

#include "lib/trace/diff/wording.h"
#include "ui/kit/copybutton.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QTableView>

namespace drawbridge::ui {
namespace {

/// Laying out more would hold up the window. The trace has the rest.
constexpr qsizetype mostDetailCharacters = 20'000;

/// The values that changed, or all that the moment holds if it has no changes.
QString detailsOf(const diff::MomentPair& pair, DiffModel::Column trace)
{
    const bool isA = trace == DiffModel::TraceA;
    const std::optional<diff::Moment>& moment = isA ? pair.a : pair.b;
    if (!moment)
        return {};
    QString text = pair.changes.isEmpty() ? QString::fromUtf8(moment->content.pretty()) : QString();
    for (const diff::Change& change : pair.changes) {
        const diff::ShownChange shown = diff::ShownChange::of(change, mostDetailCharacters / pair.changes.size());
        text += shown.path + ":\n  " + (isA ? shown.a : shown.b) + '\n';
    }
    return pair.changes.isEmpty() && text.size() > mostDetailCharacters ? text.left(mostDetailCharacters) + u'…' : text;
}

} // namespace

DiffView::DiffView(QWidget* parent)
    : QWidget(parent), m_model(new DiffModel(this)), m_icon(new IconLabel("check")), m_summary(new Label),
      m_table(new QTableView)
{
    m_table->setAccessibleName(tr("Differences"));
    m_table->setModel(m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setShowGrid(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(metric::rowHeight);
    QHeaderView* columns = m_table->horizontalHeader();
    columns->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    columns->setHighlightSections(false);
    columns->setSectionResizeMode(QHeaderView::Stretch);
    columns->setSectionResizeMode(DiffModel::Result, QHeaderView::Interactive);
    columns->resizeSection(DiffModel::Result, 130);

    auto* lower = new QWidget;
    QHBoxLayout* sides = rowOf(lower, 0);
    sides->addWidget(makeDetails(DiffModel::TraceA, m_a), 1);
    sides->addWidget(makeDetails(DiffModel::TraceB, m_b), 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(lower);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({300, 200});

    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(makeHeader());
    column->addWidget(splitter, 1);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &DiffView::showDetails);
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& cell) {
        const bool wantsB = cell.column() == DiffModel::TraceB || !m_model->frameAt(cell.row(), DiffModel::TraceA);
        requestFrame(wantsB ? DiffModel::TraceB : DiffModel::TraceA);
    });
}

QWidget* DiffView::makeHeader()
{
    auto* header = new PaneHeader({});
    auto* showAll = new QCheckBox(tr("Show everything"));
    m_summary->setElideMode(Qt::ElideRight);
    header->row()->addWidget(m_icon);
    header->row()->addWidget(m_summary, 1);
    header->row()->addWidget(showAll);
    header->row()->addWidget(new CopyButton(
        tr("Copy"), [this] { return diff::textReport(m_model->comparison()); }, ToolButton::Look::Flat));
    connect(showAll, &QCheckBox::toggled, this, [this](bool isOn) {
        m_model->setShowsAll(isOn);
        selectFirstDifference();
    });
    return header;
}

QWidget* DiffView::makeDetails(DiffModel::Column trace, Details& details)
{
    const QString letter = trace == DiffModel::TraceA ? "A" : "B";
    auto* header = new PaneHeader(letter);
    details.reveal = new ToolButton("search", tr("Show in trace %1").arg(letter));
    header->row()->addStretch();
    header->row()->addWidget(details.reveal);
    details.text = new QPlainTextEdit;
    details.text->setAccessibleName(tr("The selected row in trace %1").arg(letter));
    details.text->setReadOnly(true);
    details.text->setTabChangesFocus(true);
    details.text->setFrameShape(QFrame::NoFrame);
    details.text->setFont(monoFont());
    details.text->document()->setDocumentMargin(metric::panePadding);
    connect(details.reveal, &ToolButton::clicked, this, [this, trace] { requestFrame(trace); });

    auto* side = new Surface;
    const int divider = trace == DiffModel::TraceA ? 1 : 0;
    if (divider > 0)
        side->setDividers(Qt::RightEdge);
    QVBoxLayout* column = columnOf(side, 0, {0, 0, divider, 0});
    column->addWidget(header);
    column->addWidget(details.text, 1);
    return side;
}

void DiffView::setComparison(diff::Comparison comparison)
{
    const bool isSame = comparison.isSame();
    m_icon->setIcon(isSame ? "check" : "warning", isSame ? Color::Success : Color::Warning);
    m_summary->setText(diff::summaryOf(comparison));
    m_model->setComparison(std::move(comparison));
    selectFirstDifference();
}

void DiffView::selectFirstDifference()
{
    m_table->setCurrentIndex(m_model->index(m_model->firstDifference(), DiffModel::TraceA));
    showDetails();
}

void DiffView::showDetails()
{
    const int row = m_table->currentIndex().row();
    const diff::MomentPair* moment = m_model->momentAt(row);
    for (const DiffModel::Column trace : {DiffModel::TraceA, DiffModel::TraceB}) {
        const Details& details = trace == DiffModel::TraceA ? m_a : m_b;
        details.text->setPlainText(moment ? detailsOf(*moment, trace) : QString());
        details.reveal->setEnabled(m_model->frameAt(row, trace).has_value());
    }
}

void DiffView::requestFrame(DiffModel::Column trace)
{
    if (const std::optional<qint64> frame = m_model->frameAt(m_table->currentIndex().row(), trace))
        emit frameRequested(trace, *frame);
}

} // namespace drawbridge::ui
