#include "ui/kit/filedrop.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace drawbridge::ui {
namespace {

class FileDrop : public QObject
{
public:
    FileDrop(QWidget& target, std::function<bool(const QStringList&)> wants,
             std::function<void(const QStringList&)> take)
        : QObject(&target), m_wants(std::move(wants)), m_take(std::move(take))
    {
        target.setAcceptDrops(true);
        target.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
            return false;
        auto* drop = static_cast<QDropEvent*>(event);
        QStringList paths;
        for (const QUrl& url : drop->mimeData()->urls()) {
            if (url.isLocalFile())
                paths.append(url.toLocalFile());
        }
        if (paths.isEmpty())
            return false;
        // If the drop counted as a move, a file manager would delete its file afterwards.
        drop->setDropAction(Qt::CopyAction);
        drop->setAccepted(m_wants(paths));
        if (drop->isAccepted() && event->type() == QEvent::Drop)
            QMetaObject::invokeMethod(
                this, [this, paths] { m_take(paths); }, Qt::QueuedConnection);
        return true;
    }

private:
    std::function<bool(const QStringList&)> m_wants;
    std::function<void(const QStringList&)> m_take;
};

} // namespace

void acceptDroppedFiles(QWidget& target, std::function<bool(const QStringList&)> wants,
                        std::function<void(const QStringList&)> take)
{
    new FileDrop(target, std::move(wants), std::move(take));
}

bool isOneFileOf(const QStringList& paths, const QStringList& suffixes)
{
    return paths.size() == 1 && suffixes.contains(QFileInfo(paths.first()).suffix(), Qt::CaseInsensitive);
}

} // namespace drawbridge::ui
