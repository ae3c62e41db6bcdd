#pragma once

#include "lib/server/tools/jsonrpcpeer.h"

namespace drawbridge::tools {

/// MCP changed how a connection opens in its revision 2026-07-28.
enum class McpEra {
    /// The connection opens with `initialize`.
    Legacy,
    /// There is no `initialize`, and each request names the revision.
    Modern,
};

/// Adds to a request's parameters what that era wants in every request.
Json withMcpMeta(Json params, McpEra era);
/// Empty for the parameters of a legacy request.
QString revisionNamedIn(const Json& params);

constexpr auto toolsChangedMethod = "notifications/tools/list_changed";
constexpr qint64 unsupportedRevisionCode = -32022;

/// Finds out the era of a server that has just started, and opens the connection as that era requires. It probes with
/// `server/discover`, and falls back on `initialize`.
class McpHandshake : public QObject
{
    Q_OBJECT
public:
    using Done = std::function<void(const Result<McpEra>&)>;

    /// npx may have to install the server first.
    static constexpr Millis startUpTime{60'000};

    /// `expected` spares the server the other era's request, as long as it answers that of its own. `done` is called
    /// once, from the event loop, unless the peer is lost or retired first. It may destroy this object.
    McpHandshake(JsonRpcPeer& peer, std::optional<McpEra> expected, Clock& clock, Done done);

    bool hasSentInitialize() const { return m_hasSentInitialize; }

private:
    using AnswerHandler = void (McpHandshake::*)(const JsonRpcPeer::Outcome&);

    void ask(const QString& method, const Json& params, AnswerHandler handler);
    void onProbeAnswer(const JsonRpcPeer::Outcome& outcome);
    void initialize();
    void onInitializeAnswer(const JsonRpcPeer::Outcome& outcome);
    void finish(const Result<McpEra>& outcome);

    JsonRpcPeer& m_peer;
    /// Empty once the handshake has finished.
    Done m_done;
    Timer m_probeWait;
    bool m_probeIsOpen = false;
    bool m_hasSentInitialize = false;
    /// Why `initialize` failed, while the probe may still succeed.
    std::optional<Error> m_initializeError;
};

} // namespace drawbridge::tools
