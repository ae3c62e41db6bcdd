#include "lib/trace/recording/operatorframes.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/operators/invitation.h"

namespace drawbridge::trace {
namespace {

bool isOperatorsSocket(const Opening& opening)
{
    return QUrl(opening.url).adjusted(QUrl::StripTrailingSlash).path().endsWith(operators::apiPath);
}

/// Whether the next value has, at any depth, a member "conversation" that is the id, or an object with that id.
bool namesConversation(JsonCursor& cursor, const QString& id)
{
    bool isNamed = false;
    if (cursor.peek() == '[') {
        cursor.items([&] { isNamed = isNamed || namesConversation(cursor, id); });
        return isNamed;
    }
    cursor.members([&](QByteArrayView key) {
        if (isNamed)
            return;
        if (key != "conversation") {
            isNamed = namesConversation(cursor, id);
            return;
        }
        const QByteArrayView value = cursor.value();
        isNamed = unquoted(value.startsWith('{') ? memberOf(value, "id") : value) == id;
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
        *hasNamedIt = namesConversation(cursor, m_conversationId);
    }
    if (*hasNamedIt)
        m_numbers.append(number);
}

} // namespace drawbridge::trace
