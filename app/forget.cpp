#include "app/command.h"
#include "app/options.h"
#include "lib/runtime/host/forgetting.h"

namespace drawbridge::app {
namespace {

struct ForgetCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

int runForget(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "ID", ForgetCommand::tr("A conversation_id or session_id. 'drawbridge audit' shows it as 'conversation'."));
    addDataOptions(parser);
    parseArguments(parser, 1, 1);
    const QString id = parser.positionalArguments().first();
    const Result<host::Forgotten> forgotten = host::forgetConversation(dataFolder(parser), id);
    if (!forgotten)
        return fail(forgotten.error().message);
    if (!forgotten->wasStored && forgotten->auditRecords == 0 && forgotten->recordedFrames == 0)
        return fail(
            ForgetCommand::tr("%1 holds no conversation '%2', so nothing was erased.").arg(dataFolder(parser), id),
            Failed);
    printLine(ForgetCommand::tr("Erased %1.\nAudit records left without their arguments, message and visitor: %2\n"
                                "Recorded frames overwritten: %3\nBackups and exported files are not changed.")
                  .arg(id, QString::number(forgotten->auditRecords), QString::number(forgotten->recordedFrames)));
    return Success;
}

const Command forgetCommand("forget", QT_TRANSLATE_NOOP("Command", "Erase a conversation, also while a server runs."),
                            runForget);

} // namespace
} // namespace drawbridge::app
