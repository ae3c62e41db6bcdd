#include "ui/debug/page/selectlist.h"

#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QScreen>
#include <QScrollBar>

namespace drawbridge::ui {
namespace {

constexpr int mostOptionsInSight = 14;
constexpr int widestSelectList = 480;

} // namespace

SelectList::SelectList(const browser::script::DroppedDown& list, QWidget* parent) : QListWidget(parent)
{
    setWindowFlag(Qt::Popup);
    setAttribute(Qt::WA_DeleteOnClose);
    // A click on the select, to close the list, would otherwise open it again.
    setAttribute(Qt::WA_NoMouseReplay);
    setAccessibleName(tr("Options"));
    setPalette(paletteOf(Scheme::Light));
    setFrameShape(QFrame::Box);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QString group;
    for (int index = 0; index < list.options.size(); ++index) {
        const browser::script::DroppedDown::Option& option = list.options[index];
        if (option.hidden)
            continue;
        if (option.group != group && !option.group.isEmpty()) {
            auto* heading = new QListWidgetItem(option.group, this);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(textFont(textSize::small, QFont::DemiBold));
        }
        group = option.group;
        auto* item = new QListWidgetItem(option.label, this);
        item->setData(Qt::UserRole, index);
        if (option.disabled)
            item->setFlags(Qt::NoItemFlags);
        if (index == list.selected)
            setCurrentItem(item);
    }
    connect(this, &QListWidget::itemClicked, this, &SelectList::choose);
}

void SelectList::showUnder(const QRect& select)
{
    const int frame = 2 * frameWidth();
    const int widest = sizeHintForColumn(0) + verticalScrollBar()->sizeHint().width() + frame;
    const int rows = std::min(count(), mostOptionsInSight);
    QRect area(select.bottomLeft(), QSize(std::max(select.width(), std::min(widest, widestSelectList)),
                                          rows * sizeHintForRow(count() - 1) + frame));
    const QRect room = screen()->availableGeometry();
    if (area.bottom() > room.bottom())
        area.moveBottom(select.top());
    area.moveRight(std::min(area.right(), room.right()));
    setGeometry(area);
    show();
    setFocus();
    scrollToItem(currentItem());
}

void SelectList::choose(const QListWidgetItem* item)
{
    if (!item || !item->flags().testFlag(Qt::ItemIsEnabled))
        return;
    emit chosen(item->data(Qt::UserRole).toInt());
    close();
}

bool SelectList::event(QEvent* event)
{
    // A scroll area ignores a press outside its viewport, where any other pop-up would close.
    const bool isPress = event->type() == QEvent::MouseButtonPress;
    if (isPress && !rect().contains(static_cast<QMouseEvent*>(event)->position().toPoint()))
        return close();
    return QListWidget::event(event);
}

void SelectList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace drawbridge::ui
