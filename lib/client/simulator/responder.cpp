#include "lib/client/simulator/responder.h"

#include "lib/model/page/batch.h"
#include "lib/model/page/bridge.h"

namespace drawbridge::client {

void answerAtOnce(page::Page& page, const BridgeCall& call)
{
    if (call.request["type"].string() != widget::PageDo::type)
        return call.reply(*page::answer(page, call.request));
    page::Batch batch(page, call.request);
    while (!batch.atEnd()) {
        const int step = int(batch.results().size());
        const page::Node* node = batch.resolve(batch.steps().at(step).target);
        call.beginStep(step, node ? node->id : QString());
        batch.applyNext();
    }
    call.reply(batch.finish());
}

} // namespace drawbridge::client
