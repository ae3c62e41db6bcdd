#include "app/command.h"
#include "app/operatoraccess.h"
#include "app/options.h"

namespace drawbridge::app {
namespace {

struct TokenCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

int runToken(QCommandLineParser& parser)
{
    parser.addOption({"sub", TokenCommand::tr("Whom the token is for."), "NAME"});
    parser.addOption({"role", TokenCommand::tr("'operator' for a token that decides tool calls."), "ROLE"});
    parser.addOption({"ttl", TokenCommand::tr("How long it is good for. Without it, an hour."), "SECONDS", "3600"});
    addDataOptions(parser);
    parseArguments(parser);
    if (!parser.isSet("sub"))
        return fail(TokenCommand::tr("Say whom the token is for, with --sub NAME."));
    if (parser.isSet("role") && parser.value("role") != "operator")
        return fail(TokenCommand::tr("The only role is 'operator'. For a user's token, leave --role out."));
    const Result<std::chrono::seconds> lifetime = lifetimeOption(parser, "ttl", std::chrono::seconds(1));
    if (!lifetime)
        return fail(lifetime.error().message);
    const Result<QString> issued = issueToken(dataFolder(parser), parser.value("sub"), parser.isSet("role"), *lifetime);
    if (!issued)
        return fail(issued.error().message);
    printLine(*issued);
    return Success;
}

const Command tokenCommand("token", QT_TRANSLATE_NOOP("Command", "Print a JWT for a user or an operator."), runToken);

} // namespace
} // namespace drawbridge::app
