#include "lib/server/engine/conversation.h"

#include "lib/server/engine/turn.h"

namespace drawbridge::engine {

void Conversation::wake()
{
    if (isBusy())
        turns.front()->wake();
}

void Conversation::stop(const StopCause& cause)
{
    if (isBusy())
        turns.front()->stop(cause);
}

} // namespace drawbridge::engine
