#include "lib/protocol/dialect/dialect.h"

#include "lib/protocol/frametype.h"

namespace drawbridge::widget {
namespace {

/// Renames the keys of each object in a list, and then the word that it holds under `wordKey`.
void renameIn(Json& frame, const char* list, const Renames& keys, QLatin1String wordKey = {}, const Renames& words = {})
{
    Json::Array items = frame[list].items();
    if (items.isEmpty() || (keys.isEmpty() && words.isEmpty()))
        return;
    for (Json& item : items) {
        if (!item.isObject())
            continue;
        Json::Object members = item.members();
        for (Json::Member& member : members) {
            member.key = keys.value(member.key, member.key);
            if (member.key == wordKey && words.contains(member.value.string()))
                member.value = words.value(member.value.string());
        }
        item = std::move(members);
    }
    frame.set(list, std::move(items));
}

} // namespace

Json inOurWords(const Json& frame, const Dialect& dialect)
{
    if (!mayBeAboutPage(frame["type"].string().toUtf8()))
        return frame;
    Json ours = frame;
    renameIn(ours, "steps", dialect.step, QLatin1String("op"), dialect.ops);
    renameIn(ours, "results", dialect.result);
    for (const char* list : {"elements", "added", "removed"})
        renameIn(ours, list, dialect.element, QLatin1String("kind"), dialect.kinds);
    return ours;
}

} // namespace drawbridge::widget
