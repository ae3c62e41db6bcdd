#include "lib/client/conformance/check.h"
#include "app/command.h"
#include "app/gateoptions.h"
#include "app/options.h"
#include "app/servertest.h"
#include "lib/base/transport/dialer.h"
#include "lib/client/conformance/widgetcheck.h"

namespace drawbridge::app {
namespace {

class CheckCommand
{
    Q_DECLARE_TR_FUNCTIONS(Check)
};

void addCheckOptions(QCommandLineParser& parser)
{
    addTargetOptions(parser);
    parser.addOptions({
        {"cases",
         CheckCommand::tr("A file with the prompts and the page that provoke this server's bridge and approvals."),
         "FILE"},
        {"widget", CheckCommand::tr("Test a widget, and no server: listen on --port, and play its server.")},
        {"wait", CheckCommand::tr("How long the widget's first message may take to come. By default 600."), "SECONDS",
         "600"},
    });
    addDialectOption(parser);
    addPortOption(parser);
    addGateOptions(parser);
    addKeepingOption(parser);
}

Result<conformance::Report> checkServer(const QCommandLineParser& parser, const widget::Dialect& dialect)
{
    if (parser.positionalArguments().isEmpty())
        return Error{CheckCommand::tr("An argument is missing: give the server's URL, or --widget.")};
    if (parser.isSet("port") || parser.isSet("wait"))
        return Error{CheckCommand::tr("--port and --wait need --widget.")};
    if (parser.isSet("key") && parser.isSet("token"))
        return Error{
            CheckCommand::tr("Give either --key, for the widget protocol, or --token, for the session protocol.")};
    Result<conformance::Target> target = readTarget(parser);
    if (!target)
        return target.error();
    const Result<conformance::Cases> cases = conformance::loadCases(parser.value("cases"));
    if (!cases)
        return cases.error();

    target->dialect = dialect;
    target->tracePath = pathForTrace(parser);
    transport::DirectDialer dialer;
    return conformance::check(dialer, *target, *cases, readGate(parser));
}

Result<conformance::Report> checkWidget(const QCommandLineParser& parser, const widget::Dialect& dialect)
{
    if (!parser.positionalArguments().isEmpty())
        return Error{CheckCommand::tr("--widget takes no URL: it listens, and says where to point the widget.")};
    for (const char* option : {"key", "token", "user-token", "origin", "ca", "cases"}) {
        if (parser.isSet(option))
            return Error{CheckCommand::tr("--%1 is for a server, and does not go with --widget.").arg(option)};
    }
    const Result<Millis> firstWait = readSeconds(parser, "wait");
    if (!firstWait)
        return firstWait.error();
    const Result<Millis> secondWait = readSeconds(parser, "timeout");
    if (!secondWait)
        return secondWait.error();

    const conformance::WidgetCheck check{
        .port = port(parser).value_or(0),
        .firstWait = *firstWait,
        .secondWait = *secondWait,
        .dialect = dialect,
        .tracePath = pathForTrace(parser),
        .onListening = [](const QUrl& address) { printLine("listening on " + address.toString()); },
        .onRequest = [](const QString& request) { printLine(request + '\n'); }};
    return conformance::checkWidget(check, readGate(parser));
}

int runCheck(QCommandLineParser& parser)
{
    addCheckOptions(parser);
    parseArguments(parser, 0, 1);
    const Result<widget::Dialect> dialect = workspaceDialect(parser);
    if (!dialect)
        return fail(dialect.error().message);
    return concludeWith(parser.isSet("widget") ? checkWidget(parser, *dialect) : checkServer(parser, *dialect), parser);
}

const Command
    checkCommand("check", QT_TRANSLATE_NOOP("Command", "Test any server or widget against its protocol, rule by rule."),
                 runCheck);

} // namespace
} // namespace drawbridge::app
