#pragma once

#include "lib/protocol/session/session.h"
#include "lib/server/engine/refusal.h"

namespace drawbridge::server {

/// An error in the codes of the session protocol, which the operator API shares.
struct SessionRefusal {
    session::ErrorCode code;
    QString message;

    static SessionRefusal from(const engine::Refusal& refusal);
    static SessionRefusal unavailable(const Error& error) { return {session::ErrorCode::Unavailable, error.message}; }
};

template <class T>
using OrRefusal = Result<T, SessionRefusal>;

} // namespace drawbridge::server
