#pragma once

#include <QString>

namespace drawbridge::engine {

/// Why a decision does not count. Each endpoint translates the reason into its own error codes.
struct Refusal {
    enum class Reason { InvalidDecision, NotAllowed, NoSuchRequest, AlreadyEnded, StoreFailure };

    Reason reason;
    QString message;
};

} // namespace drawbridge::engine
