#include "ui/approvals/queuelist.h"

#include "ui/approvals/wording.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

#include <QEvent>
#include <QPainter>

namespace drawbridge::ui {
namespace {

constexpr int queueRowHeight = 89;
constexpr int queueLinePitch = 21;
/// A pointer that was left on the list must not make it grow without end.
constexpr qsizetype mostEndedRowsKept = 500;

} // namespace

QueueList::QueueList(operators::OperatorClient& client, QWidget* parent)
    : PaintedList(queueRowHeight, parent), m_client(client), m_model(client)
{
    setAccessibleName(tr("Waiting requests"));
    setModel(&m_model);
    // Qt would scroll a half-visible row into view on a click, and so put another under the pointer.
    setAutoScroll(false);
    m_settling.setSingleShot(true);
    m_settling.callOnTimeout(this, &QueueList::settle);
    connect(&m_model, &QueueModel::rowsInserted, this, [this] {
        settleSoon();
        if (m_client.waiting().size() == 1)
            showNext();
    });
    connect(&m_model, &QueueModel::dataChanged, this, [this](const QModelIndex& changed) {
        settleSoon();
        if (changed == currentIndex())
            emit currentRequestChanged();
    });
    connect(&client, &operators::OperatorClient::viewersChanged, viewport(), qOverload<>(&QWidget::update));
    settleSoon();
}

const ShownRequest* QueueList::current() const
{
    return currentIndex().isValid() ? &m_model.at(currentIndex().row()) : nullptr;
}

void QueueList::setOrder(QueueModel::Order order)
{
    m_model.setOrder(order);
    settle();
}

void QueueList::setSearch(const QString& words)
{
    const QString key = current() ? current()->request.key : QString();
    m_model.setSearch(words);
    showNearest(std::max(m_model.rowOf(key), 0));
    if (!current())
        emit currentRequestChanged();
}

void QueueList::showFirst()
{
    showNearest(0);
}

void QueueList::showNext()
{
    showNearest(std::max(currentIndex().row(), 0));
}

void QueueList::showNearest(int row)
{
    const int count = m_model.rowCount();
    int below = row;
    while (below < count && m_model.at(below).ended)
        ++below;
    int above = std::min(row, count) - 1;
    while (above >= 0 && m_model.at(above).ended)
        --above;
    setCurrentIndex(m_model.index(below < count ? below : above));
}

void QueueList::settleSoon()
{
    // Settling looks at every row, so a long queue gathers its changes for longer.
    constexpr int rowsPerMillisecond = 50;
    if (!m_settling.isActive())
        m_settling.start(m_model.rowCount() / rowsPerMillisecond);
}

void QueueList::settle()
{
    if (!m_pointerInside || m_model.endedCount() > mostEndedRowsKept)
        m_model.settle(current() ? current()->request.key : QString());
    // An ending is left on show only for someone who may have been reading the request.
    const bool endedUnseen = current() && current()->ended && !isVisible();
    if (!current() || endedUnseen)
        showNext();
}

bool QueueList::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        m_pointerInside = event->type() == QEvent::Enter;
        settleSoon();
    }
    return PaintedList::viewportEvent(event);
}

void QueueList::hideEvent(QHideEvent* event)
{
    m_pointerInside = false;
    settleSoon();
    PaintedList::hideEvent(event);
}

void QueueList::currentChanged(const QModelIndex& now, const QModelIndex& before)
{
    PaintedList::currentChanged(now, before);
    // When the list gets the focus, Qt makes a row current without selecting it.
    selectionModel()->select(now, QItemSelectionModel::ClearAndSelect);
    if (!m_pointerInside || !viewport()->rect().intersects(visualRect(now)))
        scrollTo(now);
    settleSoon();
    emit currentRequestChanged();
}

void QueueList::paintRow(QPainter& painter, const QRect& area, int row, bool selected) const
{
    const ShownRequest& shown = m_model.at(row);
    const QRect firstLine(area.left(), area.top() + 14, area.width(), 20);
    painter.fillRect(0, area.bottom(), viewport()->width(), 1, color(Color::Divider));
    if (shown.ended)
        paintEnded(painter, firstLine, shown.row(m_client));
    else
        paintWaiting(painter, firstLine, shown.row(m_client), selected);
}

void QueueList::paintEnded(QPainter& painter, const QRect& firstLine, const operators::RowView& row)
{
    const QRect second = firstLine.translated(0, queueLinePitch);
    const QRect third = second.translated(0, queueLinePitch);
    paintLine(painter, firstLine, row.title, textFont(textSize::reading), Color::Secondary);
    paintStatus(painter, second, row.marks.value(0, row.ending.value_or(operators::Status())), textFont());
    paintLine(painter, third, row.customer, textFont(textSize::small), Color::Secondary);
}

void QueueList::paintWaiting(QPainter& painter, const QRect& firstLine, const operators::RowView& row,
                             bool selected) const
{
    QRect first = firstLine;
    const QRect second = first.translated(0, queueLinePitch);
    const QRect third = second.translated(0, queueLinePitch);
    const Millis left(row.expiresAt - m_client.serverTime());
    const Color ink = isUrgent(left) ? Color::Warning : Color::Text;

    const int countdownWidth = paintLine(painter, first, Wording::countdown(left),
                                         textFont(textSize::reading, QFont::Medium), ink, Qt::AlignRight);
    first.setRight(first.right() - std::max(countdownWidth, 30) - 24);
    paintIcon(painter, QRect(first.right() + 6, first.top(), 14, 20), "clock",
              color(isUrgent(left) ? ink : Color::Secondary));
    paintLine(painter, first, row.title, textFont(textSize::reading, QFont::DemiBold), Color::Text);

    paintTimeBar(painter, QRect(second.right() - 47, second.top() + 8, 48, 4), Millis(row.expiresAt - row.askedAt),
                 left, selected ? Color::Accent : Color::Border);
    paintLine(painter, second.adjusted(0, 0, -54, 0), row.values, textFont(), Color::Text);

    // The marks leave room for the start of the customer, which says in any language whether they are verified.
    const QFont font = textFont(textSize::small);
    const int keptForCustomer = std::min(QFontMetrics(font).horizontalAdvance(row.customer) + 1, 128);
    const int marksWidth = paintMarks(painter, third.adjusted(keptForCustomer, 0, 0, 0), row.marks);
    paintLine(painter, third.adjusted(0, 0, -marksWidth, 0), row.customer, font, Color::Secondary);
}

int QueueList::paintMarks(QPainter& painter, const QRect& line, const QList<operators::Status>& marks)
{
    constexpr int gap = 8;
    const QFont font = textFont(textSize::small, QFont::Medium);
    // Each has its icon, and the weightiest have their words too.
    int spare = line.width() - int(marks.size()) * (gap + metric::iconSize);
    int taken = 0;
    QList<int> widths;
    for (const operators::Status& mark : marks) {
        const int wanted = widthOfStatus(mark, font) - metric::iconSize;
        const int forWords = wanted <= spare ? wanted : 0;
        spare -= forWords;
        widths.append(metric::iconSize + forWords);
        taken += gap + widths.last();
    }
    int left = line.right() + 1 - taken;
    for (qsizetype index = 0; index < marks.size(); ++index) {
        paintStatus(painter, QRect(left + gap, line.top(), widths[index], line.height()), marks[index], font);
        left += gap + widths[index];
    }
    return taken;
}

} // namespace drawbridge::ui
