#include "lib/trace/proxy/answerwatch.h"

#include "lib/base/json/jsoncursor.h"

namespace drawbridge::proxy {
namespace {

constexpr qsizetype maxWatchedSessions = 4096;
constexpr qsizetype maxSessionIdBytes = 256;

bool isOneOf(QByteArrayView type, std::initializer_list<QByteArrayView> types)
{
    return std::ranges::find(types, type) != types.end();
}

} // namespace

void AnswerWatch::see(trace::Side from, QByteArrayView frame)
{
    const QByteArrayView type = trace::typeOf({.from = from, .data = frame});
    if (from == trace::Side::Server)
        seeServer(type, frame);
    else if (type == QByteArrayView("message"))
        ++m_messages;
    else if (isOneOf(type, {"chat", "push_message"}))
        ++m_chats;
}

void AnswerWatch::seeServer(QByteArrayView type, QByteArrayView frame)
{
    if (type == QByteArrayView("token"))
        return;
    if (type == QByteArrayView("content_block_delta")) {
        // Only a client that resumes in the middle of a block gets a delta first.
        if (m_sessions.isEmpty())
            setWorking(frame, true);
    } else if (m_messages > 0 && isOneOf(type, {"done", "error", "limit_reached"})) {
        --m_messages;
    } else if (m_chats > 0 && isOneOf(type, {"subscribed", "message_queued", "error"})) {
        --m_chats;
        if (type == QByteArrayView("subscribed"))
            setWorking(frame, true);
    } else if (isOneOf(type, {"message_start", "message_stop"})) {
        setWorking(frame, type == QByteArrayView("message_start"));
    } else if (type == QByteArrayView("content_block_start")) {
        const QString block = unquoted(memberOf(memberOf(frame, "content_block"), "type"));
        setWorking(frame, block != u"approval_request");
    }
}

void AnswerWatch::setWorking(QByteArrayView frame, bool working)
{
    const QByteArray session = memberOf(frame, "session_id").toByteArray().left(maxSessionIdBytes);
    if (!working)
        m_sessions.remove(session);
    else if (m_sessions.size() < maxWatchedSessions)
        m_sessions.insert(session);
}

} // namespace drawbridge::proxy
