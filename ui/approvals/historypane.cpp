#include "ui/approvals/historypane.h"

#include "lib/base/files/safesave.h"
#include "ui/approvals/historylist.h"
#include "ui/kit/banner.h"
#include "ui/kit/layouts.h"
#include "ui/kit/savedialog.h"
#include "ui/kit/toolbutton.h"

#include <QComboBox>
#include <QCompleter>
#include <QDateEdit>
#include <QLineEdit>
#include <QStringListModel>

namespace drawbridge::ui {
namespace {

constexpr int mostHistoryRows = 10'000;

void addCompletions(QLineEdit& field, QSet<QString> names)
{
    auto* model = static_cast<QStringListModel*>(field.completer()->model());
    const QStringList known = model->stringList();
    names.unite({known.begin(), known.end()});
    names.remove({});
    if (names.size() == known.size())
        return;
    QStringList sorted = names.values();
    sorted.sort();
    model->setStringList(sorted);
}

} // namespace

HistoryPane::HistoryPane(operators::OperatorClient& client, QWidget* parent)
    : QWidget(parent), m_client(client), m_list(new HistoryList(client, mostHistoryRows)),
      m_count(wrappedLabel({}, Color::Secondary, textFont(textSize::small))),
      m_export(new ToolButton("export", tr("Export CSV…"), ToolButton::Look::Link)), m_notice(new Banner)
{
    m_list->setAccessibleName(tr("History"));
    QHBoxLayout* summary = rowOf(nullptr, 8);
    summary->addWidget(m_count, 1);
    summary->addWidget(m_export);
    QVBoxLayout* top = columnOf(nullptr, 8, {16, 12, 16, 8});
    top->addLayout(makeFilters());
    top->addLayout(summary);
    QVBoxLayout* column = columnOf(this, 0);
    column->addLayout(top);
    column->addWidget(m_notice);
    column->addWidget(makeDivider(Qt::Horizontal));
    column->addWidget(m_list, 1);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    m_typingPause.callOnTimeout(this, &HistoryPane::applyFilters);
    connect(&m_list->records(), &HistoryModel::counted, this, &HistoryPane::showCount);
    connect(&m_list->records(), &HistoryModel::modelReset, this,
            [this] { offerNames(0, m_list->records().rowCount() - 1); });
    connect(&m_list->records(), &HistoryModel::rowsInserted, this,
            [this](const QModelIndex&, int first, int last) { offerNames(first, last); });
    connect(m_export, &ToolButton::clicked, this, &HistoryPane::chooseExportFile);
}

QLayout* HistoryPane::makeFilters()
{
    m_period = new QComboBox;
    m_period->setAccessibleName(tr("Period"));
    m_period->addItems({tr("Any time"), tr("Today"), tr("Last 7 days"), tr("Between two dates")});
    connect(m_period, &QComboBox::currentIndexChanged, this, &HistoryPane::applyFilters);

    m_dates = new QWidget;
    QHBoxLayout* dates = rowOf(m_dates, 8);
    const auto addDate = [&](const QString& name) {
        auto* field = new QDateEdit(QDate::currentDate());
        field->setAccessibleName(name);
        field->setToolTip(name);
        field->setDisplayFormat("yyyy-MM-dd");
        field->setCalendarPopup(true);
        connect(field, &QDateEdit::dateChanged, &m_typingPause, qOverload<>(&QTimer::start));
        dates->addWidget(field);
        return field;
    };
    m_from = addDate(tr("First day"));
    m_to = addDate(tr("Last day"));
    m_dates->hide();

    m_operator = makeNameFilter(tr("Operator"), tr("Any operator"));
    m_tool = makeNameFilter(tr("Tool"), tr("Any tool"));
    QHBoxLayout* names = rowOf(nullptr, 8);
    names->addWidget(m_operator);
    names->addWidget(m_tool);
    QVBoxLayout* filters = columnOf(nullptr, 8);
    filters->addWidget(m_period);
    filters->addWidget(m_dates);
    filters->addLayout(names);
    return filters;
}

QLineEdit* HistoryPane::makeNameFilter(const QString& name, const QString& placeholder)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
    auto* completer = new QCompleter(new QStringListModel(field), field);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    field->setCompleter(completer);
    connect(field, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    return field;
}

void HistoryPane::applyFilters()
{
    const int period = m_period->currentIndex();
    m_dates->setVisible(period == ChosenDates);
    AuditFilter filter{.decidedBy = m_operator->text().trimmed(), .tool = m_tool->text().trimmed()};
    if (period == ChosenDates) {
        filter.since = m_from->date().startOfDay().toMSecsSinceEpoch();
        filter.until = m_to->date().addDays(1).startOfDay().toMSecsSinceEpoch();
    } else if (period != AnyTime) {
        const QDate firstDay = QDate::currentDate().addDays(period == LastWeek ? -6 : 0);
        filter.since = firstDay.startOfDay().toMSecsSinceEpoch();
    }
    m_list->records().setFilter(filter);
}

void HistoryPane::showCount()
{
    const HistoryModel& records = m_list->records();
    const QString total = QLocale().toString(records.total());
    const bool stoppedEarly = records.isFull() && records.total() > records.rowCount();
    if (!records.problem().isEmpty())
        m_count->setText(records.problem());
    else if (records.total() > mostHistoryRows || stoppedEarly)
        m_count->setText(tr("Found: %1. Filter or export to see the oldest.").arg(total));
    else
        m_count->setText(tr("Found: %1").arg(total));
    if (!m_list->current() && records.rowCount() > 0)
        m_list->select(records.at(0).id);
}

void HistoryPane::offerNames(int firstRow, int lastRow)
{
    const HistoryModel& records = m_list->records();
    QSet<QString> deciders;
    QSet<QString> tools;
    for (int row = firstRow; row <= lastRow; ++row) {
        deciders.insert(records.at(row).decidedBy);
        tools.insert(records.at(row).request.call.name);
    }
    addCompletions(*m_operator, deciders);
    addCompletions(*m_tool, tools);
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
    exportPage(file, {.filter = m_list->records().filter()});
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
