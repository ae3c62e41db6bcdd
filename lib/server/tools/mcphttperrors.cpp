#include "lib/server/tools/mcphttperrors.h"

#include "lib/server/tools/mcphandshake.h"

// These words reach the agent and the log, so they are not translated.

namespace drawbridge::tools {
namespace {

QString adviceFor(int status)
{
    if (status == 401 || status == 403)
        return "it wants a key under headers, or another one";
    if (status == 404 || status == 405)
        return "is url its Streamable HTTP address? The old SSE transport is not spoken";
    if (status >= 300 && status < 400)
        return "a redirect is not followed, so write the final address as url";
    return {};
}

RpcError errorOfRefusal(const http::Answer& answer, const workspace::ExpandedValues& secrets)
{
    // From a status of 500 on, the call may have been under way.
    const RpcError::Kind kind = answer.status < 500 ? RpcError::Kind::Answered : RpcError::Kind::BrokenOff;
    const Result<Json> body = Json::parse(answer.body);
    const Json error = body ? (*body)["error"] : Json();
    const std::optional<qint64> code = error["code"].toInteger();

    QString ownWords = code ? error["message"].string() : QString::fromUtf8(answer.body);
    const bool isAWebPage = ownWords.trimmed().startsWith('<');
    constexpr qsizetype mostQuoted = 400;
    ownWords = isAWebPage ? QString() : secrets.hideIn(ownWords).simplified().left(mostQuoted);

    QString message = QString("it answered HTTP %1").arg(answer.status);
    if (!ownWords.isEmpty())
        message += ": " + ownWords;
    if (const QString advice = adviceFor(answer.status); !advice.isEmpty())
        message += " (" + advice + ')';
    const bool refusesRevision = code == unsupportedRevisionCode || answer.body.toLower().contains("protocol version");
    return {kind, message, code.value_or(0), error["data"], refusesRevision || saysSessionIsGone(answer)};
}

} // namespace

bool saysSessionIsGone(const http::Answer& answer)
{
    if (answer.status == 404 || answer.status == 410)
        return true;
    // The protocol says 404. Many servers that follow an SDK's example say 400, and some say 401.
    const QByteArray words = answer.body.toLower();
    return (answer.status == 400 || answer.status == 401) &&
           (words.contains("session") || words.contains("not initialized"));
}

RpcError errorOfEnding(const JsonRpcExchange::Ending& ending, const workspace::ExpandedValues& secrets)
{
    if (const std::optional<http::Failure>& failure = ending.failure) {
        const RpcError::Kind kind = failure->mayHaveArrived ? RpcError::Kind::BrokenOff : RpcError::Kind::NotTaken;
        return {kind, secrets.hideIn(failure->message)};
    }
    if (ending.answer.isSuccess())
        return {RpcError::Kind::BrokenOff, "its answer ended without a JSON-RPC result"};
    return errorOfRefusal(ending.answer, secrets);
}

} // namespace drawbridge::tools
