#include "lib/runtime/host/datafolder.h"

#include "lib/model/workspace/starter.h"
#include "lib/model/workspace/workspace.h"
#include "lib/runtime/host/workspaceregister.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace drawbridge::host {
namespace {

struct DataFolderWords {
    Q_DECLARE_TR_FUNCTIONS(DataFolder)
};

bool holdsData(const QString& folder)
{
    return !QDir(folder).isEmpty() && QFileInfo(folder).isDir();
}

QString parentOf(const QString& path)
{
    return QFileInfo(path).absolutePath();
}

/// The system resolves the links in the working folder, so after `cd current` the link is not in the file's path. These
/// are the file's paths through such links near it.
QStringList pathsThroughNearbyLinks(const QString& file)
{
    QStringList paths;
    QString place = parentOf(file);
    for (int level = 0; level < 3; ++level) {
        place = parentOf(place);
        for (const QFileInfo& link : QDir(place).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QString target = link.isSymLink() ? link.canonicalFilePath() : QString();
            if (!target.isEmpty() && file.startsWith(target + '/'))
                paths.append(link.filePath() + file.sliced(target.size()));
        }
    }
    return paths;
}

/// Looks for the data folder of one workspace file.
class FolderSearch
{
public:
    explicit FolderSearch(const QString& path)
        : m_file(path), m_own(workspace::dataFolderFor(path)), m_register(parentOf(m_own)),
          m_entries(m_register.entries()), m_traits(WorkspaceTraits::ofFile(path))
    {}

    Result<QString, DataFolderQuestion> find() const
    {
        const QString direct = directFolder();
        QStringList folders = holdsData(direct) ? QStringList{direct} : QStringList();
        QStringList doubtful;
        for (const WorkspaceRegister::Entry& entry : m_entries) {
            if (entry.folder == direct || !leadsHere(entry.path) || !holdsData(entry.folder))
                continue;
            // The link may have been repointed to another project.
            const bool isDoubtful = m_traits && m_traits->servesOtherSitesThan(entry.traits);
            if (isDoubtful)
                doubtful.append(entry.folder);
            else
                folders.append(entry.folder);
        }
        folders.removeDuplicates();
        if (folders.size() == 1)
            return folders.first();
        // A folder that exists was chosen, even if nothing has been put into it yet.
        if (folders.isEmpty() && QFileInfo::exists(direct))
            return direct;
        if (folders.isEmpty())
            folders = doubtful + leftBehind();
        if (folders.isEmpty())
            return m_own;
        return ask(folders);
    }

    void remember(const QString& folder)
    {
        if (!m_traits)
            return;
        QStringList paths{m_file.absoluteFilePath(), m_file.canonicalFilePath()};
        if (m_file.isRelative())
            paths += pathsThroughNearbyLinks(m_file.absoluteFilePath());
        for (const WorkspaceRegister::Entry& entry : std::as_const(m_entries)) {
            if (leadsHere(entry.path))
                paths.append(entry.path);
        }
        m_register.note(paths, folder, *m_traits);
    }

    /// A folder that exists is not asked about, even while it is empty. Whoever writes to it reports a failure.
    void settleOn(const QString& folder)
    {
        if (workspace::createDataFolder(folder))
            remember(folder);
    }

private:
    bool leadsHere(const QString& path) const
    {
        return path == m_file.absoluteFilePath() || (m_file.exists() && QFileInfo(path) == m_file);
    }

    /// The folder of the file itself, whatever links lead to it.
    QString directFolder() const
    {
        const auto entry = std::ranges::find(m_entries, m_file.canonicalFilePath(), &WorkspaceRegister::Entry::path);
        return entry == m_entries.end() ? m_own : entry->folder;
    }

    /// The folders of workspaces like this one that are gone from where they were.
    QStringList leftBehind() const
    {
        if (!m_traits)
            return {};
        QStringList folders;
        const QDir root(parentOf(m_own));
        for (const QString& name : root.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::Hidden, QDir::Time)) {
            const QString folder = root.filePath(name);
            if (holdsData(folder) && mayBeLeftBehind(folder))
                folders.append(folder);
        }
        return folders;
    }

    bool mayBeLeftBehind(const QString& folder) const
    {
        bool isRegistered = false;
        bool resembles = false;
        for (const WorkspaceRegister::Entry& entry : m_entries) {
            if (entry.folder != folder)
                continue;
            if (QFileInfo::exists(entry.path))
                return false;
            isRegistered = true;
            resembles = resembles || m_traits->resembles(entry.traits);
        }
        if (isRegistered)
            return resembles;
        // Nothing says where the workspace of such a folder was, so it may be gone.
        static const QRegularExpression ownFolderEnding(R"(-[0-9a-f]{10}\z)");
        return folder.contains(ownFolderEnding) && m_traits->resembles(WorkspaceTraits::ofDataFolder(folder));
    }

    DataFolderQuestion ask(QStringList folders) const
    {
        folders.removeDuplicates();
        const QString fresh = holdsData(m_own) ? QString() : m_own;
        QStringList lines{DataFolderWords::tr("%1 seems to have moved, and may have data from before. Choose its data "
                                              "folder once, and the choice is remembered.")
                              .arg(m_file.absoluteFilePath())};
        for (const QString& folder : std::as_const(folders))
            lines.append(DataFolderWords::tr("To go on with earlier data: --data \"%1\"").arg(folder));
        if (!fresh.isEmpty())
            lines.append(DataFolderWords::tr("To begin with none: --data \"%1\"").arg(fresh));
        return {lines.join('\n'), folders, fresh};
    }

    QFileInfo m_file;
    /// The folder that is named after the file's present place.
    QString m_own;
    WorkspaceRegister m_register;
    QList<WorkspaceRegister::Entry> m_entries;
    std::optional<WorkspaceTraits> m_traits;
};

} // namespace

Result<QString, DataFolderQuestion> findDataFolder(const QString& workspacePath, const QString& chosen)
{
    const QString named = QDir::cleanPath(workspace::dataFolderFor(workspacePath, chosen));
    const bool isDemo = workspacePath.isEmpty() || workspacePath == QLatin1String(workspace::demoPath);
    const bool isElsewhere = parentOf(named) != parentOf(workspace::dataFolderFor(workspacePath));
    if (isDemo || isElsewhere)
        return named;

    FolderSearch search(workspacePath);
    const Result<QString, DataFolderQuestion> found = search.find();
    if (chosen.isEmpty()) {
        if (found)
            search.remember(*found);
        return found;
    }
    // Any other folder is for this once.
    const bool isAnswer =
        found ? *found == named : found.error().earlier.contains(named) || found.error().fresh == named;
    if (isAnswer)
        search.settleOn(named);
    return named;
}

Result<void> createWorkspace(const QString& path)
{
    if (const Result<void> written = workspace::writeStarter(path); !written)
        return written;
    FolderSearch(path).settleOn(workspace::dataFolderFor(path));
    return {};
}

} // namespace drawbridge::host
