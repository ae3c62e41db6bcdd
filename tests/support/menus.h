#pragma once

#include <QMenu>
#include <QTest>

namespace drawbridge::testing {

/// Chooses an item of an open menu with the keyboard. Newer Qt ignores a click that no real pointer has moved to.
inline void chooseItem(QMenu* menu, QAction* item)
{
    menu->setActiveAction(item);
    QTest::keyClick(menu, Qt::Key_Return);
}

} // namespace drawbridge::testing
