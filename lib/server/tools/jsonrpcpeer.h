#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/json/json.h"
#include "lib/base/transport/headers.h"
#include "lib/model/workspace/mcplaunch.h"

#include <QObject>

namespace drawbridge::tools {

/// Why a request has no result.
struct RpcError {
    enum class Kind {
        /// The peer answered with an error, which has a code and may have data.
        Answered,
        TimedOut,
        /// It is certain that the peer did nothing about the request.
        NotTaken,
        /// The request may have arrived, and its answer did not. The peer is still there.
        BrokenOff,
        /// The peer was lost first.
        Gone,
    };

    Kind kind;
    QString message;
    qint64 code = 0;
    Json data;
    /// What was agreed when the connection opened holds no more, as after an upgrade of the peer.
    bool voidsTheHandshake = false;
};

/// The other end of a JSON-RPC 2.0 connection. This class pairs requests with their answers, and a subclass carries
/// the messages.
class JsonRpcPeer : public QObject
{
    Q_OBJECT
public:
    using Outcome = Result<Json, RpcError>;
    using Done = std::function<void(const Outcome&)>;

    /// Gives the request's id. `done` is called once, from the event loop, unless the request is forgotten.
    /// `headers` go with it where the transport has any.
    qint64 request(const QString& method, const Json& params, std::optional<Millis> timeout, Done done,
                   const transport::Headers& headers = {});
    /// False when the request had already ended.
    bool forget(qint64 id);
    void notify(const QString& method, const Json& params = {});
    /// Forgets every request and ends the connection. No signal follows, and this object deletes itself in the end.
    void retire();
    /// A peer that complains may quote the secrets that it was given.
    QString withoutSecrets(const QString& complaint) const { return m_secrets.hideIn(complaint); }

signals:
    void notified(const QString& method);
    /// Comes before the open requests fail, so their owner may be gone by the time that they do.
    void lost(const QString& reason);

protected:
    JsonRpcPeer(workspace::ExpandedValues secrets, Clock& clock, QObject* parent);

    virtual void transmit(const Json& message, const transport::Headers& headers) = 0;
    /// Nobody waits for that request any more.
    virtual void abandon(qint64 /*id*/) {}
    /// Ends the connection, and deletes this object once it has ended.
    virtual void shutDown() = 0;

    void receive(const Json& message);
    /// Does nothing for a request that has ended.
    void finishRequest(qint64 id, const Outcome& outcome);
    void reportLoss(const QString& reason);
    const workspace::ExpandedValues& secrets() const { return m_secrets; }

private:
    struct OpenRequest {
        Done done;
        std::unique_ptr<Timer> deadline;
    };

    void send(Json message, const transport::Headers& headers = {});
    void receiveAnswer(const Json& answer);
    void answerRequest(const Json& id, const QString& method);

    workspace::ExpandedValues m_secrets;
    Clock& m_clock;
    std::map<qint64, OpenRequest> m_openRequests;
    qint64 m_lastId = 0;
};

} // namespace drawbridge::tools
