#pragma once

#include "lib/client/simulator/settings.h"

namespace drawbridge::client {

class Client;

/// Messages that any server of the protocol should answer with an error.
struct Provocation {
    /// The error that is expected.
    QString code;
    QString label;
    /// Empty while the conversation lacks what it takes.
    QList<Outgoing> messages;
};

QList<Provocation> provocationsFor(Client& client);

} // namespace drawbridge::client
