#include "lib/trace/recording/spanerasure.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/spans.h"

namespace drawbridge::trace {

void SpanErasure::see(qint64 number, const Entry& span)
{
    const auto member = [&](QByteArrayView key) { return unquoted(memberOf(span.data, key)); };
    const QString type = member("type");
    if (type == QLatin1String(span::SystemPrompt::type))
        return m_systemPrompts[member("id")].append(number);
    const bool isOwn = m_ids.contains(member("conversation_id").toUtf8());
    if (isOwn)
        m_own.append(number);
    if (type == QLatin1String(span::ModelRequest::type))
        (isOwn ? m_usedByThem : m_usedByOthers).insert(member("system_prompt"));
}

QList<qint64> SpanErasure::numbers() const
{
    QList<qint64> numbers = m_own;
    for (const QString& id : m_usedByThem - m_usedByOthers)
        numbers += m_systemPrompts.value(id);
    return numbers;
}

} // namespace drawbridge::trace
