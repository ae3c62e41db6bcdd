#include "ui/approvals/reportpane.h"

#include "ui/approvals/valuegrid.h"
#include "ui/kit/layouts.h"
#include "ui/kit/surface.h"
#include "ui/kit/toolbutton.h"

#include <QComboBox>
#include <QScrollArea>

namespace drawbridge::ui {

ReportPane::ReportPane(operators::OperatorClient& client, QWidget* parent)
    : QWidget(parent), m_client(client), m_scope(new Label({}, Color::Secondary, textFont())), m_sums(new QComboBox)
{
    auto* content = new Surface;
    m_tables = columnOf(content, 8, {40, 16, 40, 24});
    auto* scroll = new QScrollArea;
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setAccessibleName(tr("Report"));
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(makeHeader());
    column->addWidget(scroll, 1);

    // A report reads the whole period, so a busy desk gathers its news first.
    m_gathering.setSingleShot(true);
    m_gathering.setInterval(3000);
    m_gathering.callOnTimeout(this, &ReportPane::reload);
    connect(&client, &operators::OperatorClient::recorded, this, [this] {
        if (isVisible() && !m_gathering.isActive())
            m_gathering.start();
    });
    connect(&client, &operators::OperatorClient::stateChanged, this, [this] {
        if (m_client.isSignedOut())
            emptyLayout(*m_tables);
        reload();
    });
    connect(m_sums, &QComboBox::activated, this, [this] {
        m_sum = m_sums->currentData().toString();
        reload();
    });
}

QWidget* ReportPane::makeHeader()
{
    auto* close = new ToolButton("close", tr("Close the report"), ToolButton::Look::IconOnly);
    connect(close, &ToolButton::clicked, this, &ReportPane::closeRequested);
    m_scope->setElideMode(Qt::ElideRight);
    m_sums->setAccessibleName(tr("Add up"));
    m_sums->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sums->setMinimumContentsLength(14);

    auto* header = new PaneHeader({}, metric::tallHeaderHeight);
    QHBoxLayout* row = header->row();
    row->setContentsMargins(40, 0, 12, 0);
    row->setSpacing(12);
    row->addWidget(new Label(tr("Report"), Color::Text, textFont(textSize::reading, QFont::DemiBold)));
    row->addWidget(m_scope, 1);
    row->addWidget(new Label(m_sums->accessibleName(), Color::Secondary, textFont()));
    row->addWidget(m_sums);
    row->addWidget(close);
    return header;
}

void ReportPane::present(const AuditFilter& filter, const QString& period)
{
    m_filter = filter;
    const QString search = operators::glimpse(filter.search);
    m_scope->setText(search.isEmpty() ? period : tr("%1, only what matches “%2”").arg(period, search));
    // The old figures must not stand under the new heading.
    emptyLayout(*m_tables);
    m_tables->addWidget(new Label(tr("Adding up…"), Color::Secondary, textFont()), 0, Qt::AlignTop);
    reload();
}

void ReportPane::reload()
{
    m_outdated = m_reloading;
    if (m_reloading || isHidden())
        return;
    m_reloading = true;
    const operators::ReadReport question{.filter = m_filter, .sum = m_sum.value_or(QString())};
    m_client.readReport(question, this, [this](const Result<operators::ReportReply, operators::ErrorFrame>& reply) {
        m_reloading = false;
        if (m_outdated) {
            reload();
        } else if (reply) {
            takeReport(reply->report);
        } else {
            emptyLayout(*m_tables);
            m_tables->addWidget(iconNote("error", reply.error().message, Color::Error, textFont()), 0, Qt::AlignTop);
        }
    });
}

void ReportPane::takeReport(const operators::AuditReport& report)
{
    if (const QString usual = operators::usualSum(report); !m_sum && !usual.isEmpty()) {
        m_sum = usual;
        return reload();
    }
    const operators::ReportView view = operators::reportView(report);
    offerSums(view.summable);
    emptyLayout(*m_tables);
    for (const operators::ReportTable& table : view.tables)
        addTable(table);
    for (const QString& note : view.notes)
        m_tables->addWidget(wrappedLabel(note, Color::Secondary, textFont()));
    m_tables->addStretch(1);
}

void ReportPane::offerSums(const QList<operators::Summable>& summable)
{
    // Its list may be open, and must not be made again for each new record.
    if (summable == m_summable)
        return;
    m_summable = summable;
    m_sums->clear();
    m_sums->addItem(tr("Nothing"), QString());
    for (const operators::Summable& each : summable)
        m_sums->addItem(each.label, each.argument);
    m_sums->setCurrentIndex(std::max(m_sums->findData(m_sum.value_or(QString())), 0));
}

void ReportPane::addTable(const operators::ReportTable& table)
{
    auto* grid = new ValueGrid(table.table, textFont());
    grid->setAccessibleName(table.heading);
    auto* card = new Surface(Color::Base, Color::Divider, metric::cardRadius);
    rowOf(card, 0, {16, 8, 16, 12})->addWidget(grid);
    m_tables->addWidget(new Label(table.heading, Color::Text, textFont(textSize::reading, QFont::DemiBold)));
    m_tables->addWidget(card);
    m_tables->addSpacing(12);
}

} // namespace drawbridge::ui
