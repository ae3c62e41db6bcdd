#pragma once

#include "ui/approvals/historymodel.h"
#include "ui/approvals/paintedlist.h"

namespace drawbridge::ui {

/// Requests that have ended: how, by whom and when.
class HistoryList : public PaintedList
{
    Q_OBJECT

public:
    static constexpr int rowHeight = 49;

    HistoryList(operators::OperatorClient& client, int maxRows, QWidget* parent = nullptr);

    HistoryModel& records() { return m_model; }
    /// Nullptr when none is selected.
    const AuditRecord* current() const;
    /// Does nothing when that record has not been fetched.
    void select(qint64 recordId);

signals:
    void currentRecordChanged();

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, bool selected) const override;

private:
    HistoryModel m_model;
};

} // namespace drawbridge::ui
