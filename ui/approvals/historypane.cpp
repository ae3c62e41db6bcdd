#include "ui/approvals/historypane.h"

#include "lib/base/files/safesave.h"
#include "ui/approvals/historymodel.h"
#include "ui/approvals/recordlist.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/savedialog.h"
#include "ui/kit/toolbutton.h"

#include <QComboBox>
#include <QDateEdit>

namespace drawbridge::ui {
namespace {

constexpr int mostHistoryRows = 10'000;

} // namespace

HistoryPane::HistoryPane(operators::OperatorClient& client, QWidget* parent)
    : QWidget(parent), m_client(client), m_records(new HistoryModel(client, mostHistoryRows)),
      m_list(new RecordList(m_records, RecordList::Size::Full)),
      m_report(new ToolButton("file", tr("Report"), ToolButton::Look::Outlined)),
      m_count(wrappedLabel({}, Color::Secondary, textFont(textSize::small))),
      m_export(new ToolButton("export", tr("Export CSV…"), ToolButton::Look::Link)), m_notice(new Banner)
{
    m_list->setAccessibleName(tr("History"));
    QHBoxLayout* summary = rowOf(nullptr, 8);
    summary->addWidget(m_count, 1);
    summary->addWidget(m_export);
    QVBoxLayout* top = columnOf(nullptr, 8, {16, 8, 16, 8});
    top->addLayout(makeFilters());
    top->addLayout(summary);
    QVBoxLayout* column = columnOf(this, 0);
    column->addLayout(top);
    column->addWidget(m_notice);
    column->addWidget(makeDivider(Qt::Horizontal));
    column->addWidget(m_list, 1);

    m_report->setCheckable(true);
    connect(m_report, &ToolButton::toggled, this, &HistoryPane::reportChanged);
    connect(m_records, &HistoryModel::counted, this, &HistoryPane::showCount);
    // Whoever picks a record wants to read it, and the report stands in its place.
    connect(m_list, &RecordList::clicked, this, &HistoryPane::closeReport);
    connect(m_list, &RecordList::activated, this, &HistoryPane::closeReport);
    connect(m_export, &ToolButton::clicked, this, &HistoryPane::chooseExportFile);
}

QLayout* HistoryPane::makeFilters()
{
    m_period = new QComboBox;
    m_period->setAccessibleName(tr("Period"));
    m_period->addItems(
        {tr("Any time"), tr("Today"), tr("Last 7 days"), tr("This month"), tr("Last month"), tr("Between two dates")});
    connect(m_period, &QComboBox::currentIndexChanged, this, &HistoryPane::applyFilters);

    m_dates = new QWidget;
    QHBoxLayout* dates = rowOf(m_dates, 8);
    const auto addDate = [&](const QString& name) {
        auto* field = new QDateEdit(QDate::currentDate());
        field->setAccessibleName(name);
        field->setToolTip(name);
        field->setDisplayFormat("yyyy-MM-dd");
        field->setCalendarPopup(true);
        connect(field, &QDateEdit::dateChanged, this, &HistoryPane::applyFilters);
        dates->addWidget(field);
        return field;
    };
    m_from = addDate(tr("First day"));
    m_to = addDate(tr("Last day"));
    m_dates->hide();

    QHBoxLayout* period = rowOf(nullptr, 8);
    period->addWidget(m_period, 1);
    period->addWidget(m_report);
    QVBoxLayout* filters = columnOf(nullptr, 8);
    filters->addLayout(period);
    filters->addWidget(m_dates);
    return filters;
}

void HistoryPane::setSearch(const QString& words)
{
    m_search = words;
    applyFilters();
}

QString HistoryPane::periodInWords() const
{
    const auto [first, last] = days();
    if (!first.isValid())
        return m_period->currentText();
    const QDate shownLast = last.isValid() ? last : QDate::currentDate();
    const QString start = first.toString(Qt::ISODate);
    return first == shownLast ? start : start + QStringLiteral(" – ") + shownLast.toString(Qt::ISODate);
}

bool HistoryPane::wantsReport() const
{
    return m_report->isChecked();
}

void HistoryPane::closeReport()
{
    m_report->setChecked(false);
}

std::pair<QDate, QDate> HistoryPane::days() const
{
    const QDate today = QDate::currentDate();
    const QDate startOfMonth(today.year(), today.month(), 1);
    switch (Period(m_period->currentIndex())) {
    case Today:
        return {today, QDate()};
    case LastWeek:
        return {today.addDays(-6), QDate()};
    case ThisMonth:
        return {startOfMonth, QDate()};
    case LastMonth:
        return {startOfMonth.addMonths(-1), startOfMonth.addDays(-1)};
    case ChosenDates:
        return {m_from->date(), m_to->date()};
    case AnyTime:
        break;
    }
    return {};
}

void HistoryPane::applyFilters()
{
    m_dates->setVisible(m_period->currentIndex() == ChosenDates);
    AuditFilter filter{.search = m_search};
    const auto [first, last] = days();
    if (first.isValid())
        filter.since = first.startOfDay().toMSecsSinceEpoch();
    if (last.isValid())
        filter.until = last.addDays(1).startOfDay().toMSecsSinceEpoch();
    m_records->setFilter(filter);
    emit reportChanged();
}

void HistoryPane::showCount()
{
    const QString total = QLocale().toString(m_records->total());
    const bool stoppedEarly = m_records->isFull() && m_records->total() > m_records->rowCount();
    if (!m_records->problem().isEmpty())
        m_count->setText(m_records->problem());
    else if (m_records->total() > mostHistoryRows || stoppedEarly)
        m_count->setText(tr("Found: %1. Filter or export to see the oldest.").arg(total));
    else
        m_count->setText(tr("Found: %1").arg(total));
}

void HistoryPane::chooseExportFile()
{
    const QString path = askWhereToSave(this, tr("Export History"), "history.csv", tr("CSV files (*.csv)"));
    if (!path.isEmpty())
        exportCsv(path);
}

void HistoryPane::exportCsv(const QString& path)
{
    const auto file = std::make_shared<SafeSave>(path);
    if (const Result<void> opened = file->open(); !opened) {
        endExport(path, opened);
        return;
    }
    m_export->setEnabled(false);
    m_notice->showMessage(Banner::Tone::Info, tr("Exporting…"));
    exportPage(file, {.filter = m_records->filter()});
}

void HistoryPane::exportPage(const std::shared_ptr<SafeSave>& file, const operators::ReadCsv& query)
{
    m_client.readCsv(query, this, [this, file, query](const Result<operators::CsvReply, operators::ErrorFrame>& reply) {
        if (!reply) {
            endExport(file->path(), Error{reply.error().message});
            return;
        }
        file->device().write(reply->piece.text.toUtf8());
        if (reply->piece.next)
            exportPage(file, {.filter = query.filter, .from = reply->piece.next});
        else
            endExport(file->path(), file->commit());
    });
}

void HistoryPane::endExport(const QString& path, const Result<void>& saved)
{
    const QString name = QFileInfo(path).fileName();
    m_export->setEnabled(true);
    if (saved)
        m_notice->showMessage(Banner::Tone::Success, tr("Saved as %1.").arg(name));
    else
        m_notice->showMessage(Banner::Tone::Error, tr("%1 was not saved: %2").arg(name, saved.error().message));
    m_notice->addCloseButton();
}

} // namespace drawbridge::ui
