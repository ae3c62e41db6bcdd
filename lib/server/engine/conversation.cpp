#include "lib/server/engine/conversation.h"

#include "lib/server/engine/turn.h"

namespace drawbridge::engine {

void Conversation::wake()
{
    if (isBusy())
        turns.front()->wake();
}

void Conversation::stop()
{
    if (isBusy())
        turns.front()->finish(Ending::Stopped);
}

} // namespace drawbridge::engine
