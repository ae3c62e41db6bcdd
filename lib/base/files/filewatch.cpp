#include "lib/base/files/filewatch.h"

#include <QFileInfo>

namespace drawbridge {

FileWatch::FileWatch(QObject* parent) : QObject(parent)
{
    m_settle.setSingleShot(true);
    m_settle.setInterval(60);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settle, qOverload<>(&QTimer::start));
    // A file that was replaced or removed drops out of the watch; its folder tells when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && !m_settle.isActive())
            m_settle.start();
    });
    // The watcher follows links only once, and stays with the file that it found then.
    connect(&m_linkPoll, &QTimer::timeout, this, [this] {
        if (QFileInfo(m_path).canonicalFilePath() != m_target)
            m_settle.start();
    });
    connect(&m_settle, &QTimer::timeout, this, [this] {
        if (!QFileInfo::exists(m_path))
            return;
        watch(m_path);
        emit saved();
    });
}

void FileWatch::watch(const QString& path)
{
    m_path = path;
    m_settle.stop();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_linkPoll.stop();
    if (path.isEmpty() || path.startsWith(':'))
        return;
    const QFileInfo file(path);
    m_watcher.addPaths({path, file.absolutePath()});
    m_target = file.canonicalFilePath();
    if (m_target != file.absoluteFilePath())
        m_linkPoll.start(std::chrono::seconds(1));
}

} // namespace drawbridge
