#include "app/command.h"
#include "app/options.h"
#include "app/servertest.h"
#include "app/visitgate.h"
#include "lib/base/files/safesave.h"
#include "lib/client/simulator/pagesource.h"
#include "lib/client/simulator/scriptedrun.h"
#include "lib/client/simulator/sessionclient.h"
#include "lib/client/simulator/widgetclient.h"

namespace drawbridge::app {
namespace {

class Simulate
{
    Q_DECLARE_TR_FUNCTIONS(Simulate)
};

/// What --state writes.
struct FinalState {
    QList<widget::Element> elements;
    QStringList pressed;

    static void describe(auto& self, auto& field)
    {
        field.always("elements", self.elements);
        field.always("pressed", self.pressed);
    }
};

void addSimulateOptions(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "URL", Simulate::tr("The server, as in ws://127.0.0.1:8787/ws or http://127.0.0.1:8787/v2/chat."));
    addClientOptions(parser);
    parser.addOptions({
        {"key",
         Simulate::tr("Speak the widget protocol, with this key. Without it: the session protocol, with --token."),
         "KEY"},
        {"say", Simulate::tr("A message. Each is sent once the one before has been answered."), "TEXT"},
        {"confirm", Simulate::tr("accept or decline held actions and user approvals. By default decline."), "ANSWER",
         "decline"},
        {"origin", Simulate::tr("The Origin header. By default none is sent."), "ORIGIN"},
        {"agent-code", Simulate::tr("Ask this agent, and not the default one."), "CODE"},
        {"timeout", Simulate::tr("Give up when a turn makes no progress for this long. By default 330."), "SECONDS",
         "330"},
        {"attach", Simulate::tr("Session: a file or URL to attach to the first message."), "FILE"},
        {"page", Simulate::tr("Widget: a page file, or the address of a real page. By default the built-in checkout."),
         "PAGE", page::defaultPagePath},
        {"state", Simulate::tr("Widget: write the page's final manifest, and what was pressed, as JSON."), "FILE"},
        {"widget-code", Simulate::tr("Widget: one of the site's other widgets."), "CODE"},
        {"lang", Simulate::tr("Widget: page_lang. By default the page's language."), "TAG"},
        {"visitor", Simulate::tr("Widget: session_id, user_token, referrer, utm_source, browser_language or timezone."),
         "NAME=VALUE"},
        {"no-readable", Simulate::tr("Widget: do not let the agent read the page.")},
        {"no-actionable", Simulate::tr("Widget: do not let the agent act on the page.")},
        {"submit-policy", Simulate::tr("Widget: auto, confirm or never. By default the page's."), "POLICY"},
        {"spoken", Simulate::tr("Widget: mark messages as spoken, and send voice_timing.")},
        {"tick", Simulate::tr("Widget: ask for a teaser before the first message.")},
    });
    addDialectOption(parser);
    VisitGate::addOptions(parser);
}

Result<void> readVisitor(const QStringList& pairs, client::Settings& settings)
{
    Json fields = Json::Object();
    for (const QString& pair : pairs) {
        if (!pair.contains('='))
            return Error{Simulate::tr("--visitor takes NAME=VALUE, not '%1'.").arg(pair)};
        const QString name = pair.section('=', 0, 0);
        const QString value = pair.section('=', 1);
        if (name == u"session_id")
            settings.visitorId = value;
        else if (name == u"user_token")
            settings.userToken = value;
        else
            fields.set(name, value);
    }
    const auto visitor = decode<widget::Visitor>(fields, Keys::Strict);
    if (!visitor)
        return Error{"--visitor " + visitor.error().message()};
    settings.visitor = *visitor;
    return {};
}

Result<client::Settings> simulationSettings(const QCommandLineParser& parser, Protocol protocol)
{
    const Result<QUrl> url = client::socketUrl(parser.positionalArguments().first(), protocol);
    if (!url)
        return url.error();
    const Result<widget::Dialect> dialect = workspaceDialect(parser);
    if (!dialect)
        return dialect.error();
    client::Settings settings{.url = *url,
                              .caFile = parser.value("ca"),
                              .origin = parser.value("origin"),
                              .agentCode = parser.value("agent-code"),
                              .dialect = *dialect,
                              .key = parser.value("key"),
                              .widgetCode = parser.value("widget-code"),
                              .language = parser.value("lang"),
                              .readable = !parser.isSet("no-readable"),
                              .actionable = !parser.isSet("no-actionable"),
                              .submitPolicy = enumFromName<widget::SubmitPolicy>(parser.value("submit-policy")),
                              .spoken = parser.isSet("spoken")};
    if (protocol == Protocol::Session)
        settings.token = token(parser);
    const bool hasBoth = parser.isSet("key") && parser.isSet("token");
    const bool hasNeither = !parser.isSet("key") && settings.token.isEmpty();
    if (hasBoth || hasNeither)
        return Error{Simulate::tr("Give either --key, for the widget protocol, or --token, for the session protocol.")};
    if (parser.isSet("submit-policy") && !settings.submitPolicy)
        return Error{Simulate::tr("--submit-policy takes auto, confirm or never.")};
    if (const Result<void> read = readVisitor(parser.values("visitor"), settings); !read)
        return read.error();
    return settings;
}

Result<client::ScriptedRun::Plan> simulationPlan(const QCommandLineParser& parser, Protocol protocol)
{
    client::ScriptedRun::Plan plan{.accept = parser.value("confirm") == u"accept", .tick = parser.isSet("tick")};
    if (!plan.accept && parser.value("confirm") != u"decline")
        return Error{Simulate::tr("--confirm takes accept or decline.")};
    const Result<Millis> patience = readSeconds(parser, "timeout");
    if (!patience)
        return patience.error();
    plan.patience = *patience;

    for (const QString& text : parser.values("say"))
        plan.messages.append({text});
    const bool asksForTeaser = plan.tick && protocol == Protocol::Widget;
    if (plan.messages.isEmpty() && !asksForTeaser)
        return Error{Simulate::tr("Give at least one --say.")};
    if (parser.isSet("attach") && protocol == Protocol::Widget)
        return Error{Simulate::tr("The widget protocol has no attachments: --attach needs --token.")};
    for (const QString& source : parser.values("attach")) {
        // A scheme of one letter is a drive, as in C:/photo.png.
        const bool isUrl = QUrl(source).scheme().size() > 1;
        const Result<QString> url = isUrl ? source : client::attachmentUrl(source);
        if (!url)
            return url.error();
        plan.messages.first().attachments.append(*url);
    }
    return plan;
}

void warnWithoutControls(const QString& line)
{
    warn(withoutControls(line));
}

int exitStatusOf(client::ScriptedRun::Outcome outcome)
{
    switch (outcome) {
    case client::ScriptedRun::Outcome::Succeeded:
        return Success;
    case client::ScriptedRun::Outcome::TurnFailed:
        return Failed;
    case client::ScriptedRun::Outcome::Unreachable:
        break;
    }
    return BadUsage;
}

int playSimulation(client::Client& client, const client::Settings& settings, const client::ScriptedRun::Plan& plan)
{
    client::ScriptedRun run(client, plan);
    QObject::connect(&run, &client::ScriptedRun::answered,
                     [](const QString& text) { printLine(withoutControls(text)); });
    QObject::connect(&run, &client::ScriptedRun::noted, warnWithoutControls);
    QObject::connect(&run, &client::ScriptedRun::finished,
                     [](client::ScriptedRun::Outcome outcome) { QCoreApplication::exit(exitStatusOf(outcome)); });
    run.start(settings);
    return QCoreApplication::exec();
}

int runSimulate(QCommandLineParser& parser)
{
    addSimulateOptions(parser);
    parseArguments(parser, 1, 1);
    const auto protocol = parser.isSet("key") ? Protocol::Widget : Protocol::Session;
    const Result<client::Settings> settings = simulationSettings(parser, protocol);
    if (!settings)
        return fail(settings.error().message);
    const Result<client::ScriptedRun::Plan> plan = simulationPlan(parser, protocol);
    if (!plan)
        return fail(plan.error().message);
    const Result<client::PageSource> source = client::loadPageSource(parser.value("page"));
    if (!source)
        return fail(source.error().message);

    // It is opened first, so that a wrong path is reported before anything is sent.
    const bool writesState = parser.isSet("state");
    SafeSave state(parser.value("state"));
    state.allowWritingInPlace();
    if (writesState) {
        if (const Result<void> opened = state.open(); !opened)
            return fail(opened.error().message);
    }

    VisitGate gate(parser);
    if (const Result<void> opened = gate.open(protocol, settings->dialect); !opened)
        return fail(opened.error().message);

    Clock clock;
    transport::Dialer& dialer = gate.dialer();
    const std::unique_ptr<client::BridgedPage> page = client::openPage(*source, clock);
    QObject::connect(page.get(), &client::BridgedPage::noted, warnWithoutControls);
    if (!client::lookAndWait(*page))
        return fail(withoutControls(page->problem()));

    std::unique_ptr<client::Client> client;
    if (protocol == Protocol::Widget)
        client = std::make_unique<client::WidgetClient>(dialer, *page, clock);
    else
        client = std::make_unique<client::SessionClient>(dialer, clock);
    gate.watch(*client);
    int status = playSimulation(*client, *settings, *plan);

    // This also lets a form that was just submitted reach its server before the browser ends.
    if (!client::lookAndWait(*page)) {
        warnWithoutControls(page->problem());
        status = std::max<int>(status, Failed);
    }
    if (writesState) {
        state.device().write(encode(FinalState{page->manifest(), page->pressed()}).pretty() + '\n');
        if (const Result<void> saved = state.commit(); !saved)
            return fail(saved.error().message);
    }
    return gate.conclude(status, *page);
}

const Command simulateCommand("simulate",
                              QT_TRANSLATE_NOOP("Command",
                                                "Play a visitor and their page against any server, with no window."),
                              runSimulate);

} // namespace
} // namespace drawbridge::app
