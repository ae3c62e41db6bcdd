#include "workspace/starter.h"

#include <QCoreApplication>
#include <QFile>
#include <QResource>

namespace drawbridge::workspace {

Failure writeStarter(const QString& path)
{
    if (QFile::exists(path))
        return Error{QCoreApplication::translate("Starter", "%1 exists already, and was left as it is.").arg(path)};
    const QByteArray text = QResource(":/workspaces/starter.yaml").uncompressedData();
    QFile file(path);
    if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly) && file.write(text) == text.size() && file.flush())
        return {};
    const QString reason = file.errorString();
    if (file.isOpen())
        file.remove();
    return Error{QCoreApplication::translate("Starter", "Cannot write %1: %2").arg(path, reason)};
}

} // namespace drawbridge::workspace
