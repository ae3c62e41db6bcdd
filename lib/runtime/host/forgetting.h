#pragma once

// Erasing a conversation from a data folder, whether or not a server is using it.

#include "lib/base/core/result.h"

#include <QMap>
#include <QStringList>
#include <chrono>

class QObject;

namespace drawbridge::engine {
class Engine;
}

namespace drawbridge::host {

struct Forgotten {
    bool wasStored = false;
    /// Records that keep who decided what and when, and have lost their arguments, message and visitor.
    int auditRecords = 0;
    qint64 recordedFrames = 0;
};

/// Blocks until it is done. A running server is first asked to let go of the conversation, and nothing is erased
/// unless it answers within `patience`.
Result<Forgotten> forgetConversation(const QString& dataFolder, const QString& conversationId,
                                     std::chrono::milliseconds patience = std::chrono::seconds(30));

/// The ids of the conversations of each customer with this `sub`, by the customer's issuer.
Result<QMap<QString, QStringList>> conversationsOfCustomer(const QString& dataFolder, const QString& subject);
/// As forgetConversation(), for several of this folder's own server.
Result<Forgotten> forgetConversations(const QString& dataFolder, const QStringList& ids,
                                      std::chrono::milliseconds patience = std::chrono::seconds(30));

/// The server's half: answers such requests until `context` is destroyed.
void serveForgetting(engine::Engine& engine, QObject* context);

} // namespace drawbridge::host
