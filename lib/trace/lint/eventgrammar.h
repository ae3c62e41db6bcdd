#pragma once

#include "lib/trace/lint/eventhistory.h"
#include "lib/trace/lint/journal.h"

#include <QCoreApplication>

namespace drawbridge::lint {

/// The grammar of turns and blocks. After a breach it takes the frame's word for where the stream stands.
class EventGrammar
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    explicit EventGrammar(Journal& journal) : m_journal(journal) {}

    const Position& position() const { return m_at; }
    /// Goes on from there, knowing nothing else of the turn.
    void jumpTo(const Position& position);
    void receive(const Frame& frame);

    /// Whether the current turn has had such a block.
    bool hadBlock(BlockKind kind) const { return m_blocks >> static_cast<int>(kind) & 1; }

private:
    void expectTurn(const Frame& frame);
    void expectNoBlock(const Frame& frame);
    void expectOpenBlock(const Frame& frame);
    void blockStart(const Frame& frame);
    void checkBlockOrder(const Frame& frame, BlockKind kind);
    void delta(const Frame& frame);
    void blockStop(const Frame& frame);

    Journal& m_journal;
    Position m_at;
    /// The turn's message_start was seen, so m_blocks has all its blocks.
    bool m_whole = false;
    /// It has a bit for each BlockKind.
    int m_blocks = 0;
};

} // namespace drawbridge::lint
