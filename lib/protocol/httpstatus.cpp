#include "lib/protocol/httpstatus.h"

#include "lib/protocol/widget/serverframes.h"

#include <QHash>

namespace drawbridge {

int httpStatusOf(const QString& errorCode)
{
    static const QHash<QString, int> statuses{
        {"bad_request", 400}, {"unauthorized", 401}, {"forbidden", 403},       {"widget_off", 403},
        {"not_found", 404},   {"no_agent", 404},     {"already_decided", 409}, {"expired", 410},
        {"declined", 422},    {"busy", 429},         {"rate_limited", 429},    {widget::LimitReached::type, 429},
        {"agent_error", 502}, {"unavailable", 503}};
    return statuses.value(errorCode, 500);
}

} // namespace drawbridge
