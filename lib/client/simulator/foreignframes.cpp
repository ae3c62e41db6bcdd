#include "lib/client/simulator/foreignframes.h"

#include "lib/client/simulator/notices.h"

namespace drawbridge::client {
namespace {

/// The first of these members that is a text or a number.
QString firstWords(const Json& object, std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        const Json& value = object[key];
        if (value.isNumber() || !value.string().trimmed().isEmpty())
            return value.text();
    }
    return {};
}

QString quotedJson(const Json& value)
{
    constexpr qsizetype longest = 1000;
    const QString text = value.text();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

/// `Link` is a name and an address, in that order.
template <class Link>
QList<Link> linksIn(const Json& list)
{
    QList<Link> links;
    for (const Json& item : list.items().mid(0, Links::maxEach)) {
        QString url = firstWords(item, {"url", "href", "link", "uri", "route", "path", "to"});
        QString name = firstWords(item, {"title", "label", "name", "text", "caption"});
        if (isWebUrl(QUrl(item.string())))
            url = item.string();
        if (url.isEmpty() && name.isEmpty())
            name = quotedJson(item);
        if (!url.isEmpty() || !name.trimmed().isEmpty())
            links.append({name, url});
    }
    return links;
}

} // namespace

ErrorWords readError(const Json& error)
{
    ErrorWords words;
    const Json& inner = error["error"];
    for (const Json* part : {&error, &inner, &error["detail"], &error["data"]}) {
        if (words.code.isEmpty())
            words.code = firstWords(*part, {"code", "error_code"});
        if (words.message.isEmpty())
            words.message = firstWords(*part, {"message", "msg", "detail", "description", "reason", "text", "error"});
    }
    if (words.code.isEmpty())
        words.code = firstWords(inner, {"type"});
    const auto isOfOurShape = [](const Json::Member& member) {
        static const QStringList ours{"type", "code", "message", "session_id"};
        return ours.contains(member.key) && !member.value.isObject() && !member.value.isArray();
    };
    if (words.message.isEmpty() && !std::ranges::all_of(error.members(), isOfOurShape))
        words.message = quotedJson(error);
    return words;
}

bool isUntypedError(const Json& frame)
{
    return frame["type"].isNull() && (frame["error"].isObject() || frame["error"].isString());
}

Links readLinks(const Json& done)
{
    return {linksIn<widget::Source>(done["sources"]), linksIn<widget::NavSuggestion>(done["nav_suggestions"])};
}

bool canCarryOut(const widget::Action& action)
{
    if (action.kind == widget::ActionKind::Press)
        return !action.target.isEmpty();
    return action.kind == widget::ActionKind::Navigate && !action.url.isEmpty();
}

QList<Notice> unreadableActions(const Json& done, qsizetype limit)
{
    QList<Notice> found;
    for (const Json& item : done["actions"].items().mid(0, limit)) {
        const auto action = decode<widget::Action>(item, Keys::Forgiving);
        if (!action || !canCarryOut(*action))
            found.append(notices::unreadableAction(quotedJson(item)));
    }
    return found;
}

} // namespace drawbridge::client
