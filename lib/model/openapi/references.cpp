#include "lib/model/openapi/references.h"

#include <QUrl>

namespace drawbridge::openapi {

Result<Json> References::targetOf(const QString& reference)
{
    if (const auto known = m_targets.constFind(reference); known != m_targets.cend())
        return *known;
    if (!reference.startsWith(u"#/"))
        return Error{tr("%1 is not in this file: bundle the description into one file first").arg(reference)};
    Json target = m_document;
    for (QString step : QUrl::fromPercentEncoding(reference.sliced(2).toUtf8()).split('/')) {
        step.replace("~1", "/").replace("~0", "~");
        bool isIndex = false;
        const int index = step.toInt(&isIndex);
        target = target.isArray() && isIndex ? target.items().value(index) : Json(target[step]);
    }
    if (target.isNull())
        return Error{tr("%1 names nothing in this file").arg(reference)};
    m_targets.insert(reference, target);
    return target;
}

Result<Json> References::resolved(Json value)
{
    constexpr int longestChain = 32;
    for (int followed = 0; value["$ref"].isString(); ++followed) {
        if (followed == longestChain)
            return Error{tr("%1 leads only to further references").arg(value["$ref"].string())};
        Result<Json> target = targetOf(value["$ref"].string());
        if (!target)
            return target;
        for (const Json::Member& beside : value.members()) {
            if (beside.key != u"$ref")
                target->set(beside.key, beside.value);
        }
        value = *target;
    }
    return value;
}

} // namespace drawbridge::openapi
