#pragma once

#include "ui/approvals/paintedlist.h"
#include "ui/approvals/recordmodel.h"

namespace drawbridge::ui {

/// Requests that have ended: what for whom, and how, by whom and when.
class RecordList : public PaintedList
{
    Q_OBJECT

public:
    /// A Brief row leaves out the values and the customer, and cannot be selected.
    enum class Size { Full, Brief };
    static constexpr int briefRowHeight = 45;

    /// Takes over `records`.
    RecordList(RecordModel* records, Size size, QWidget* parent = nullptr);

    /// Nullptr when the list is empty.
    const AuditRecord* current() const;
    /// Selects the newest when that record is not in the list.
    void select(qint64 recordId);

signals:
    void currentRecordChanged();

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, bool selected) const override;

private:
    RecordModel* m_records;
    Size m_size;
    qint64 m_idBeforeReset = 0;
};

} // namespace drawbridge::ui
