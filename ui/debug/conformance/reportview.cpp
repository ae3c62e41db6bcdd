#include "ui/debug/conformance/reportview.h"

#include "ui/kit/copybutton.h"
#include "ui/kit/icons.h"
#include "ui/kit/label.h"
#include "ui/kit/layouts.h"
#include "ui/kit/savedialog.h"
#include "ui/kit/surface.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTreeWidget>

namespace drawbridge::ui {
namespace {

using conformance::Grade;

struct VerdictLook {
    /// Rows are sorted by it.
    int rank;
    const char* icon;
    Color tint;
};

VerdictLook lookOf(Grade verdict)
{
    switch (verdict) {
    case Grade::Failed:
        return {0, "error", Color::Error};
    case Grade::Warned:
        return {1, "warning", Color::Warning};
    case Grade::Passed:
        return {2, "check", Color::Success};
    case Grade::NotExercised:
    case Grade::Ignored:
        break;
    }
    return {3, "minus", Color::Secondary};
}

/// Writes the text as plain text, with a link on each of these frames' numbers.
void insertWithLinks(QTextCursor& cursor, const QString& text, const QList<qint64>& frames, const QColor& linkColor)
{
    static const QRegularExpression number("#([0-9]+)");
    qsizetype written = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
        if (!frames.contains(match.captured(1).toLongLong()))
            continue;
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref("frame:" + match.captured(1));
        link.setForeground(linkColor);
        link.setFontUnderline(true);
        cursor.insertText(text.sliced(written, match.capturedStart() - written), QTextCharFormat());
        cursor.insertText(match.captured(), link);
        written = match.capturedEnd();
    }
    cursor.insertText(text.sliced(written), QTextCharFormat());
}

} // namespace

ReportView::ReportView(QWidget* parent)
    : QWidget(parent), m_icon(new IconLabel("check")), m_summary(new Label), m_list(new QTreeWidget),
      m_details(new QTextBrowser)
{
    auto* header = new PaneHeader({});
    auto* save = new ToolButton("export", tr("Save as JUnit…"));
    m_summary->setElideMode(Qt::ElideRight);
    header->row()->addWidget(m_icon);
    header->row()->addWidget(m_summary, 1);
    header->row()->addWidget(new CopyButton(
        tr("Copy"), [this] { return m_report.text(); }, ToolButton::Look::Flat));
    header->row()->addWidget(save);

    m_list->setAccessibleName(tr("Results"));
    m_list->setHeaderLabels({tr("Result"), tr("Name"), tr("What is asked")});
    m_list->setIndentation(8);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFont(textFont(textSize::small));
    m_details->setAccessibleName(tr("Details of the selected result"));
    m_details->setOpenLinks(false);
    m_details->setTabChangesFocus(true);
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->document()->setDocumentMargin(metric::panePadding);

    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(header);
    column->addWidget(m_list, 3);
    column->addWidget(makeDivider(Qt::Horizontal));
    column->addWidget(m_details, 1);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &ReportView::showDetails);
    connect(m_details, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit frameRequested(link.path().toLongLong()); });
    connect(m_list, &QTreeWidget::itemActivated, this, [this] {
        if (const QList<qint64> frames = selectedOutcome().frames; !frames.isEmpty())
            emit frameRequested(frames.first());
    });
    connect(&Theme::instance(), &Theme::changed, this, &ReportView::showDetails);
    connect(save, &ToolButton::clicked, this, &ReportView::saveJUnit);
}

void ReportView::setReport(conformance::Report report)
{
    m_list->clear();
    m_report = std::move(report);
    std::ranges::stable_sort(m_report.outcomes, {},
                             [](const conformance::CheckResult& each) { return lookOf(each.verdict).rank; });
    for (const conformance::CheckResult& outcome : std::as_const(m_report.outcomes)) {
        auto* row = new QTreeWidgetItem(m_list, {verdictName(outcome.verdict), outcome.name, outcome.demand});
        const VerdictLook look = lookOf(outcome.verdict);
        row->setIcon(0, icon(look.icon, look.tint));
        row->setFont(1, monoFont());
    }
    for (const int column : {0, 1}) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, m_list->columnWidth(column) + metric::panePadding);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    const VerdictLook overall = lookOf(m_report.hasFailed() ? Grade::Failed : Grade::Passed);
    m_icon->setIcon(overall.icon, overall.tint);
    m_summary->setText(m_report.summary());
}

conformance::CheckResult ReportView::selectedOutcome() const
{
    conformance::CheckResult outcome = m_report.outcomes.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
    if (m_report.trace.isEmpty())
        outcome.frames.clear();
    return outcome;
}

void ReportView::showDetails()
{
    const conformance::CheckResult outcome = selectedOutcome();
    QStringList lines = QStringList{outcome.demand} + outcome.details;
    if (outcome.verdict == Grade::NotExercised && outcome.details.isEmpty())
        lines.append(tr("No frame put this to the test."));
    m_details->clear();
    QTextCursor cursor(m_details->document());
    insertWithLinks(cursor, lines.join('\n'), outcome.frames, color(Color::Accent, Theme::instance().scheme()));
    m_details->moveCursor(QTextCursor::Start);
}

void ReportView::saveJUnit()
{
    const QString path = askWhereToSave(this, tr("Save as JUnit"), "report.xml", tr("JUnit reports (*.xml)"));
    if (path.isEmpty())
        return;
    if (const Result<void> saved = m_report.saveJUnit(path); !saved)
        emit failed(saved.error().message);
}

} // namespace drawbridge::ui
