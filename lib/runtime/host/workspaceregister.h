#pragma once

#include <QSettings>

namespace drawbridge::host {

/// What a workspace is recognised by after it has moved.
struct WorkspaceTraits {
    /// Of its file, without the suffix.
    QString name;
    /// Digests: of the file, and of each site's key.
    QString content;
    QStringList sites;

    /// Empty when the file does not load.
    static std::optional<WorkspaceTraits> ofFile(const QString& path);
    /// As far as a data folder's name and store tell them.
    static WorkspaceTraits ofDataFolder(const QString& folder);

    /// Both have sites, and none in common.
    bool servesOtherSitesThan(const WorkspaceTraits& other) const;
    bool resembles(const WorkspaceTraits& other) const;
};

/// Which data folder was last opened through each path. Its file lies beside the folders.
class WorkspaceRegister
{
public:
    struct Entry {
        /// Absolute, and with its links as they were written.
        QString path;
        QString folder;
        WorkspaceTraits traits;
    };

    explicit WorkspaceRegister(const QString& root);

    QList<Entry> entries();
    /// Also forgets the folder's paths that lead nowhere any more.
    void note(const QStringList& paths, const QString& folder, const WorkspaceTraits& traits);

private:
    QString m_root;
    QSettings m_file;
};

} // namespace drawbridge::host
