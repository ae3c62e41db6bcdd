#include "lib/protocol/approval.h"

namespace drawbridge {

Mismatch Decision::validate() const
{
    if (kind == DecisionKind::Edit && !args.isObject())
        return codec::within("args", codec::wrongType(args, Json::Type::Object));
    if (kind == DecisionKind::Respond && message.value_or(QString()).trimmed().isEmpty())
        return codec::missing("message");
    return {};
}

} // namespace drawbridge
