#pragma once

#include "lib/server/store/records.h"

#include <QObject>

namespace drawbridge::engine {

class Engine;

/// The messages of one turn, and their way into the store.
class TurnMessages
{
public:
    /// `turn` must outlive this.
    TurnMessages(Engine& engine, const store::TurnRecord& turn) : m_engine(engine), m_turn(turn) {}

    /// Without the pieces of a long reply, which only the store has.
    const QList<store::MessageRecord>& all() const { return m_messages; }
    /// Takes up those that the store has, after a restart.
    Result<void> readBack();
    /// The calls that have no result yet.
    QList<ToolCall> openCalls() const;

    /// Gives the new message, to be filled in before the next save().
    store::MessageRecord& add(store::Role role);
    void add(const store::MessageRecord& message) { m_messages.append(message); }
    void attachToFirst(const store::Attachment& file) { m_messages.first().attachments.append(file); }

    /// Queues those that the store does not have yet.
    void save();
    /// Queues the start or the next part of a long reply. `kept` is called when the store has it or has failed, unless
    /// `context` is destroyed first. This must outlive `context`.
    void savePiece(const store::MessageRecord& piece, QObject* context, std::function<void()> kept);
    /// The store is so far behind that the reply should wait, or else its pieces would pile up in memory.
    bool isCongested() const { return m_unkeptPieces >= maxUnkeptPieces; }

    /// For a turn that has ended, in place of saveForGood().
    void drop();
    /// For a turn that has ended and so needs its secrets no more. `secretTargets` are the controls that took them.
    void saveForGood(const QStringList& secretTargets);
    /// The store gets neither more than all() nor anything masked.
    bool areStoredAsTheyAre() const { return !m_hasPieces && !mayHoldSecrets(); }

private:
    static constexpr int maxUnkeptPieces = 4;

    bool mayHoldSecrets() const;

    Engine& m_engine;
    const store::TurnRecord& m_turn;
    int m_unkeptPieces = 0;
    bool m_hasPieces = false;
    QList<store::MessageRecord> m_messages;
    qsizetype m_savedCount = 0;
};

} // namespace drawbridge::engine
