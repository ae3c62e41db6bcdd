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
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly) && file.write(text) == text.size() && file.flush())
        return {};
    const QString reason = file.errorString();
    if (file.isOpen())
        QFile::remove(path); // file.remove() would give up on failing to flush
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
    return QFile::exists(schema) ? Result<void>() : copyResource(QString(":/schemas/") + starterSchemaName, schema);
}

} // namespace drawbridge::workspace
