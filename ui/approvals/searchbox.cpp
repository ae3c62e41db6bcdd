#include "ui/approvals/searchbox.h"

#include "ui/approvals/deskkeys.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace drawbridge::ui {

SearchBox::SearchBox(QWidget* parent) : QLineEdit(parent)
{
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Customer, value, action or colleague"));
    setToolTip(keysInWords(DeskKey::Search));
    setClearButtonEnabled(true);
    setMaxLength(400);
    setTextMargins(20, 0, 0, 0);
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape)
        clear();
    else if (key != Qt::Key_Down && key != Qt::Key_Return && key != Qt::Key_Enter)
        return QLineEdit::keyPressEvent(event);
    emit listWanted();
}

void SearchBox::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    paintIcon(painter, QRect(0, 0, 28, height()), "search", color(Color::Secondary));
}

} // namespace drawbridge::ui
