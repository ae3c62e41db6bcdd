#include "ui/debug/chat/itemview.h"

#include "ui/kit/toolbutton.h"

#include <QApplication>

namespace drawbridge::ui {

ToolButton* ItemView::makeLink(const QString& iconName, const QString& text) const
{
    auto* button = new ToolButton(iconName, text, ToolButton::Look::Link);
    button->setFont(m_context.smallFont());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void ItemView::keepFocusNear()
{
    if (!QApplication::focusWidget())
        parentWidget()->setFocus();
}

} // namespace drawbridge::ui
