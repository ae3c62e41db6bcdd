#include "lib/server/endpoints/sessionrefusal.h"

namespace drawbridge::server {
namespace {

session::ErrorCode sessionCodeFor(engine::Refusal::Reason reason)
{
    switch (reason) {
    case engine::Refusal::Reason::InvalidDecision:
        return session::ErrorCode::BadRequest;
    case engine::Refusal::Reason::NotAllowed:
        return session::ErrorCode::Forbidden;
    case engine::Refusal::Reason::NoSuchRequest:
        return session::ErrorCode::NotFound;
    case engine::Refusal::Reason::AlreadyEnded:
        return session::ErrorCode::AlreadyDecided;
    case engine::Refusal::Reason::StoreFailure:
        return session::ErrorCode::Unavailable;
    }
    Q_UNREACHABLE();
}

} // namespace

SessionRefusal SessionRefusal::from(const engine::Refusal& refusal)
{
    return {sessionCodeFor(refusal.reason), refusal.message};
}

} // namespace drawbridge::server
