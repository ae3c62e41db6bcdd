#pragma once

#include "lib/base/core/result.h"

#include <QStringList>

namespace drawbridge::trace {

/// Which conversation to erase.
struct ConversationName {
    /// As the frames carry it.
    QString id;
    /// The host and port of its server; empty for any.
    QString server;
};

/// Overwrites the conversation's frames, and what its connections told of the visitor, also in a recording that is
/// being written. Times and counts stay. Gives the number of frames overwritten.
Result<qint64> eraseConversation(const QString& path, const ConversationName& conversation);
/// The same for many, in the time that one takes. `server` is as in ConversationName. `visitors` are widgets' session
/// ids: their messages that name no conversation go too, as a refused one belongs to none. It fails, and may be called
/// again, when its thread is asked to stop.
Result<qint64> eraseConversations(const QString& path, const QStringList& ids, const QString& server = {},
                                  const QStringList& visitors = {});

} // namespace drawbridge::trace
