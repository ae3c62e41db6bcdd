#include "app/command.h"
#include "app/headless.h"
#include "app/options.h"
#include "lib/base/core/system.h"
#include "lib/runtime/host/station.h"

namespace drawbridge::app {
namespace {

int runServe(QCommandLineParser& parser)
{
    addDataOptions(parser);
    parser.addOption(
        {"host", QCoreApplication::translate("Command", "The address to listen on. Beyond loopback, it needs TLS."),
         "HOST"});
    addPortOption(parser);
    addTracingOptions(parser);
    parseArguments(parser);
    const host::Address address{parser.isSet("host") ? std::optional(parser.value("host")) : std::nullopt,
                                port(parser)};

    const auto station = host::Station::open({.workspacePath = parser.value("workspace"),
                                              .dataFolder = parser.value("data"),
                                              .tracing = tracingOptions(parser, "serve"),
                                              .trustCommands = true});
    if (!station)
        return fail(station.error().message);
    (*station)->runAndWait(system::preferHugePages);
    const Result<QUrl, transport::ListenError> url = (*station)->listen(address);
    if (!url && url.error().inUse)
        return fail(url.error().message + ' ' + QCoreApplication::translate("Command", "--port 0 picks a free one."));
    if (!url)
        return fail(url.error().message);
    return runUntilStopped(**station, *url);
}

const Command serveCommand("serve", QT_TRANSLATE_NOOP("Command", "Run the server without a window."), runServe);

} // namespace
} // namespace drawbridge::app
