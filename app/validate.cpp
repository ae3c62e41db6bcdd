#include "app/command.h"
#include "lib/runtime/checkup/checkup.h"

namespace drawbridge::app {
namespace {

struct ValidateCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

int runValidate(QCommandLineParser& parser)
{
    parser.addPositionalArgument("FILE", ValidateCommand::tr("The workspace. Run this with the server's environment."));
    parseArguments(parser, 1, 1);
    const QString file = parser.positionalArguments().first();
    const Result<QStringList> mistakes = checkup::mistakesIn(file);
    if (!mistakes)
        return fail(mistakes.error().message);
    if (!mistakes->isEmpty()) {
        printLine(mistakes->join('\n'));
        return Failed;
    }
    printLine(ValidateCommand::tr("%1 has no mistakes.").arg(file));
    return Success;
}

const Command validateCommand("validate", QT_TRANSLATE_NOOP("Command", "Check a workspace before a deploy."),
                              runValidate);

} // namespace
} // namespace drawbridge::app
