#pragma once

#include <QFlags>

namespace drawbridge::agents {

/// A way in which one model API wants its requests other than most do. It is learnt from a refusal.
enum class Quirk {
    RefusesCaching = 1 << 0,
    /// An OpenAI-style stream tells its token usage only when it is asked to, and some APIs refuse the question.
    RefusesAskingForUsage = 1 << 1,
    NeedsMaxCompletionTokens = 1 << 2,
    /// Every reply in the history must have a `reasoning_content`.
    NeedsReasoning = 1 << 3,
    RefusesReasoning = 1 << 4,
    NeedsShortCallIds = 1 << 5,
    /// No user's message may follow a tool's result at once.
    NeedsReplyAfterResults = 1 << 6,
    NeedsPlainSchemas = 1 << 7,
};
using Quirks = QFlags<Quirk>;

/// Those about reasoning rule each other out, and the later one holds.
inline Quirks with(Quirks quirks, Quirk added)
{
    if (added == Quirk::NeedsReasoning)
        quirks.setFlag(Quirk::RefusesReasoning, false);
    if (added == Quirk::RefusesReasoning)
        quirks.setFlag(Quirk::NeedsReasoning, false);
    return quirks | added;
}

} // namespace drawbridge::agents
