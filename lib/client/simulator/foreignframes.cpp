#include "lib/client/simulator/foreignframes.h"

#include "lib/client/simulator/notices.h"

namespace drawbridge::client {
namespace {

/// `Link` is a name and an address, in that order.
template <class Link>
QList<Link> linksIn(const Json& list, const QString& shape, const QString& nameField)
{
    QList<Link> links;
    for (const Json& item : list.items().mid(0, Links::maxEach)) {
        QString url = widget::usualText(item, shape, "url");
        QString name = widget::usualText(item, shape, nameField);
        if (isWebUrl(QUrl(item.string())))
            url = item.string();
        if (url.isEmpty() && name.isEmpty())
            name = widget::shownWhole(item);
        if (!url.isEmpty() || !name.trimmed().isEmpty())
            links.append({name, url});
    }
    return links;
}

} // namespace

bool isUntypedError(const Json& frame)
{
    return frame["type"].isNull() && (frame["error"].isObject() || frame["error"].isString());
}

Links readLinks(const Json& done)
{
    return {linksIn<widget::Source>(done["sources"], "source", "title"),
            linksIn<widget::NavSuggestion>(done["nav_suggestions"], "nav_suggestion", "label")};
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
            found.append(notices::unreadableAction(widget::shownWhole(item)));
    }
    return found;
}

} // namespace drawbridge::client
