#include "ui/approvals/recordlist.h"

#include "lib/model/desk/requestview.h"
#include "ui/approvals/wording.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace drawbridge::ui {
namespace {

constexpr int recordLinePitch = 18;
constexpr int fullRowHeight = 88;

} // namespace

RecordList::RecordList(RecordModel* records, Size size, QWidget* parent)
    : PaintedList(size == Size::Full ? fullRowHeight : briefRowHeight, parent), m_records(records), m_size(size)
{
    records->setParent(this);
    setModel(records);
    if (size == Size::Brief) {
        setSelectionMode(NoSelection);
        setFocusPolicy(Qt::NoFocus);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setAutoScroll(false);
        return;
    }
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &RecordList::currentRecordChanged);
    connect(records, &RecordModel::modelAboutToBeReset, this,
            [this] { m_idBeforeReset = current() ? current()->id : 0; });
    connect(records, &RecordModel::modelReset, this, [this] {
        select(m_idBeforeReset);
        if (!current())
            emit currentRecordChanged();
    });
    connect(records, &RecordModel::rowsInserted, this, [this] {
        if (!current())
            select(0);
    });
    connect(records, &RecordModel::dataChanged, this, [this](const QModelIndex& changed) {
        if (changed == currentIndex())
            emit currentRecordChanged();
    });
    select(0);
}

const AuditRecord* RecordList::current() const
{
    return currentIndex().isValid() ? &m_records->at(currentIndex().row()) : nullptr;
}

void RecordList::select(qint64 recordId)
{
    int row = std::max(m_records->rowCount() - 1, 0);
    while (row > 0 && m_records->at(row).id != recordId)
        --row;
    setCurrentIndex(m_records->index(row));
}

void RecordList::paintRow(QPainter& painter, const QRect& area, int row, bool) const
{
    const operators::RowView view = operators::endedRow(m_records->at(row));
    // A failure says more than who approved it.
    const operators::Status status = view.marks.value(0, view.ending.value_or(operators::Status()));
    const QFont small = textFont(textSize::small);
    const bool isFull = m_size == Size::Full;
    QRect line(area.left() + 24, area.top() + (isFull ? 8 : 4), area.width() - 24, recordLinePitch);

    paintIcon(painter, QRect(area.left(), line.top(), 14, line.height()), status.icon, color(colorOf(status.tone)));
    const int timeWidth =
        paintLine(painter, line, Wording::moment(view.endedAt), small, Color::Secondary, Qt::AlignRight);
    paintLine(painter, line.adjusted(0, 0, -timeWidth - 8, 0), view.title,
              textFont(textSize::body, isFull ? QFont::DemiBold : QFont::Normal), Color::Text);
    const auto paintNext = [&](const QString& text, const QFont& font, Color role) {
        line.translate(0, recordLinePitch);
        paintLine(painter, line, text, font, role);
    };
    if (isFull) {
        paintNext(view.values, textFont(), Color::Text);
        paintNext(view.customer, small, Color::Secondary);
        painter.fillRect(0, area.bottom(), viewport()->width(), 1, color(Color::Divider));
    }
    paintNext(status.words, small, view.marks.isEmpty() ? Color::Secondary : Color::Error);
}

} // namespace drawbridge::ui
