#include "workspace/starter.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QResource>

namespace drawbridge::workspace {
namespace {

constexpr auto starterSchemaName = "workspace.schema.json";

Failure copyResource(const QString& resource, const QString& path)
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

Failure writeStarter(const QString& path)
{
    if (QFile::exists(path))
        return Error{QCoreApplication::translate("Starter", "%1 exists already, and was left as it is.").arg(path)};
    if (Failure failure = copyResource(":/workspaces/starter.yaml", path))
        return failure;
    const QString schema = QFileInfo(path).dir().filePath(starterSchemaName);
    return QFile::exists(schema) ? Failure() : copyResource(QString(":/schemas/") + starterSchemaName, schema);
}

} // namespace drawbridge::workspace
