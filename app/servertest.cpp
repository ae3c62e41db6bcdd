#include "app/servertest.h"

#include "app/command.h"
#include "app/gateoptions.h"
#include "app/options.h"

namespace drawbridge::app {
namespace {

class ServerTest
{
    Q_DECLARE_TR_FUNCTIONS(ServerTest)
};

} // namespace

void addTargetOptions(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "URL", ServerTest::tr("The server, as in ws://127.0.0.1:8787/ws or http://127.0.0.1:8787/v2/chat."));
    addClientOptions(parser);
    parser.addOptions({
        {"key", ServerTest::tr("The widget key, for the widget protocol."), "KEY"},
        {"user-token", ServerTest::tr("The user_token of the widget protocol. By default none is sent."), "TOKEN"},
        {"origin", ServerTest::tr("The Origin header."), "ORIGIN"},
        {"timeout", ServerTest::tr("The longest silence within an answer. By default 30."), "SECONDS", "30"},
    });
    addJUnitOption(parser);
}

Result<Millis> readSeconds(const QCommandLineParser& parser, const QString& option)
{
    const double seconds = parser.value(option).toDouble();
    const bool isInRange = seconds > 0 && seconds <= 86'400;
    if (!isInRange)
        return Error{ServerTest::tr("--%1 takes a number of seconds, up to 86400.").arg(option)};
    return Millis(qint64(seconds * 1000));
}

Result<conformance::Target> readTarget(const QCommandLineParser& parser)
{
    const Result<Millis> timeout = readSeconds(parser, "timeout");
    if (!timeout)
        return timeout.error();
    return conformance::Target{.url = QUrl(parser.positionalArguments().last()),
                               .key = parser.value("key"),
                               .userToken = parser.value("user-token"),
                               .token = token(parser),
                               .origin = parser.isSet("origin") ? std::optional(parser.value("origin")) : std::nullopt,
                               .caFile = parser.value("ca"),
                               .timeout = *timeout};
}

int concludeWith(const Result<conformance::Report>& report, const QCommandLineParser& parser)
{
    if (!report)
        return fail(report.error().message);
    printLine(report->text());
    return exitStatusOf(*report, parser);
}

} // namespace drawbridge::app
