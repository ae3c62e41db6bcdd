#pragma once

#include "ui/approvals/paintedlist.h"
#include "ui/approvals/queuemodel.h"

namespace drawbridge::ui {

/// The queue, with a countdown on each row. While the pointer is over it, no row moves or leaves.
class QueueList : public PaintedList
{
    Q_OBJECT

public:
    explicit QueueList(operators::OperatorClient& client, QWidget* parent = nullptr);

    /// Nullptr when the list is empty.
    const ShownRequest* current() const;
    /// How many of the waiting requests the search finds.
    qsizetype foundCount() const { return m_model.rowCount() - m_model.endedCount(); }
    void setOrder(QueueModel::Order order);
    /// The current request stays current if the search finds it.
    void setSearch(const QString& words);
    // With no request that still waits, these two let go of the one that has ended.
    void showFirst();
    /// Goes to the nearest request that still waits: the current one, one below it, or else one above.
    void showNext();

signals:
    /// Another request is current, or the current one has ended.
    void currentRequestChanged();

protected:
    void paintRow(QPainter& painter, const QRect& area, int row, bool selected) const override;
    bool viewportEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void currentChanged(const QModelIndex& now, const QModelIndex& before) override;

private:
    void paintWaiting(QPainter& painter, const QRect& firstLine, const operators::RowView& row, bool selected) const;
    static void paintEnded(QPainter& painter, const QRect& firstLine, const operators::RowView& row);
    /// Draws them at the right end of `line`, and gives the width that they took.
    static int paintMarks(QPainter& painter, const QRect& line, const QList<operators::Status>& marks);
    void showNearest(int row);
    void settleSoon();
    /// Lets rows move and leave, unless the pointer is over the list.
    void settle();

    operators::OperatorClient& m_client;
    QueueModel m_model;
    QTimer m_settling;
    bool m_pointerInside = false;
};

} // namespace drawbridge::ui
