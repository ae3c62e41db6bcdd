#pragma once

#include "lib/client/conformance/outline.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/entries/entry.h"

#include <QHash>
#include <map>

namespace drawbridge::trace {
class Recording;
}

namespace drawbridge::conformance {

/// A recording, taken apart into what its clients did and what they got.
struct Script {
    struct RecordedConnection {
        Protocol protocol = Protocol::Widget;
        trace::Opening opening;
        Outline outline{protocol};
        /// Whether the client sent a message or a subscription.
        bool usedSession = false;
        /// Every bridge request by its slot, and whether the client answered it in time.
        QHash<QString, bool> requests;
        /// The server did not accept its credentials, so it is not given good ones now.
        bool wasRefused = false;
        /// It ended with every request answered, so nothing more was to come.
        bool isWhole = false;
        /// The server closed it with 1008. Any other close is for a reason outside the conversation.
        bool wasThrownOut = false;
    };

    /// One thing that a client did: it opened its connection, sent a frame, or closed it.
    struct Step {
        trace::ConnectionId connection = 0;
        trace::EntryKind kind = trace::EntryKind::Frame;
        /// What the server had said by then.
        Outline::Position after;
        QByteArray data;
        bool binary = false;
        /// For a bridge reply: the slot of its request.
        QString slot;
        int closeCode = 0;
    };

    /// Where a server first gave an id.
    struct Source {
        trace::ConnectionId connection = 0;
        Outline::Spot spot;
        QString field;
        qsizetype stepsBefore = 0;
    };

    /// Only those that speak one of the two protocols, from their beginning. A request to /v2/chat is a connection
    /// whose one frame is a chat or a subscribe, and a request to terminate is a stop on its session's stream.
    std::map<trace::ConnectionId, RecordedConnection> connections;
    /// In the order of the recording, with no approval frame. Each connection has an Open and a Close.
    QList<Step> steps;
    /// By id, for each that a client sent back.
    QHash<QString, Source> sources;

    /// The fields in which a client sends ids back.
    static const QStringList& idFields(Protocol protocol);
    static Result<Script> read(trace::Recording& recording, const widget::Dialect& dialect);
};

} // namespace drawbridge::conformance
