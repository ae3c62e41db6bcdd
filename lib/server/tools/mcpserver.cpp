#include "lib/server/tools/mcpserver.h"

#include "lib/server/tools/mcpcontent.h"

#include <QLoggingCategory>
#include <utility>

namespace drawbridge::tools {
namespace {

Q_LOGGING_CATEGORY(mcpLog, "drawbridge.mcp", QtWarningMsg)

constexpr Millis waitAfterFailedListing{2000};
/// The bounds on how long a server may say that its list holds.
constexpr Millis shortestListLifetime{1000};
constexpr Millis longestListLifetime{86'400'000};

/// Before revision 2025-06-18, a title could only stand among the annotations.
QString titleOfListedTool(const Json& tool)
{
    const QString& title = tool["title"].string();
    return title.isEmpty() ? tool["annotations"]["title"].string() : title;
}

engine::ToolResult resultOfFailedCall(const RpcError& error)
{
    if (error.kind == RpcError::Kind::Answered)
        return {.ok = false, .content = error.message};
    if (error.kind == RpcError::Kind::NotTaken)
        return {.ok = false, .content = QString("The tool did not run: %1.").arg(error.message)};
    return {.ok = false,
            .content = QString("The tool's server failed (%1): outcome unknown.").arg(error.message),
            .outcomeUnknown = true};
}

/// Who asks and who has agreed, which a server can trust as far as it trusts this client.
Json metaOfCall(const engine::CallContext& context)
{
    Json meta = Json::Object{{"drawbridge/call_id", context.id}, {"drawbridge/approvers", encode(context.approvers)}};
    if (context.customer)
        meta.set("drawbridge/customer", encode(*context.customer));
    return meta;
}

QString textOfMcpCall(const Json& params)
{
    return "tools/call\n\n" + QString::fromUtf8(params.compact());
}

void notifyCancelled(JsonRpcPeer& peer, qint64 requestId, const char* reason)
{
    peer.notify("notifications/cancelled", Json::Object{{"requestId", requestId}, {"reason", reason}});
}

} // namespace

McpServer::McpServer(QString name, workspace::McpServerSpec spec, OpenPeer openPeer, Clock& clock)
    : m_name(std::move(name)), m_spec(std::move(spec)), m_openPeer(std::move(openPeer)), m_clock(clock)
{}

McpServer::~McpServer()
{
    dropPeer();
}

void McpServer::whenListed(QObject* context, std::function<void()> listed)
{
    if (!m_hasTimedOut)
        return whenReady(context, std::move(listed));
    whenReady(this, [] {});
    listed();
}

void McpServer::whenReady(QObject* context, std::function<void()> ready)
{
    if (m_state == State::Ready && m_handshakeIsVoid && m_runningCalls == 0) {
        m_state = State::Down;
        m_expectedEra.reset();
        dropPeer();
    }
    if (m_state == State::Ready && m_toolsAreStale)
        listTools(State::Relisting);
    if (m_state == State::Ready || (m_state == State::Relisting && m_hasTimedOut))
        return ready();
    m_waiters.push_back({context, std::move(ready)});
    if (!m_patience.isActive())
        beginWaiting();
    if (m_state == State::Down)
        start();
}

void McpServer::beginWaiting()
{
    const Millis longest = m_spec.isRemote() ? longestRemoteWait : McpHandshake::startUpTime;
    m_patience.start(longest, [this, longest] {
        m_problem = tr("it did not answer within %1 ms").arg(longest.count());
        m_hasTimedOut = true;
        wakeWaiters();
    });
}

void McpServer::start()
{
    const Result<JsonRpcPeer*> peer = m_openPeer();
    if (!peer)
        return goDown(peer.error().message);
    m_peer = *peer;
    m_state = State::ShakingHands;
    m_hasAskedForChanges = false;
    m_handshakeIsVoid = false;
    connect(m_peer, &JsonRpcPeer::lost, this, &McpServer::onPeerLost);
    connect(m_peer, &JsonRpcPeer::notified, this, [this](const QString& method) {
        if (method == QLatin1String(toolsChangedMethod))
            onToolsChanged();
    });
    m_handshake = std::make_unique<McpHandshake>(*m_peer, m_expectedEra, m_clock,
                                                 [this](const Result<McpEra>& era) { onHandshake(era); });
}

void McpServer::onHandshake(const Result<McpEra>& era)
{
    if (!era)
        return goDown(era.error().message);
    m_era = *era;
    listTools(State::Listing);
}

void McpServer::onPeerLost(const QString& reason)
{
    const std::optional<McpEra> era = eraToRetryWith();
    if (!era)
        return goDown(reason);
    m_expectedEra = era;
    dropPeer();
    start();
}

/// Some servers end on a request of the era that is not theirs. Those get one more start, without that request.
std::optional<McpEra> McpServer::eraToRetryWith() const
{
    if (m_expectedEra)
        return std::nullopt;
    if (m_state == State::ShakingHands)
        return McpEra::Legacy;
    const bool modernServerGotInitialize = m_era == McpEra::Modern && m_handshake->hasSentInitialize();
    if (m_state == State::Listing && modernServerGotInitialize)
        return McpEra::Modern;
    return std::nullopt;
}

void McpServer::dropPeer()
{
    m_handshake.reset();
    m_runningCalls = 0;
    if (m_peer)
        m_peer->retire();
    m_peer.clear();
}

void McpServer::onToolsChanged()
{
    // A listing that is under way may have missed the change.
    m_toolsAreStale = true;
    if (m_state == State::Ready)
        listTools(State::Relisting);
}

void McpServer::listTools(State state)
{
    m_state = state;
    m_toolsAreStale = false;
    m_listing = Listing();
    // This comes first, so that no change falls between the listing and the subscription.
    if (m_era == McpEra::Modern && !m_hasAskedForChanges)
        subscribeToChanges();
    requestPage(Json());
}

/// A modern server reports changes only while this request is open.
void McpServer::subscribeToChanges()
{
    m_hasAskedForChanges = true;
    Json wanted;
    wanted.set("toolsListChanged", true);
    Json params;
    params.set("notifications", wanted);
    const auto onEnd = [this](const JsonRpcPeer::Outcome& outcome) {
        // A server that refuses is not asked again. One that ends the subscription is, when it is next needed.
        const bool wasInterrupted = !outcome && (outcome.error().kind == RpcError::Kind::BrokenOff ||
                                                 outcome.error().kind == RpcError::Kind::NotTaken);
        if (!outcome && !wasInterrupted)
            return;
        m_hasAskedForChanges = false;
        m_toolsAreStale = true;
    };
    m_peer->request("subscriptions/listen", withMcpMeta(params, m_era), std::nullopt, onEnd);
}

void McpServer::requestPage(const Json& cursor)
{
    Json params = Json::Object();
    if (!cursor.isNull())
        params.set("cursor", cursor);
    const auto onAnswer = [this](const JsonRpcPeer::Outcome& outcome) {
        if (outcome)
            return onPage(*outcome);
        // The loss of the peer is left to onPeerLost().
        if (outcome.error().kind == RpcError::Kind::Gone)
            return;
        m_handshakeIsVoid |= outcome.error().voidsTheHandshake;
        m_hasTimedOut |= outcome.error().kind == RpcError::Kind::TimedOut;
        onListingFailed(outcome.error().message);
    };
    m_peer->request("tools/list", withMcpMeta(params, m_era), McpHandshake::startUpTime, onAnswer);
}

void McpServer::onPage(const Json& page)
{
    for (const Json& tool : page["tools"].items()) {
        addToListing(tool);
        if (m_listing.tools.size() > maxTools)
            return onListingFailed(tr("it lists more than %1 tools").arg(maxTools));
    }
    if (m_listing.cursors.size() > maxTools)
        return onListingFailed(tr("it lists its tools on more than %1 pages").arg(maxTools));
    // An empty string is a cursor like any other, but some servers mean the end by it, and then give it again.
    const Json& nextCursor = page["nextCursor"];
    if (!nextCursor.isNull() && !m_listing.cursors.contains(nextCursor.text())) {
        m_listing.cursors.insert(nextCursor.text());
        return requestPage(nextCursor);
    }
    m_tools = std::exchange(m_listing.tools, {});
    m_hasTimedOut = false;
    if (const std::optional<qint64> lifetime = page["ttlMs"].toInteger())
        goStaleAfter(std::clamp(Millis(*lifetime), shortestListLifetime, longestListLifetime));
    becomeReady();
}

void McpServer::addToListing(const Json& tool)
{
    // A model's API refuses a request that has one name twice.
    if (m_listing.names.contains(tool["name"].string()))
        return;
    ListedTool listed{tool["name"].string(), titleOfListedTool(tool), tool["description"].string(),
                      foreignSchema(tool["inputSchema"])};
    if (m_spec.isRemote() && m_era == McpEra::Modern) {
        const Result<QList<MirroredArgument>> mirrored = mirroredArgumentsOf(tool["inputSchema"]);
        if (!mirrored) {
            qCWarning(mcpLog).noquote() << m_name << "has a tool that is left out," << listed.name + ':'
                                        << mirrored.error().message;
            return;
        }
        listed.mirrored = *mirrored;
    }
    if (m_spec.isRemote()) {
        listed.title = m_peer->withoutSecrets(listed.title);
        listed.description = m_peer->withoutSecrets(listed.description);
    }
    m_listing.names.insert(listed.name);
    m_listing.tools.append(listed);
}

/// A server that has listed its tools before keeps them, and keeps running: it may be in the middle of a call.
void McpServer::onListingFailed(const QString& problem)
{
    if (m_state != State::Relisting)
        return goDown(problem);
    goStaleAfter(waitAfterFailedListing);
    becomeReady();
}

void McpServer::goStaleAfter(Millis time)
{
    m_staleness.start(time, [this] { m_toolsAreStale = true; });
}

void McpServer::becomeReady()
{
    m_state = State::Ready;
    if (m_spec.isRemote())
        m_listExpiry.start(remoteListLifetime, [this] { onToolsChanged(); });
    wakeWaiters();
}

void McpServer::goDown(const QString& problem)
{
    m_state = State::Down;
    m_problem = problem;
    qCWarning(mcpLog).noquote() << tr("The MCP server \"%1\" is not running: %2.").arg(m_name, problem);
    // If it has never listed a tool, the guess at its era may have been wrong.
    if (m_tools.isEmpty())
        m_expectedEra.reset();
    dropPeer();
    wakeWaiters();
}

void McpServer::wakeWaiters()
{
    // A waiter may hold the last reference to this object.
    const std::shared_ptr<McpServer> keptAlive = shared_from_this();
    m_patience.stop();
    const std::vector<Waiter> waiters = std::exchange(m_waiters, {});
    for (const Waiter& waiter : waiters) {
        if (waiter.context)
            waiter.ready();
    }
}

QList<engine::Tool> McpServer::tools()
{
    QList<engine::Tool> tools;
    for (const ListedTool& listed : std::as_const(m_tools)) {
        const auto run = [self = shared_from_this(), name = listed.name, mirrored = listed.mirrored](
                             const Json& args, const engine::CallContext& context, const engine::Tool::Done& done) {
            const Json params = Json::Object{{"name", name}, {"arguments", args}, {"_meta", metaOfCall(context)}};
            const ToolCall call{params, headersMirroring(mirrored, args), context.owner, done};
            self->whenReady(context.owner, [self, call] { self->callTool(call); });
        };
        const QString name = m_name + "__" + listed.name;
        const QString title = engine::titleFor(name, listed.title, listed.description);
        tools.append({name, title, listed.description, listed.schema, run});
    }
    return tools;
}

void McpServer::callTool(const ToolCall& call)
{
    // An earlier waiter may have started the server again, and then its handshake is not over.
    const bool isRunning = m_state == State::Ready || m_state == State::Relisting;
    if (!isRunning)
        return call.done({.ok = false, .content = QString("The tool's server is not running: %1.").arg(m_problem)});

    JsonRpcPeer* peer = m_peer;
    // The callback needs the id, which is known only once the request has been made.
    const auto id = std::make_shared<qint64>();
    const auto onAnswer = [this, call, peer, id](const JsonRpcPeer::Outcome& outcome) {
        // This object may have gone with its peer.
        if (outcome || outcome.error().kind != RpcError::Kind::Gone) {
            --m_runningCalls;
            m_handshakeIsVoid |= !outcome && outcome.error().voidsTheHandshake;
        }
        if (outcome)
            return onToolResult(call, *outcome);
        if (outcome.error().kind == RpcError::Kind::TimedOut)
            notifyCancelled(*peer, *id, "timeout");
        engine::ToolResult result = resultOfFailedCall(outcome.error());
        result.request = textOfMcpCall(call.params);
        call.done(result);
    };
    ++m_runningCalls;
    *id = peer->request("tools/call", withMcpMeta(call.params, m_era), m_spec.callTimeout(), onAnswer, call.headers);
    connect(call.context, &QObject::destroyed, peer, [this, peer, id] {
        // Once this object is gone, its peer is retired and has no request to forget.
        const bool wasRunning = peer->forget(*id);
        if (!wasRunning)
            return;
        --m_runningCalls;
        notifyCancelled(*peer, *id, "stopped");
    });
}

void McpServer::onToolResult(ToolCall call, const Json& result)
{
    const bool isComplete = result["resultType"].string() != u"input_required";
    if (isComplete) {
        engine::ToolResult given = resultOfMcpCall(result);
        given.request = textOfMcpCall(call.params);
        // A program's variables are often folders, which its results have to name.
        if (!given.ok || m_spec.isRemote())
            given.content = m_peer->withoutSecrets(given.content);
        return call.done(given);
    }
    // With no questions, the server only wants the call again, with the state that it gave us.
    const bool hasQuestions = !result["inputRequests"].members().isEmpty();
    if (hasQuestions || call.repeatsLeft == 0)
        return call.done({.ok = false, .content = "The tool asked for more input, which this client cannot give."});
    call.params.set("requestState", result["requestState"]);
    --call.repeatsLeft;
    callTool(call);
}

} // namespace drawbridge::tools
