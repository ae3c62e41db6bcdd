#include "ui/approvals/recentlyended.h"

#include "ui/approvals/historymodel.h"
#include "ui/kit/layouts.h"
#include "ui/kit/toolbutton.h"

namespace drawbridge::ui {
namespace {

constexpr int mostRecentRows = 4;
constexpr int recentHeadingHeight = 36;

} // namespace

RecentlyEnded::RecentlyEnded(operators::OperatorClient& client, QWidget* parent)
    : Surface(Color::Window, {}, 0, parent), m_records(new HistoryModel(client, mostRecentRows)),
      m_list(new RecordList(m_records, RecordList::Size::Brief))
{
    m_list->setAccessibleName(tr("Recently ended"));
    auto* open = new ToolButton({}, tr("Open History"), ToolButton::Look::Link);
    auto* heading = new QWidget;
    heading->setFixedHeight(recentHeadingHeight);
    QHBoxLayout* row = rowOf(heading, 8, {16, 6, 16, 0});
    row->addWidget(new Label(tr("Recently ended"), Color::Secondary, textFont(textSize::small, QFont::DemiBold)), 1);
    row->addWidget(open);
    QVBoxLayout* column = columnOf(this, 0);
    column->addWidget(heading);
    column->addWidget(m_list);
    setDividers(Qt::TopEdge);

    connect(open, &ToolButton::clicked, this, [this] { emit historyWanted(0); });
    connect(m_list, &RecordList::clicked, this,
            [this](const QModelIndex& index) { emit historyWanted(m_records->at(index.row()).id); });
    connect(m_records, &HistoryModel::modelReset, this, &RecentlyEnded::fit);
    connect(m_records, &HistoryModel::counted, this, &RecentlyEnded::fit);
    fit();
}

void RecentlyEnded::setRoom(int height)
{
    m_room = height;
    fit();
}

void RecentlyEnded::fit()
{
    const int fitting = (m_room - recentHeadingHeight) / RecordList::briefRowHeight;
    const int rows = std::clamp(fitting, 0, m_records->rowCount());
    m_list->setFixedHeight(rows * RecordList::briefRowHeight);
    setHidden(rows == 0);
}

} // namespace drawbridge::ui
