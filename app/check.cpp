#include "lib/client/conformance/check.h"
#include "app/command.h"
#include "app/gateoptions.h"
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
    });
    addGateOptions(parser);
    addKeepingOption(parser);
    parseArguments(parser, 1, 1);
    if (parser.isSet("key") && parser.isSet("token"))
        return fail(
            CheckCommand::tr("Give either --key, for the widget protocol, or --token, for the session protocol."));
    Result<conformance::Target> target = readTarget(parser);
    if (!target)
        return fail(target.error().message);
    const Result<conformance::Cases> cases = conformance::loadCases(parser.value("cases"));
    if (!cases)
        return fail(cases.error().message);

    target->tracePath = pathForTrace(parser);
    transport::DirectDialer dialer;
    const Result<conformance::Report> report = conformance::check(dialer, *target, *cases, readGate(parser));
    return concludeWith(report, parser);
}

const Command checkCommand("check", QT_TRANSLATE_NOOP("Command", "Test any server against its protocol, rule by rule."),
                           runCheck);

} // namespace
} // namespace drawbridge::app
