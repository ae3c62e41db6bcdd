#include "lib/server/endpoints/metricsroute.h"

#include "lib/server/endpoints/endpoints.h"
#include "lib/server/endpoints/httpcall.h"
#include "lib/server/endpoints/revocation.h"
#include "lib/server/engine/engine.h"

namespace drawbridge::server {
namespace {

OrRefusal<void> checkMayReadMetrics(const HttpCall& call, const Tokens& tokens, engine::Engine& engine)
{
    const QString advice = Endpoints::tr("Send the header Authorization: Bearer, with a token from 'drawbridge token "
                                         "--role metrics'.");
    const std::optional<QString> token = bearerTokenIn(call.header("Authorization"));
    if (!token)
        return SessionRefusal{session::ErrorCode::Unauthorized, advice};
    const Result<Claims> claims = tokens.verify(*token, engine.services().realClock.utc());
    if (!claims)
        return SessionRefusal{session::ErrorCode::Unauthorized, claims.error().message};
    if (!claims->readsMetrics)
        return SessionRefusal{session::ErrorCode::Forbidden, advice};
    return checkNotRevoked(*claims, engine.store());
}

} // namespace

void answerMetricsRequest(HttpCall* call, const Tokens& tokens, engine::Engine& engine, const MetricsSource& source)
{
    if (!call->expectMethod({"GET"}))
        return;
    if (const OrRefusal<void> allowed = checkMayReadMetrics(*call, tokens, engine); !allowed)
        return call->refuse(nameOf(allowed.error().code), allowed.error().message);
    call->beginStream("text/plain; version=0.0.4; charset=utf-8");
    call->exchange().write(source());
    call->endStream();
}

} // namespace drawbridge::server
