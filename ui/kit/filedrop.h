#pragma once

#include <QStringList>
#include <functional>

class QWidget;

namespace drawbridge::ui {

/// Lets local files be dropped on `target`. Those that it does not want are offered to the widgets around it.
/// `take` is called from the event loop, after the drag has ended.
void acceptDroppedFiles(QWidget& target, std::function<bool(const QStringList& paths)> wants,
                        std::function<void(const QStringList& paths)> take);

/// Whether these are just one file, with one of the suffixes in any letter case.
bool isOneFileOf(const QStringList& paths, const QStringList& suffixes);

} // namespace drawbridge::ui
