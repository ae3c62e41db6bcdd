#pragma once

#include "lib/server/store/records.h"

#include <QCache>

namespace drawbridge::engine {

/// A copy of the messages of the latest short conversations, which spares their next reply a read of the store.
/// It has all the ended turns of a conversation, or nothing of it.
class ShortHistories
{
public:
    using Messages = QList<store::MessageRecord>;

    /// For a new conversation.
    void begin(const QString& conversationId);
    /// `turn` must be exactly what the store gets of a turn that has ended.
    void add(const QString& conversationId, const Messages& turn);
    /// For when the store's messages change in any other way.
    void forget(const QString& conversationId);

    std::optional<Messages> find(const QString& conversationId) const;

private:
    static constexpr qsizetype maxBytesInAll = 16 << 20;

    void keep(const QString& conversationId, const Messages& messages);

    QCache<QString, Messages> m_histories{maxBytesInAll};
};

} // namespace drawbridge::engine
