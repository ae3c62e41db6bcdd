#include "lib/server/tools/mcphandshake.h"

#include <QCoreApplication>
#include <QPointer>
#include <utility>

namespace drawbridge::tools {
namespace {

constexpr auto modernRevision = "2026-07-28";
constexpr auto revisionKey = "io.modelcontextprotocol/protocolVersion";
constexpr std::array legacyRevisions{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
/// A legacy server may never answer the probe, so after this long it is sent `initialize` as well.
constexpr Millis waitBeforeInitialize{1500};
/// A modern server that was slow to start gets both requests at once, and may refuse `initialize` first.
constexpr Millis waitAfterFailedInitialize{10'000};

Json clientInfo()
{
    return Json::Object{{"name", "drawbridge"}, {"version", QCoreApplication::applicationVersion()}};
}

/// Only a modern server gives this error, and it lists the revisions that it does speak.
bool refusesRevision(const JsonRpcPeer::Outcome& outcome)
{
    return !outcome && outcome.error().code == unsupportedRevisionCode;
}

Json revisionsOfferedIn(const JsonRpcPeer::Outcome& outcome)
{
    if (outcome)
        return (*outcome)["supportedVersions"];
    return refusesRevision(outcome) ? outcome.error().data["supported"] : Json();
}

bool offersModernRevision(const JsonRpcPeer::Outcome& outcome)
{
    return revisionsOfferedIn(outcome).items().contains(Json(modernRevision));
}

Error speaksOnly(const QString& revisions)
{
    return {McpHandshake::tr("it speaks only the revisions %1").arg(revisions)};
}

} // namespace

Json withMcpMeta(Json params, McpEra era)
{
    if (era == McpEra::Legacy)
        return params;
    Json meta = params["_meta"];
    meta.set(revisionKey, modernRevision);
    meta.set("io.modelcontextprotocol/clientCapabilities", Json::Object());
    meta.set("io.modelcontextprotocol/clientInfo", clientInfo());
    params.set("_meta", meta);
    return params;
}

QString revisionNamedIn(const Json& params)
{
    return params["_meta"][revisionKey].string();
}

McpHandshake::McpHandshake(JsonRpcPeer& peer, std::optional<McpEra> expected, Clock& clock, Done done)
    : m_peer(peer), m_done(std::move(done)), m_probeWait(clock)
{
    if (expected == McpEra::Legacy) {
        initialize();
        return;
    }
    m_probeIsOpen = true;
    ask("server/discover", withMcpMeta(Json::Object(), McpEra::Modern), &McpHandshake::onProbeAnswer);
    if (!expected)
        m_probeWait.start(waitBeforeInitialize, [this] { initialize(); });
}

void McpHandshake::ask(const QString& method, const Json& params, AnswerHandler handler)
{
    const QPointer<McpHandshake> self(this);
    m_peer.request(method, params, startUpTime, [self, handler](const JsonRpcPeer::Outcome& outcome) {
        const bool isUnderWay = self && self->m_done;
        const bool peerIsGone = !outcome && outcome.error().kind == RpcError::Kind::Gone;
        if (isUnderWay && !peerIsGone)
            std::invoke(handler, self.data(), outcome);
    });
}

void McpHandshake::onProbeAnswer(const JsonRpcPeer::Outcome& outcome)
{
    m_probeIsOpen = false;
    m_probeWait.stop();
    if (offersModernRevision(outcome))
        finish(McpEra::Modern);
    else if (refusesRevision(outcome))
        finish(speaksOnly(revisionsOfferedIn(outcome).text()));
    else if (m_initializeError)
        finish(*m_initializeError);
    else if (!m_hasSentInitialize)
        initialize();
}

void McpHandshake::initialize()
{
    m_hasSentInitialize = true;
    const Json params = Json::Object{
        {"protocolVersion", legacyRevisions[0]}, {"capabilities", Json::Object()}, {"clientInfo", clientInfo()}};
    ask("initialize", params, &McpHandshake::onInitializeAnswer);
}

void McpHandshake::onInitializeAnswer(const JsonRpcPeer::Outcome& outcome)
{
    if (outcome) {
        const QString& revision = (*outcome)["protocolVersion"].string();
        if (std::ranges::find(legacyRevisions, revision) == legacyRevisions.end())
            return finish(speaksOnly(revision));
        m_peer.notify("notifications/initialized");
        return finish(McpEra::Legacy);
    }
    if (offersModernRevision(outcome))
        return finish(McpEra::Modern);
    const Error error{outcome.error().message};
    if (!m_probeIsOpen)
        return finish(error);
    m_initializeError = error;
    m_probeWait.start(waitAfterFailedInitialize, [this, error] { finish(error); });
}

void McpHandshake::finish(const Result<McpEra>& outcome)
{
    m_probeWait.stop();
    const Done done = std::exchange(m_done, nullptr);
    done(outcome);
}

} // namespace drawbridge::tools
