#include "lib/server/tools/jsonrpcpeer.h"

#include <utility>

namespace drawbridge::tools {

JsonRpcPeer::JsonRpcPeer(workspace::ExpandedValues secrets, Clock& clock, QObject* parent)
    : QObject(parent), m_secrets(std::move(secrets)), m_clock(clock)
{}

qint64 JsonRpcPeer::request(const QString& method, const Json& params, std::optional<Millis> timeout, Done done,
                            const transport::Headers& headers)
{
    const qint64 id = ++m_lastId;
    auto deadline = std::make_unique<Timer>(m_clock);
    if (timeout) {
        deadline->start(*timeout, [this, id, waited = timeout->count()] {
            abandon(id);
            finishRequest(id, RpcError{RpcError::Kind::TimedOut, tr("it did not answer within %1 ms").arg(waited)});
        });
    }
    m_openRequests[id] = {std::move(done), std::move(deadline)};
    send(Json::Object{{"id", id}, {"method", method}, {"params", params}}, headers);
    return id;
}

bool JsonRpcPeer::forget(qint64 id)
{
    abandon(id);
    return m_openRequests.erase(id) > 0;
}

void JsonRpcPeer::notify(const QString& method, const Json& params)
{
    Json message;
    message.set("method", method);
    if (!params.isNull())
        message.set("params", params);
    send(message);
}

void JsonRpcPeer::retire()
{
    m_openRequests.clear();
    disconnect();
    shutDown();
}

void JsonRpcPeer::send(Json message, const transport::Headers& headers)
{
    message.set("jsonrpc", "2.0");
    transmit(message, headers);
}

void JsonRpcPeer::receive(const Json& message)
{
    const Json& id = message["id"];
    const QString& method = message["method"].string();
    if (method.isEmpty())
        receiveAnswer(message);
    else if (id.isNull())
        emit notified(method);
    else
        answerRequest(id, method);
}

void JsonRpcPeer::receiveAnswer(const Json& answer)
{
    const std::optional<qint64> id = answer["id"].toInteger();
    if (!id)
        return;
    const Json& error = answer["error"];
    if (error.isNull())
        return finishRequest(*id, answer["result"]);
    const QString message = withoutSecrets(error["message"].string());
    const qint64 code = error["code"].toInteger().value_or(0);
    finishRequest(*id, RpcError{RpcError::Kind::Answered, message, code, error["data"]});
}

/// We announce no capability, so a ping is the only request that a peer may expect us to know.
void JsonRpcPeer::answerRequest(const Json& id, const QString& method)
{
    constexpr int methodNotFound = -32601;
    Json answer;
    answer.set("id", id);
    if (method == u"ping")
        answer.set("result", Json::Object());
    else
        answer.set("error", Json::Object{{"code", methodNotFound}, {"message", "Method not found"}});
    send(answer);
}

void JsonRpcPeer::finishRequest(qint64 id, const Outcome& outcome)
{
    // It is taken out first, because its callback may make or forget other requests.
    const auto finished = m_openRequests.extract(id);
    if (finished)
        finished.mapped().done(outcome);
}

void JsonRpcPeer::reportLoss(const QString& reason)
{
    // They are taken out first, because whoever hears of the loss retires this peer, which would forget them.
    const std::map<qint64, OpenRequest> unanswered = std::exchange(m_openRequests, {});
    const QString safeReason = withoutSecrets(reason);
    emit lost(safeReason);
    for (const auto& entry : unanswered)
        entry.second.done(RpcError{RpcError::Kind::Gone, safeReason});
}

} // namespace drawbridge::tools
