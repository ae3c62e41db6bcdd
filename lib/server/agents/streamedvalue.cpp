#include "lib/server/agents/streamedvalue.h"

namespace drawbridge::agents {

void StreamedValue::add(const Json& fragment)
{
    if (fragment.isNull())
        return;
    if (fragment.type() != m_type) {
        m_type = fragment.type();
        m_children.clear();
        m_placeOfMember.clear();
        m_lastItem = {};
    }
    if (fragment.isString()) {
        // A label, such as a type or an id, comes whole in every fragment. Only in prose is a repeat more of it.
        static const QStringList proseKeys{"reasoning_content", "reasoning", "text", "summary", "thinking", "content"};
        if (fragment.string() != m_text || proseKeys.contains(m_key))
            m_text += fragment.string();
    } else if (fragment.isObject()) {
        addMembersExcept(fragment, {});
    } else if (fragment.isArray()) {
        for (const Json& item : fragment.items())
            addItem(item);
    } else {
        m_numberOrBool = fragment;
    }
}

void StreamedValue::addMembersExcept(const Json& fragment, const QStringList& known)
{
    for (const Json::Member& member : fragment.members()) {
        if (member.value.isNull() || known.contains(member.key))
            continue;
        m_type = Json::Type::Object;
        if (!m_placeOfMember.contains(member.key)) {
            m_placeOfMember.insert(member.key, m_children.size());
            m_children.emplace_back().m_key = member.key;
        }
        m_children.at(m_placeOfMember.value(member.key)).add(member.value);
    }
}

void StreamedValue::addItem(const Json& item)
{
    const bool hasLastIndex = !item["index"].isNull() && item["index"] == m_lastItem["index"];
    const bool hasAnotherId = !item["id"].isNull() && item["id"] != m_lastItem["id"];
    const bool continuesTheLast = hasLastIndex && !hasAnotherId && item["type"] == m_lastItem["type"];
    if (!continuesTheLast)
        m_children.emplace_back();
    m_children.back().add(item);
    m_lastItem = item;
}

Json StreamedValue::whole() const
{
    if (m_type == Json::Type::String)
        return m_text;
    if (m_type == Json::Type::Array) {
        Json::Array items;
        for (const StreamedValue& child : m_children)
            items.append(child.whole());
        return items;
    }
    if (m_type == Json::Type::Object) {
        Json::Object members;
        for (const StreamedValue& child : m_children)
            members.append({child.m_key, child.whole()});
        return members;
    }
    return m_numberOrBool;
}

} // namespace drawbridge::agents
