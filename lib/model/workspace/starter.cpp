#include "lib/model/workspace/starter.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QResource>

namespace drawbridge::workspace {
namespace {

constexpr auto starterSchemaName = "workspace.schema.json";

Result<void> copyResource(const QString& resource, const QString& path)
{
    const QByteArray text = QResource(resource).uncompressedData();
    QFile file(path);
    const bool isOpen = file.open(QIODevice::WriteOnly | QIODevice::NewOnly);
    const bool isWritten = isOpen && file.write(text) == text.size() && file.flush();
    if (isWritten)
        return {};
    const QString reason = file.errorString();
    // Half a file must not stay. file.remove() would not do, as it gives up when it cannot flush.
    if (isOpen)
        QFile::remove(path);
    return Error{QCoreApplication::translate("Starter", "Cannot write %1: %2").arg(path, reason)};
}

} // namespace

Result<void> writeStarter(const QString& path)
{
    if (QFile::exists(path))
        return Error{QCoreApplication::translate("Starter", "%1 exists already, and was left as it is.").arg(path)};
    if (const Result<void> copied = copyResource(":/workspaces/starter.yaml", path); !copied)
        return copied;
    const QString schema = QFileInfo(path).dir().filePath(starterSchemaName);
    if (QFile::exists(schema))
        return {};
    return copyResource(QString(":/schemas/") + starterSchemaName, schema);
}

} // namespace drawbridge::workspace
