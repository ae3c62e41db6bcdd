#include "lib/client/conformance/rawframes.h"

#include "lib/protocol/frametype.h"

namespace drawbridge::conformance {

QString typeOf(const Json& frame)
{
    return frame["type"].string();
}

QString blockTypeOf(const Json& frame)
{
    return typeOf(frame["content_block"]);
}

bool isBridgeRequest(const Json& frame)
{
    return isBridgeRequest(frameTypeOf(frame, Side::Server));
}

bool endsWidgetAnswer(const Json& frame)
{
    const FrameType type = frameTypeOf(frame, Side::Server);
    return endsWidgetTurn(type) || classOf(type) == FrameClass::TickAnswer;
}

} // namespace drawbridge::conformance
