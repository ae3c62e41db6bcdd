#include "lib/runtime/host/workspaceregister.h"

#include "lib/model/workspace/workspace.h"
#include "lib/server/store/uses.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace drawbridge::host {
namespace {

QString shortDigest(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().first(16);
}

} // namespace

std::optional<WorkspaceTraits> WorkspaceTraits::ofFile(const QString& path)
{
    const Result<workspace::WorkspacePtr> workspace = workspace::loadWorkspace(path);
    QFile file(path);
    if (!workspace || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    WorkspaceTraits traits{QFileInfo(QFileInfo(path).canonicalFilePath()).completeBaseName(),
                           shortDigest(file.readAll())};
    for (const workspace::Site& site : (*workspace)->sites)
        traits.sites.append(shortDigest(site.key.toUtf8()));
    return traits;
}

WorkspaceTraits WorkspaceTraits::ofDataFolder(const QString& folder)
{
    WorkspaceTraits traits{QFileInfo(folder).fileName().section('-', 0, -2)};
    const auto database = store::Store::openBeside(folder, Database::Access::Read);
    if (!database)
        return traits;
    QStringList siteKeys;
    // A store that cannot be read leaves the name to go by.
    std::ignore = guarded([&] { siteKeys = store::readUsedSites(**database); });
    for (const QString& key : std::as_const(siteKeys))
        traits.sites.append(shortDigest(key.toUtf8()));
    return traits;
}

bool WorkspaceTraits::servesOtherSitesThan(const WorkspaceTraits& other) const
{
    const auto isShared = [&](const QString& site) { return other.sites.contains(site); };
    return !sites.isEmpty() && !other.sites.isEmpty() && std::ranges::none_of(sites, isShared);
}

bool WorkspaceTraits::resembles(const WorkspaceTraits& other) const
{
    if (!sites.isEmpty() && !other.sites.isEmpty())
        return !servesOtherSitesThan(other);
    return name == other.name || content == other.content;
}

WorkspaceRegister::WorkspaceRegister(const QString& root)
    : m_root(root), m_file(root + "/workspaces.ini", QSettings::IniFormat)
{}

QList<WorkspaceRegister::Entry> WorkspaceRegister::entries()
{
    QList<Entry> entries;
    for (const QString& group : m_file.childGroups()) {
        m_file.beginGroup(group);
        const WorkspaceTraits traits{m_file.value("name").toString(), m_file.value("content").toString(),
                                     m_file.value("sites").toString().split(' ', Qt::SkipEmptyParts)};
        const QString folder = m_file.value("folder").toString();
        if (!folder.isEmpty())
            entries.append({m_file.value("path").toString(), m_root + '/' + folder, traits});
        m_file.endGroup();
    }
    return entries;
}

void WorkspaceRegister::note(const QStringList& paths, const QString& folder, const WorkspaceTraits& traits)
{
    for (const Entry& entry : entries()) {
        if (entry.folder == folder && !QFileInfo::exists(entry.path))
            m_file.remove(shortDigest(entry.path.toUtf8()));
    }
    for (const QString& path : paths) {
        m_file.beginGroup(shortDigest(path.toUtf8()));
        m_file.setValue("path", path);
        m_file.setValue("folder", QFileInfo(folder).fileName());
        m_file.setValue("name", traits.name);
        m_file.setValue("content", traits.content);
        m_file.setValue("sites", traits.sites.join(' '));
        m_file.endGroup();
    }
}

} // namespace drawbridge::host
