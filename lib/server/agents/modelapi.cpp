#include "lib/server/agents/modelapi.h"

#include <QCoreApplication>

namespace drawbridge::agents {

QUrl endpoint(const QString& base, const QString& path)
{
    QUrl url = QUrl(base).adjusted(QUrl::RemoveFragment);
    QString basePath = url.path(QUrl::FullyEncoded);
    while (basePath.endsWith('/'))
        basePath.chop(1);
    url.setPath(basePath + path, QUrl::TolerantMode);
    return url;
}

Json parseArguments(const QString& text)
{
    if (text.trimmed().isEmpty())
        return Json::Object();
    const Result<Json> args = Json::parse(text.toUtf8());
    return args ? *args : Json(text);
}

Result<ModelApi::Progress> readEventWithoutJson(const transport::SseEvent& event, const Error& parsing)
{
    if (event.type == "error")
        return Error{QString::fromUtf8(event.data)};
    if (event.type == "ping" || event.data.trimmed().isEmpty())
        return ModelApi::Progress::Open;
    return parsing;
}

engine::Reply::Completion failureNamed(const QString& reason)
{
    constexpr qsizetype longestReason = 80;
    const QString sentence = QCoreApplication::translate("Agents", "The model stopped with %1.");
    return {engine::Ending::Failed, sentence.arg(reason.left(longestReason))};
}

qint64 tokenCountIn(const Json& value)
{
    return TokenUsage::plausible(value.toInteger().value_or(0));
}

void setFields(Json& object, const Json& fields)
{
    // Json::set() searches the object each time, which is too slow for a model that sends very many fields.
    QSet<QString> keys;
    for (const Json::Member& field : fields.members())
        keys.insert(field.key);
    Json::Object kept = object.members();
    kept.removeIf([&keys](const Json::Member& member) { return keys.contains(member.key); });
    object = kept + fields.members();
}

} // namespace drawbridge::agents
