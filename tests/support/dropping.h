#pragma once

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <QWidget>
#include <QWindow>

namespace drawbridge::testing {

/// Drags a file to the middle of a shown widget and lets go. False when nothing there takes it.
inline bool dropFile(const QWidget& widget, const QString& path)
{
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = widget.mapTo(widget.window(), widget.rect().center());
    QDragEnterEvent enter(at, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(widget.window()->windowHandle(), &enter);
    if (!enter.isAccepted())
        return false;
    QDropEvent drop(at, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(widget.window()->windowHandle(), &drop);
    QApplication::processEvents();
    return drop.isAccepted() && drop.dropAction() == Qt::CopyAction;
}

} // namespace drawbridge::testing
