#include "lib/server/tools/mcpserver.h"

#include <QCoreApplication>
#include <QDir>
#include <QLoggingCategory>

namespace drawbridge::tools {
namespace {

Q_LOGGING_CATEGORY(mcpLog, "drawbridge.mcp", QtWarningMsg)

constexpr auto modernRevision = "2026-07-28";
constexpr std::array legacyRevisions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
constexpr qint64 unsupportedRevision = -32022;
/// npx may have to install the server first.
constexpr Millis startUpTime{60'000};

Json clientInfo()
{
    return Json::Object{{"name", "drawbridge"}, {"version", QCoreApplication::applicationVersion()}};
}

/// Only what a program needs to run is inherited, so no token, secret or model key is.
QProcessEnvironment environmentFor(const workspace::McpServerSpec& spec)
{
    QProcessEnvironment environment;
    for (const char* name : {"HOME", "LANG", "LOGNAME", "PATH", "SHELL", "TERM", "TMPDIR", "USER"}) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(name, qEnvironmentVariable(name));
    }
    for (auto entry = spec.env.begin(); entry != spec.env.end(); ++entry) {
        const bool passedOn = entry->startsWith(u"${") && entry->endsWith('}');
        environment.insert(entry.key(), passedOn ? qEnvironmentVariable(entry->sliced(2).chopped(1).toUtf8()) : *entry);
    }
    return environment;
}

QString textOfResult(const Json& result)
{
    QStringList parts;
    for (const Json& part : result["content"].items()) {
        const Json& text = part["resource"].isObject() ? part["resource"]["text"] : part["text"];
        const QString& about = part["uri"].isString() ? part["uri"].string() : part["mimeType"].string();
        parts.append(text.isString() ? text.string() : QString("[%1 %2]").arg(part["type"].string(), about));
    }
    const Json& structured = result["structuredContent"];
    return parts.isEmpty() && !structured.isNull() ? structured.text() : parts.join('\n');
}

} // namespace

McpServer::McpServer(QString name, workspace::McpServerSpec spec, QString folder, Clock& clock, QObject& processes)
    : m_name(std::move(name)), m_spec(std::move(spec)), m_folder(std::move(folder)), m_clock(clock),
      m_processes(processes), m_discoveryPatience(clock)
{}

McpServer::~McpServer()
{
    if (m_process)
        m_process->retire();
}

void McpServer::whenReady(QObject* context, std::function<void()> ready)
{
    if (m_state == State::Ready)
        return ready();
    m_waiting.emplace_back(context, std::move(ready));
    if (m_state == State::Down)
        start();
}

void McpServer::start()
{
    m_state = State::Negotiating;
    m_process = new JsonRpcProcess(m_name, m_clock, &m_processes);
    connect(m_process, &JsonRpcProcess::notified, this, [this](const QString& method) {
        if (method == u"notifications/tools/list_changed" && m_state == State::Ready) {
            m_state = State::Relisting;
            list({}, {}, maxTools);
        }
    });
    connect(m_process, &JsonRpcProcess::exited, this, [this](const QString& reason) {
        // Some older servers exit on any first request but initialize.
        if (m_state != State::Negotiating || std::exchange(m_skipDiscovery, true))
            return settle(State::Down, reason);
        m_process->retire();
        start();
    });
    const QString program =
        m_spec.command.contains('/') ? QDir(m_folder).absoluteFilePath(m_spec.command) : m_spec.command;
    m_process->start(program, m_spec.args, environmentFor(m_spec), m_folder);
    m_skipDiscovery ? initialize() : discover();
}

void McpServer::discover()
{
    m_modernVersion = modernRevision;
    m_process->request(
        "server/discover", withMeta(Json::Object()), startUpTime, [this](const JsonRpcProcess::Outcome& outcome) {
            if ((!outcome && outcome.error().kind != RpcError::Answered) || m_state != State::Negotiating)
                return;
            const bool patient = m_discoveryPatience.isActive();
            m_discoveryPatience.stop();
            if (outcome ? (*outcome)["supportedVersions"].isArray() : outcome.error().code == unsupportedRevision) {
                const Json& offered = outcome ? (*outcome)["supportedVersions"] : outcome.error().data["supported"];
                if (offered.items().contains(modernRevision)) {
                    m_modernVersion = modernRevision;
                    return list({}, {}, maxTools);
                }
                if (!outcome)
                    return settle(State::Down, tr("it speaks only the revisions %1").arg(offered.text()));
            }
            if (patient)
                initialize();
        });
    // An older server may say nothing at all. One that is only slow to start still answers the first request first.
    m_discoveryPatience.start(Millis(1500), [this] { initialize(); });
}

void McpServer::initialize()
{
    m_modernVersion.clear();
    const Json params = Json::Object{
        {"protocolVersion", legacyRevisions[0]}, {"capabilities", Json::Object()}, {"clientInfo", clientInfo()}};
    m_process->request("initialize", params, startUpTime, [this](const JsonRpcProcess::Outcome& outcome) {
        if ((!outcome && outcome.error().kind == RpcError::Gone) || m_state != State::Negotiating)
            return;
        if (!outcome)
            return settle(State::Down, outcome.error().message);
        const QString& revision = (*outcome)["protocolVersion"].string();
        if (std::ranges::find(legacyRevisions, revision) == legacyRevisions.end())
            return settle(State::Down, tr("it speaks only the revisions %1").arg(revision));
        m_process->notify("notifications/initialized");
        list({}, {}, maxTools);
    });
}

void McpServer::list(const Json& cursor, QList<Listed> found, int pagesLeft)
{
    if (m_state == State::Negotiating)
        m_state = State::Listing;
    Json params = Json::Object();
    if (!cursor.isNull())
        params.set("cursor", cursor);
    m_process->request("tools/list", withMeta(params), startUpTime,
                       [this, found = std::move(found), pagesLeft](const JsonRpcProcess::Outcome& outcome) mutable {
                           if (!outcome)
                               return outcome.error().kind == RpcError::Gone ? void()
                                                                             : listingFailed(outcome.error().message);
                           for (const Json& tool : (*outcome)["tools"].items()) {
                               found.append({tool["name"].string(), tool["title"].string(),
                                             tool["description"].string(), foreignSchema(tool["inputSchema"])});
                           }
                           if (found.size() > maxTools || pagesLeft == 0)
                               return listingFailed(tr("it lists more than %1 tools or pages").arg(maxTools));
                           if (const Json& next = (*outcome)["nextCursor"]; !next.isNull())
                               return list(next, std::move(found), pagesLeft - 1);
                           m_tools = std::move(found);
                           settle(State::Ready);
                       });
}

/// A server that has listed its tools before keeps them, and keeps running: it may be in the middle of a call.
void McpServer::listingFailed(const QString& problem)
{
    settle(m_state == State::Relisting ? State::Ready : State::Down, problem);
}

void McpServer::settle(State state, const QString& problem)
{
    const std::shared_ptr<McpServer> alive = shared_from_this();
    m_state = state;
    m_problem = problem;
    m_discoveryPatience.stop();
    if (state == State::Down) {
        qCWarning(mcpLog).noquote() << tr("The MCP server \"%1\" is not running: %2.").arg(m_name, problem);
        m_skipDiscovery = m_skipDiscovery && !m_tools.isEmpty();
        std::exchange(m_process, nullptr)->retire();
    }
    for (const auto& [context, ready] : std::exchange(m_waiting, {})) {
        if (context)
            ready();
    }
}

QList<engine::Tool> McpServer::tools()
{
    QList<engine::Tool> tools;
    for (const Listed& listed : std::as_const(m_tools)) {
        const auto run = [self = shared_from_this(), name = listed.name](const Json& args, QObject* call,
                                                                         const engine::Tool::Done& done) {
            self->whenReady(call, [=] {
                self->call(Json::Object{{"name", name}, {"arguments", args}}, call, done, 3);
            });
        };
        const QString name = m_name + "__" + listed.name;
        tools.append(
            {name, engine::titleFor(name, listed.title, listed.description), listed.description, listed.schema, run});
    }
    return tools;
}

void McpServer::call(const Json& params, QObject* call, const engine::Tool::Done& done, int retriesLeft)
{
    if (m_state == State::Down)
        return done({false, QString("The tool's server is not running: %1.").arg(m_problem)});
    const auto id = std::make_shared<qint64>();
    const auto cancel = [process = m_process, id](const char* reason) {
        process->notify("notifications/cancelled", Json::Object{{"requestId", *id}, {"reason", reason}});
    };
    *id = m_process->request(
        "tools/call", withMeta(params), m_spec.timeout, [=, this](const JsonRpcProcess::Outcome& outcome) {
            if (!outcome && outcome.error().kind == RpcError::Answered)
                return done({false, outcome.error().message});
            if (!outcome) {
                if (outcome.error().kind == RpcError::TimedOut)
                    cancel("timeout");
                return done({false,
                             QString("The tool's server failed (%1): outcome unknown.").arg(outcome.error().message),
                             true});
            }
            if ((*outcome)["resultType"].string() != u"input_required")
                return done({!(*outcome)["isError"].toBool(), textOfResult(*outcome)});
            if (retriesLeft == 0 || !(*outcome)["inputRequests"].members().isEmpty())
                return done({false, "The tool asked for more input, which this client cannot give."});
            Json again = params;
            again.set("requestState", (*outcome)["requestState"]);
            this->call(again, call, done, retriesLeft - 1);
        });
    connect(call, &QObject::destroyed, m_process, [process = m_process, id, cancel] {
        if (process->forget(*id))
            cancel("stopped");
    });
}

Json McpServer::withMeta(Json params) const
{
    if (!m_modernVersion.isEmpty())
        params.set("_meta", Json::Object{{"io.modelcontextprotocol/protocolVersion", m_modernVersion},
                                         {"io.modelcontextprotocol/clientCapabilities", Json::Object()},
                                         {"io.modelcontextprotocol/clientInfo", clientInfo()}});
    return params;
}

} // namespace drawbridge::tools
