#pragma once

#include "lib/server/store/queries.h"

namespace drawbridge::engine {

/// The turns of a conversation before the running one. They are in the store, and may be long.
class EarlierTurns
{
public:
    using Reader = std::function<Result<QList<store::MessageRecord>>(const store::HistoryBudget&)>;
    /// More text than this takes long enough to read and encode that other conversations would notice.
    static constexpr qint64 shortBytes = 12 * 1024;

    EarlierTurns() = default;
    /// `copy` is all their messages, if those are short and in memory too.
    EarlierTurns(store::Store& store, QString conversationId, QString runningTurnId,
                 std::optional<QList<store::MessageRecord>> copy);

    /// Whether they can be read on the wire thread.
    bool areShort() const;
    /// For the wire thread.
    Reader reader() const;
    /// Runs `work` on a thread beside the wire, so it must own what it uses. Then calls `done` on this thread, unless
    /// `context` has been destroyed.
    void readAside(std::function<void(const Reader&)> work, QObject* context, std::function<void()> done) const;

private:
    store::Store* m_store = nullptr;
    QString m_conversationId;
    QString m_runningTurnId;
    std::optional<QList<store::MessageRecord>> m_copy;
};

} // namespace drawbridge::engine
