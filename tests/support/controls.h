#pragma once

// Finds the visible controls of a window by the names that a user knows them by.

#include <QAbstractButton>
#include <QTest>

namespace drawbridge::testing {

/// By accessible name, or by a button's text.
template <class Control>
Control* named(const QWidget& window, const QString& name)
{
    for (Control* control : window.findChildren<Control*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(control);
        if (control->isVisible() && (control->accessibleName() == name || (button && button->text() == name)))
            return control;
    }
    qFatal("no visible control is named '%s'", qPrintable(name));
}

inline void click(const QWidget& window, const QString& name)
{
    QTest::mouseClick(named<QAbstractButton>(window, name), Qt::LeftButton);
}

} // namespace drawbridge::testing
