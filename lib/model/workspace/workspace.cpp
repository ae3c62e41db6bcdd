#include "lib/model/workspace/workspace.h"

#include "lib/base/core/loopback.h"
#include "lib/base/files/yamlfile.h"
#include "lib/model/workspace/references.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace drawbridge::workspace {

bool Listen::mayListenOn(const QString& address) const
{
    return isLoopback(address) || tls || behindTlsProxy;
}

void Workspace::placeAt(const QString& file)
{
    path = QFileInfo(file).absoluteFilePath();
    for (AgentSpec& agent : agents) {
        if (!agent.caFile.isEmpty())
            agent.caFile = resolve(agent.caFile);
    }
    const auto resolveKeys = [&](std::optional<IdentitySpec>& identity) {
        if (identity && !identity->jwksFile.isEmpty())
            identity->jwksFile = resolve(identity->jwksFile);
    };
    for (Site& site : sites)
        resolveKeys(site.identity);
    resolveKeys(session.identity);
}

bool Workspace::isDemo() const
{
    return path == QLatin1String(demoPath);
}

QString Workspace::resolve(const QString& written) const
{
    return QDir::cleanPath(QFileInfo(path).dir().absoluteFilePath(written));
}

const Site* Workspace::siteWithKey(const QString& key) const
{
    const auto found = std::ranges::find(sites, key, &Site::key);
    return found == sites.end() ? nullptr : &*found;
}

Mismatch RetentionSpec::validate() const
{
    // Elsewhere 0 often means "for ever", and here it would delete everything.
    if (conversationDays == 0 || auditDays == 0)
        return DecodeError{
            {conversationDays == 0 ? "conversation_days" : "audit_days"},
            QCoreApplication::translate("Workspace", "must be at least 1; leave it out to keep everything")};
    return {};
}

Result<WorkspacePtr> loadWorkspace(const QString& path)
{
    const QString file = path.isEmpty() ? demoPath : path;
    const Result<YamlFile> text = YamlFile::read(file);
    Result<Workspace> loaded = text ? text->as<Workspace>() : text.error();
    if (!loaded)
        return loaded.error();
    loaded->placeAt(file);
    loaded->warnings = text->explainEach(deadEnds(*loaded));
    return std::make_shared<const Workspace>(std::move(*loaded));
}

QString dataFolderFor(const QString& workspacePath, const QString& chosen)
{
    if (!chosen.isEmpty())
        return QFileInfo(chosen).absoluteFilePath();
    const QString root = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/drawbridge/";
    if (workspacePath.isEmpty() || workspacePath == QLatin1String(demoPath))
        return root + "demo";
    // The digest of the real path keeps apart two workspaces with the same name, and joins two links to one.
    const QFileInfo file(workspacePath);
    const QString identity = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    const QByteArray digest = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().left(10);
    return root + QFileInfo(identity).completeBaseName() + '-' + digest;
}

Result<void> createDataFolder(const QString& folder)
{
    const QFileInfo info(QDir::cleanPath(folder));
    // Both calls fail when the folder is there already, so what counts is whether it is there afterwards.
    QDir().mkpath(info.absolutePath());
    QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!QFileInfo(folder).isDir())
        return Error{QCoreApplication::translate("Workspace", "The data folder %1 cannot be created.").arg(folder)};
    return {};
}

} // namespace drawbridge::workspace
