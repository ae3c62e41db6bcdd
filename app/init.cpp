#include "app/command.h"
#include "lib/model/workspace/starter.h"
#include "lib/runtime/host/datafolder.h"

#include <QDir>
#include <QFileInfo>

namespace drawbridge::app {
namespace {

struct InitText {
    Q_DECLARE_TR_FUNCTIONS(Init)
};

int runInit(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "file", InitText::tr("The file to write, or a folder for it. Default: %1.").arg(workspace::starterName),
        "[FILE]");
    parseArguments(parser, 0, 1);
    QString path = parser.positionalArguments().value(0, workspace::starterName);
    if (QFileInfo(path).isDir())
        path = QDir(path).filePath(workspace::starterName);
    if (const Result<void> created = host::createWorkspace(path); !created)
        return fail(created.error().message);
    printLine(InitText::tr("Wrote %1. Open it with: drawbridge --workspace %1").arg(path));
    return Success;
}

const Command initCommand("init", QT_TRANSLATE_NOOP("Command", "Write a commented starter workspace."), runInit);

} // namespace
} // namespace drawbridge::app
