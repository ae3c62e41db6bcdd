#include "lib/trace/proxy/proxy.h"
#include "app/command.h"
#include "app/headless.h"
#include "app/options.h"
#include "lib/runtime/host/station.h"

namespace drawbridge::app {
namespace {

class ProxyWords
{
    Q_DECLARE_TR_FUNCTIONS(Command)
};

void addProxyOptions(QCommandLineParser& parser)
{
    parser.addOptions({
        {"upstream", ProxyWords::tr("The server, as in wss://agent.example. Each request keeps its own path."), "URL"},
        {"ca", ProxyWords::tr("Also trust the certificates in this PEM file, for the server."), "FILE"},
        {"host", ProxyWords::tr("The address to listen on. Beyond loopback, it needs TLS."), "HOST",
         proxy::Options().host},
    });
    addPortOption(parser);
    parser.addOptions({
        {"tls-cert", ProxyWords::tr("Listen with TLS, with this PEM certificate. Without it, as the workspace says."),
         "FILE"},
        {"tls-key", ProxyWords::tr("The private key of that certificate."), "FILE"},
    });
    addDataOptions(parser);
    addTracingOptions(parser);
}

std::optional<transport::TlsFiles> proxyTls(const QCommandLineParser& parser, const workspace::Workspace& workspace)
{
    if (parser.isSet("tls-cert"))
        return {{parser.value("tls-cert"), parser.value("tls-key")}};
    if (const std::optional<workspace::Tls>& tls = workspace.listen.tls)
        return {{workspace.resolve(tls->certificate), workspace.resolve(tls->key)}};
    return std::nullopt;
}

int runProxy(QCommandLineParser& parser)
{
    addProxyOptions(parser);
    parseArguments(parser);
    if (!parser.isSet("upstream"))
        return fail(ProxyWords::tr("Name the server with --upstream, as in --upstream ws://127.0.0.1:8787."));
    if (parser.isSet("tls-cert") != parser.isSet("tls-key"))
        return fail(ProxyWords::tr("--tls-cert and --tls-key go together."));
    proxy::Options options{parser.value("upstream"), parser.value("ca"), parser.value("host"),
                           port(parser).value_or(proxy::defaultPort)};

    const auto opened = host::Station::open({.workspacePath = parser.value("workspace"),
                                             .dataFolder = parser.value("data"),
                                             .tracing = tracingOptions(parser, "proxy"),
                                             .withServer = false});
    if (!opened)
        return fail(opened.error().message);
    host::Station& station = **opened;
    options.tls = proxyTls(parser, *station.workspace());

    // The proxy belongs to the tap's thread, so it is started and destroyed there.
    Result<std::unique_ptr<proxy::Proxy>> running = Error();
    QUrl url;
    station.runAndWait([&] {
        running = proxy::Proxy::start(options, station.tap());
        if (!running)
            return;
        url = (*running)->url();
        QObject::connect(running->get(), &proxy::Proxy::upstreamFailed, &station, warn);
    });
    if (!running)
        return fail(running.error().message);
    const int status = runUntilStopped(station, url);
    station.runAndWait([&] { running->reset(); });
    return status;
}

const Command proxyCommand(
    "proxy", QT_TRANSLATE_NOOP("Command", "Relay between a widget and its server, and record every frame."), runProxy);

} // namespace
} // namespace drawbridge::app
