#include "lib/trace/masking/textsource.h"

#include "lib/base/json/jsoncursor.h"

namespace drawbridge::trace {

void TextSource::forEachMember(const MemberVisitor& visit) const
{
    JsonCursor cursor(m_text);
    cursor.members(
        [&](QByteArrayView key) { visit(QUtf8StringView(key.data(), key.size()), TextSource(cursor.value())); });
}

void TextSource::forEachItem(const ItemVisitor& visit) const
{
    JsonCursor cursor(m_text);
    cursor.items([&] { visit(TextSource(cursor.value())); });
}

Json TextSource::scalar() const
{
    if (m_text.startsWith('"'))
        return unquoted(m_text);
    if (m_text == "true" || m_text == "false")
        return m_text == "true";
    return m_text == "null" ? Json() : Json::number(m_text.toByteArray());
}

} // namespace drawbridge::trace
