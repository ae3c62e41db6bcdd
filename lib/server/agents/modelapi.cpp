#include "lib/server/agents/modelapi.h"

namespace drawbridge::agents {

QUrl endpoint(QString base, const QString& path)
{
    while (base.endsWith('/'))
        base.chop(1);
    return {base + path};
}

Json parseArguments(const QString& text)
{
    if (text.trimmed().isEmpty())
        return Json::Object();
    const Result<Json> args = Json::parse(text.toUtf8());
    return args ? *args : Json(text);
}

QString errorMessageIn(const Json& body)
{
    const Json& error = body["error"].isNull() ? body : body["error"];
    return error.isString() ? error.string() : error["message"].string();
}

} // namespace drawbridge::agents
