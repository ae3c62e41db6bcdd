#include "ui/approvals/guardedbutton.h"

#include <QApplication>
#include <QMouseEvent>
#include <QStyleOptionButton>

namespace drawbridge::ui {

GuardedButton::GuardedButton(Clock& clock, const QString& text, QWidget* parent)
    : QPushButton(text, parent), m_guard(clock)
{
    setAutoDefault(false);
    setFocusPolicy(Qt::TabFocus);
}

Millis GuardedButton::guardTime()
{
    return Millis(std::max(QApplication::doubleClickInterval(), 400) + 200);
}

void GuardedButton::arm()
{
    clearFocus();
    setEnabled(false);
    m_guard.start(guardTime(), [this] { setEnabled(true); });
}

void GuardedButton::initStyleOption(QStyleOptionButton* option) const
{
    QPushButton::initStyleOption(option);
    // A space widens the gap after the icon, for which Qt has no style metric.
    if (!option->icon.isNull())
        option->text.prepend(u' ');
}

void GuardedButton::mouseDoubleClickEvent(QMouseEvent* event)
{
    event->accept();
}

} // namespace drawbridge::ui
