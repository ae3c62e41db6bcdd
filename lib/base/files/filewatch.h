#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace drawbridge {

/// Says when a file has been saved, also by an editor that replaces it or writes it in pieces, and when a link
/// on its path has been repointed.
class FileWatch : public QObject
{
    Q_OBJECT
public:
    explicit FileWatch(QObject* parent = nullptr);
    /// Replaces the file watched. An empty path, or a built-in one, watches nothing.
    void watch(const QString& path);

signals:
    void saved();

private:
    QString m_path;
    /// Where the path led when it was last watched.
    QString m_target;
    QFileSystemWatcher m_watcher{this};
    /// Waits for the writes of one save to end.
    QTimer m_settle{this};
    QTimer m_linkPoll{this};
};

} // namespace drawbridge
