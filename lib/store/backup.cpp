#include "store/backup.h"

#include "store/store.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryFile>

namespace drawbridge::store {

Failure backUp(const QString& dataFolder, const QString& target)
{
    const auto database = Store::openBeside(dataFolder, Database::Access::Read);
    if (!database)
        return database.error();
    if (QFileInfo::exists(target))
        return Error{QCoreApplication::translate("Store", "%1 exists already. Give the name of a new file.").arg(target)};

    QTemporaryFile partial(QFileInfo(target).absoluteFilePath());
    if (!partial.open())
        return Error{target + ": " + partial.errorString()};
    if (const Failure failure = guarded([&] { (*database)->run("VACUUM INTO ?", partial.fileName()); }))
        return Error{target + ": " + failure->message};
    if (!partial.rename(target))
        return Error{target + ": " + partial.errorString()};
    partial.setAutoRemove(false);
    return {};
}

} // namespace drawbridge::store
