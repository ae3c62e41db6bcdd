#include "ui/approvals/historylist.h"

#include "ui/approvals/wording.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

namespace drawbridge::ui {

HistoryList::HistoryList(operators::OperatorClient& client, int maxRows, QWidget* parent)
    : PaintedList(rowHeight, parent), m_model(client, maxRows)
{
    setModel(&m_model);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &HistoryList::currentRecordChanged);
    connect(&m_model, &HistoryModel::modelReset, this, &HistoryList::currentRecordChanged);
    connect(&m_model, &HistoryModel::dataChanged, this, [this](const QModelIndex& changed) {
        if (changed == currentIndex())
            emit currentRecordChanged();
    });
}

const AuditRecord* HistoryList::current() const
{
    return currentIndex().isValid() ? &m_model.at(currentIndex().row()) : nullptr;
}

void HistoryList::select(qint64 recordId)
{
    for (int row = 0; row < m_model.rowCount(); ++row) {
        if (m_model.at(row).id == recordId) {
            setCurrentIndex(m_model.index(row));
            return;
        }
    }
}

void HistoryList::paintRow(QPainter& painter, const QRect& area, int row, bool) const
{
    const AuditRecord& record = m_model.at(row);
    const Wording::Ending ending = Wording::ending(record);
    const bool failed = record.outcome == Outcome::Failed;
    const QRect first(area.left() + 24, area.top() + 7, area.width() - 24, 18);
    paintIcon(painter, QRect(area.left(), first.top(), 14, 18), failed ? "warning" : ending.iconName,
              color(failed ? Color::Warning : ending.color));
    const int timeWidth = paintLine(painter, first, Wording::moment(record.time), textFont(textSize::small),
                                    Color::Secondary, Qt::AlignRight);
    paintLine(painter, first.adjusted(0, 0, -timeWidth - 8, 0), Wording::title(record.request), textFont(),
              Color::Text);
    paintLine(painter, first.translated(0, 17), failed ? tr("%1 · failed").arg(ending.words) : ending.words,
              textFont(textSize::small), Color::Secondary);
}

} // namespace drawbridge::ui
