#pragma once

#include "lib/server/agents/modelapi.h"

namespace drawbridge::agents {

/// Many local models begin their text with <think>…</think>. This turns that into reasoning, wherever the stream is
/// cut. Once the answer has begun, the tags are text like any other.
class ThinkSplitter
{
public:
    /// Takes the reply's next text, and adds to `pieces` whatever is now known to be reasoning or answer.
    void add(const QByteArray& text, ModelApi::Pieces& pieces);
    /// At the reply's end. Adds what was held back because it might have become a tag.
    void finish(ModelApi::Pieces& pieces);

private:
    enum class Phase { BeforeAnswer, Thinking, Answering };

    // Each takes what it can from m_held, and moves on to another phase if that shows where its own ends.
    void readBeforeAnswer();
    void readThought(ModelApi::Pieces& pieces);

    Phase m_phase = Phase::BeforeAnswer;
    bool m_hasThought = false;
    /// It belongs to the answer only if the reply has no thought.
    QByteArray m_leadingSpace;
    /// Text that is not yet known to be a tag, reasoning or answer.
    QByteArray m_held;
};

} // namespace drawbridge::agents
