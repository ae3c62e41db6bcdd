#include "store/maintenance.h"

#include "store/store.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTemporaryFile>

namespace drawbridge::store {

QString folderOf(Database& database)
{
    Rows row = database.query("SELECT file FROM pragma_database_list WHERE name = 'main'");
    row.next();
    return QFileInfo(row.text(0)).path();
}

void emptyWriteAheadLog(Database& database)
{
    if (Rows result = database.query("PRAGMA wal_checkpoint(TRUNCATE)"); result.next() && result.integer(0) != 0)
        throw SqlError{QCoreApplication::translate("Store", "Another program is reading the file, so old copies of its "
                                                            "pages remain. Run this again when it has finished.")};
}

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
