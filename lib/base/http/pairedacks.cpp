#include "lib/base/http/pairedacks.h"

#include "lib/base/core/systemsockets.h"

namespace drawbridge::http {

void PairedAcks::noteRead(qintptr socket)
{
    // Any sooner, the server would still expect each acknowledgement at once, and send a token twice.
    constexpr unsigned readsBetweenAskings = 32;
    constexpr unsigned readsOfTheTrial = 4;
    ++m_reads;
    if (m_reads == readsBetweenAskings + readsOfTheTrial)
        m_firstPairsFailed = !system::acknowledgesInPairs(socket);
    if (m_reads % readsBetweenAskings == 0 && !m_firstPairsFailed)
        system::askForPairedAcks(socket);
}

} // namespace drawbridge::http
