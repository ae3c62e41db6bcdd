#include "ui/shell/recentfiles.h"

#include "ui/kit/label.h"
#include "ui/kit/preferences.h"

#include <QDir>
#include <QFileInfo>

namespace drawbridge::ui {

RecentFiles::RecentFiles(const QString& kind, const QString& title, QWidget* parent)
    : QMenu(title, parent), m_key("recent/" + kind)
{
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::remember(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    Preferences settings;
    QStringList paths = settings.value(m_key).toStringList();
    paths.removeAll(absolute);
    paths.prepend(absolute);
    settings.setValue(m_key, paths.mid(0, capacity));
}

void RecentFiles::fill()
{
    constexpr int widest = 480;
    clear();
    const QStringList paths = Preferences().value(m_key).toStringList();
    for (const QString& path : paths) {
        const QString shown = fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, widest);
        addAction(withoutMnemonic(shown), this, [this, path] { emit chosen(path); });
    }
    if (paths.isEmpty()) {
        addAction(tr("None yet"))->setEnabled(false);
        return;
    }
    addSeparator();
    addAction(tr("Clear the list"), this, [this] { Preferences().remove(m_key); });
}

} // namespace drawbridge::ui
