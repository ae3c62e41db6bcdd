#include "tools/sensitivevalues.h"

namespace drawbridge::tools {

Json SensitiveValues::withheldFrom(Json reply)
{
    for (const char* key : {"elements", "added", "removed", "results"}) {
        Json::Array items = reply[key].items();
        for (Json& item : items) {
            const bool sensitive = item["sensitive"].toBool() || item["type"].string() == u"password";
            if (sensitive && item["id"].isString())
                m_targets.insert(item["id"].string());
            if (sensitive || m_targets.contains(item["target"].string()))
                item.remove("value");
        }
        if (!items.isEmpty())
            reply.set(key, items);
    }
    return reply;
}

} // namespace drawbridge::tools
