#include "lib/client/conformance/check.h"
#include "app/command.h"
#include "app/servertest.h"
#include "lib/base/transport/dialer.h"

namespace drawbridge::app {
namespace {

class CheckCommand
{
    Q_DECLARE_TR_FUNCTIONS(Check)
};

int runCheck(QCommandLineParser& parser)
{
    addTargetOptions(parser);
    parser.addOptions({
        {"cases",
         CheckCommand::tr("A file with the prompts and the page that provoke this server's bridge and approvals."),
         "FILE"},
        {"require", CheckCommand::tr("Fail unless these rules, separated by commas, were exercised."), "RULES"},
        {"ignore", CheckCommand::tr("Never fail for these rules, separated by commas."), "RULES"},
        {"strict", CheckCommand::tr("Fail on warnings too.")},
    });
    parseArguments(parser, 1, 1);
    if (parser.isSet("key") && parser.isSet("token"))
        return fail(
            CheckCommand::tr("Give either --key, for the widget protocol, or --token, for the session protocol."));
    const Result<conformance::Target> target = readTarget(parser);
    if (!target)
        return fail(target.error().message);
    const Result<conformance::Cases> cases = conformance::loadCases(parser.value("cases"));
    if (!cases)
        return fail(cases.error().message);

    const auto rules = [&](const char* option) {
        return parser.values(option).join(',').remove(' ').split(',', Qt::SkipEmptyParts);
    };
    transport::DirectDialer dialer;
    const Result<conformance::Report> report =
        conformance::check(dialer, *target, *cases, {rules("require"), rules("ignore"), parser.isSet("strict")});
    return concludeWith(report, parser);
}

const Command checkCommand("check", QT_TRANSLATE_NOOP("Command", "Test any server against its protocol, rule by rule."),
                           runCheck);

} // namespace
} // namespace drawbridge::app
