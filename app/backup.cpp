#include "lib/server/store/backup.h"
#include "app/command.h"
#include "app/options.h"

namespace drawbridge::app {
namespace {

int runBackup(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "FILE",
        QCoreApplication::translate("Command", "The new file. To restore it, make it a data folder's store.sqlite."));
    addDataOptions(parser);
    parseArguments(parser, 1, 1);
    const Result<void> copied = store::backUp(dataFolder(parser), parser.positionalArguments().first());
    return copied ? Success : fail(copied.error().message);
}

const Command backupCommand("backup", QT_TRANSLATE_NOOP("Command", "Copy the store, also while a server runs."),
                            runBackup);

} // namespace
} // namespace drawbridge::app
