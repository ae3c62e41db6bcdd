#include "lib/trace/recording/operatorframes.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/operators/invitation.h"

namespace drawbridge::trace {
namespace {

bool isOperatorsSocket(const Opening& opening)
{
    return QUrl(opening.url).adjusted(QUrl::StripTrailingSlash).path().endsWith(operators::apiPath);
}

/// Whether the next value has, at any depth, a member "conversation" that is such an id, or an object with one.
bool namesConversation(JsonCursor& cursor, const ConversationIds& ids)
{
    bool isNamed = false;
    if (cursor.peek() == '[') {
        cursor.items([&] { isNamed = isNamed || namesConversation(cursor, ids); });
        return isNamed;
    }
    cursor.members([&](QByteArrayView key) {
        if (isNamed)
            return;
        if (key != "conversation") {
            isNamed = namesConversation(cursor, ids);
            return;
        }
        const QByteArrayView value = cursor.value();
        isNamed = ids.contains(unquoted(value.startsWith('{') ? memberOf(value, "id") : value).toUtf8());
    });
    return isNamed;
}

} // namespace

void OperatorFrames::see(qint64 number, const Entry& entry)
{
    // An Open comes again after a gap in the recording.
    const bool isNewSocket = entry.kind == EntryKind::Open && !m_hasNamedIt.contains(entry.connection);
    if (isNewSocket && isOperatorsSocket(Opening::read(entry)))
        m_hasNamedIt.insert(entry.connection, false);

    const auto hasNamedIt = m_hasNamedIt.find(entry.connection);
    if (!entry.isFrame() || hasNamedIt == m_hasNamedIt.end())
        return;
    if (!*hasNamedIt) {
        JsonCursor cursor(entry.data);
        *hasNamedIt = namesConversation(cursor, m_ids);
    }
    if (*hasNamedIt)
        m_numbers.append(number);
}

} // namespace drawbridge::trace
