#pragma once

#include "lib/base/core/backoff.h"
#include "lib/server/tools/jsonrpcexchange.h"
#include "lib/server/tools/jsonrpcpeer.h"

namespace drawbridge::tools {

/// An MCP server behind Streamable HTTP, in either era. Each message is a POST of its own, and a `tools/call` is never
/// sent twice. When a legacy server has forgotten our session, this opens another, and its owner need not know.
class McpHttpPeer : public JsonRpcPeer
{
    Q_OBJECT
public:
    McpHttpPeer(const workspace::McpLaunch& launch, Clock& clock, QObject* parent);

private:
    using Ending = JsonRpcExchange::Ending;

    /// A message on its way, until it has its answer.
    struct Delivery {
        Json message;
        transport::Headers headers;
        /// The session that it was sent in.
        QByteArray session;
        bool isInASecondSession = false;
        bool isAnswered = false;
        /// Empty while it waits for a session.
        std::unique_ptr<JsonRpcExchange> exchange;
        std::unique_ptr<Timer> timer;
    };

    void transmit(const Json& message, const transport::Headers& headers) override;
    void abandon(qint64 id) override;
    /// Tells a legacy server that its session may go.
    void shutDown() override;

    http::Request requestTo(const QByteArray& method) const;
    http::Request postOf(const Json& message) const;
    void deliver(qint64 number);
    void checkSessionThenPost(qint64 number);
    void post(qint64 number);
    void await(qint64 number, const http::Request& request, std::function<void(const Ending&)> ended);
    void onPostEnded(qint64 number, const Ending& ending);
    void resumeLater(qint64 number, const QByteArray& lastEventId);
    void endDelivery(qint64 number, const RpcError& unlessAnswered);
    bool followsToSameEndpoint(const http::Answer& answer);

    void waitForNewSession(qint64 number);
    void renewSession();
    QList<qint64> waitingDeliveries() const;
    void onSessionOpen();
    void reportMissedChanges();
    void listen();

    QUrl m_url;
    transport::Headers m_headers;
    QString m_caFile;
    Clock& m_clock;

    /// By a number that rises, so in the order that they were made.
    std::map<qint64, Delivery> m_deliveries;
    qint64 m_lastDelivery = 0;
    bool m_wasRedirected = false;

    // The rest is for the legacy era.
    Json m_initializeParams;
    QByteArray m_revision;
    QByteArray m_session;
    /// Until the server has taken `notifications/initialized`, it would refuse anything else.
    bool m_isOpeningSession = false;
    std::unique_ptr<JsonRpcExchange> m_notifications;
    bool m_hasListenedInThisSession = false;
    bool m_mayHaveMissedChanges = false;
    Timer m_listenAgain;
    BackOff m_listenBackOff{Millis(1000), Millis(60'000)};
};

} // namespace drawbridge::tools
