#include "ui/approvals/paintedlist.h"

#include "ui/approvals/wording.h"
#include "ui/kit/icons.h"
#include "ui/kit/label.h"
#include "ui/kit/theme.h"

#include <QAbstractItemDelegate>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace drawbridge::ui {
namespace {

constexpr int roomForStatusIcon = metric::iconSize + 4;

} // namespace

class PaintedList::Delegate : public QAbstractItemDelegate
{
public:
    Delegate(PaintedList& list, int rowHeight) : QAbstractItemDelegate(&list), m_list(list), m_rowHeight(rowHeight) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return {1, m_rowHeight}; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected) {
            painter->fillRect(option.rect, color(Color::Selection));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, m_rowHeight)), color(Color::Accent));
        }
        m_list.paintRow(*painter, option.rect.adjusted(metric::roomyPadding, 0, -metric::roomyPadding, 0), index.row(),
                        selected);
        if (option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange)) {
            painter->setPen(color(Color::Accent));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->restore();
    }

    /// A row is shortened to fit, so its tooltip says all of it.
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override
    {
        const QString words = index.data(Qt::AccessibleTextRole).toString();
        QToolTip::showText(event->globalPos(), plainToolTip(words), view->viewport(), option.rect);
        return true;
    }

private:
    PaintedList& m_list;
    int m_rowHeight;
};

PaintedList::PaintedList(int rowHeight, QWidget* parent) : QListView(parent)
{
    setItemDelegate(new Delegate(*this, rowHeight));
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
}

int PaintedList::paintLine(QPainter& painter, const QRect& line, const QString& text, const QFont& font, Color role,
                           Qt::Alignment side)
{
    painter.setFont(font);
    painter.setPen(color(role));
    QRect taken;
    painter.drawText(line, int(side | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()), &taken);
    return taken.width();
}

void PaintedList::paintStatus(QPainter& painter, const QRect& line, const operators::Status& status, const QFont& font)
{
    const Color ink = colorOf(status.tone);
    paintIcon(painter, QRect(line.topLeft(), QSize(metric::iconSize, line.height())), status.icon, color(ink));
    if (line.width() > roomForStatusIcon)
        paintLine(painter, line.adjusted(roomForStatusIcon, 0, 0, 0), status.words, font, ink);
}

int PaintedList::widthOfStatus(const operators::Status& status, const QFont& font)
{
    return roomForStatusIcon + QFontMetrics(font).horizontalAdvance(status.words) + 1;
}

} // namespace drawbridge::ui
