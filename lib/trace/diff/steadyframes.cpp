#include "lib/trace/diff/steadyframes.h"

#include <QRegularExpression>
#include <QSet>

namespace drawbridge::diff {
namespace {

bool namesIdOrTime(const QString& key)
{
    static const QSet<QString> words{"id",      "approval_key", "widget_key", "user_token", "index",
                                     "usage",   "time",         "timestamp",  "ts",         "created",
                                     "latency", "duration",     "elapsed"};
    static const QStringList endings{"_id", "Id", "_ms", "Ms", "_at", "At", "_tokens"};
    // That one is the number of a step.
    if (key == u"stoppedAt")
        return false;
    return words.contains(key) || std::ranges::any_of(endings, [&](const QString& end) { return key.endsWith(end); });
}

bool holdsChosenValues(const QString& key)
{
    return key == u"value" || key == u"input" || key == u"args";
}

/// Its keys are the names of things, and say nothing of what they hold.
bool isKeyedByName(const QString& key)
{
    return key == u"elements" || key == u"added" || key == u"removed" || key == u"rows";
}

QString withBlanks(QString text)
{
    static const QRegularExpression uuid("[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}");
    static const QRegularExpression timestamp(R"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d))");
    if (!text.contains('-'))
        return text;
    return text.replace(uuid, "<id>").replace(timestamp, "<time>");
}

Json steadyMembers(const Json& object, bool mayDropMembers)
{
    Json::Object members;
    for (const auto& [key, value] : object.members()) {
        if (mayDropMembers && namesIdOrTime(key))
            continue;
        if (mayDropMembers && holdsChosenValues(key))
            members.append({key, value});
        else if (isKeyedByName(key) && value.isObject())
            members.append({key, steadyMembers(value, false)});
        else
            members.append({key, withoutIdsAndTimes(value)});
    }
    return members;
}

} // namespace

Json withoutIdsAndTimes(const Json& value)
{
    if (value.isString())
        return withBlanks(value.string());
    if (value.isObject())
        return steadyMembers(value, true);
    if (!value.isArray())
        return value;
    Json::Array items;
    for (const Json& item : value.items())
        items.append(withoutIdsAndTimes(item));
    return items;
}

Json ElementNames::rename(const Json& frame)
{
    if (frame["elements"].isArray()) {
        m_names.clear();
        m_uses.clear();
    }
    for (const char* list : {"elements", "removed", "added"})
        learn(frame[list]);

    Json renamed = withNames(frame);
    for (const char* list : {"elements", "removed", "added"}) {
        if (frame[list].isArray())
            renamed.set(list, keyedByName(frame[list]));
    }
    for (const char* list : {"steps", "results", "actions"}) {
        Json::Array items;
        for (const Json& item : frame[list].items())
            items.append(withNames(item));
        if (!items.isEmpty())
            renamed.set(list, items);
    }
    if (frame["rows"].isObject()) {
        Json::Object rows;
        for (const auto& [list, count] : frame["rows"].members())
            rows.append({nameOfTarget(list), count});
        renamed.set("rows", rows);
    }
    return renamed;
}

void ElementNames::learn(const Json& elements)
{
    constexpr qsizetype longestName = 60;
    for (const Json& element : elements.items()) {
        const Json& id = element["id"];
        if (id.isNull() || m_names.contains(id.text()))
            continue;
        QString name = element["label"].string().simplified().left(longestName);
        if (name.isEmpty())
            name = '(' + element["kind"].string() + ')';
        const int use = ++m_uses[name];
        m_names.insert(id.text(), use == 1 ? name : name + " (" + QString::number(use) + ')');
    }
}

QString ElementNames::nameOfTarget(const QString& target) const
{
    if (m_names.contains(target))
        return m_names[target];
    // A row address begins with the id of its list.
    const QString list = target.section('[', 0, 0);
    return m_names.value(list, list) + target.sliced(list.size());
}

Json ElementNames::withNames(const Json& item) const
{
    Json renamed = item;
    for (const char* key : {"target", "section", "list", "next"}) {
        if (item[key].isString() || item[key].isNumber())
            renamed.set(key, nameOfTarget(item[key].text()));
    }
    return renamed;
}

Json ElementNames::keyedByName(const Json& elements) const
{
    Json::Object byName;
    QSet<QString> taken;
    for (const Json& element : elements.items()) {
        // One with no id, or with that of another, goes by its place.
        QString name = m_names.value(element["id"].text());
        if (name.isEmpty() || taken.contains(name))
            name += '[' + QString::number(byName.size()) + ']';
        taken.insert(name);
        byName.append({name, withNames(element)});
    }
    return byName;
}

} // namespace drawbridge::diff
