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
    parser.addOption(
        {"role",
         TokenCommand::tr(
             "'operator' for a token that decides tool calls, or 'metrics' for one that can only read /metrics."),
         "ROLE"});
    parser.addOption({"ttl",
                      TokenCommand::tr("How long it is good for. Without it, an hour, and a year for 'metrics'."),
                      "SECONDS", "3600"});
    addGroupOption(parser);
    addDataOptions(parser);
    parseArguments(parser);
    server::Claims claims{.subject = parser.value("sub"),
                          .isOperator = parser.value("role") == u"operator",
                          .readsMetrics = parser.value("role") == u"metrics"};
    if (parser.isSet("role") && !claims.isOperator && !claims.readsMetrics)
        return fail(TokenCommand::tr("The roles are 'operator' and 'metrics'. For a user's token, leave --role out."));
    if (!parser.isSet("sub") && !claims.readsMetrics)
        return fail(TokenCommand::tr("Say whom the token is for, with --sub NAME."));
    if (!parser.isSet("sub"))
        claims.subject = "metrics";
    const Result<QStringList> groups = groupsOption(parser);
    if (!groups)
        return fail(groups.error().message);
    if (!groups->isEmpty() && !claims.isOperator)
        return fail(TokenCommand::tr("Only an operator is in a group. Add --role operator."));
    claims.groups = *groups;
    Result<std::chrono::seconds> lifetime = lifetimeOption(parser, "ttl", std::chrono::seconds(1));
    // It lies in a scraper's configuration, where nobody renews it by the hour.
    if (claims.readsMetrics && !parser.isSet("ttl"))
        lifetime = std::chrono::seconds(std::chrono::days(365));
    if (!lifetime)
        return fail(lifetime.error().message);
    const Result<QString> issued = issueToken(dataFolder(parser), claims, *lifetime);
    if (!issued)
        return fail(issued.error().message);
    printLine(*issued);
    return Success;
}

const Command tokenCommand("token", QT_TRANSLATE_NOOP("Command", "Print a JWT for a user, an operator or /metrics."),
                           runToken);

} // namespace
} // namespace drawbridge::app
