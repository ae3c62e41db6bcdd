#include "lib/trace/proxy/answerwatch.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/session/blocks.h"

namespace drawbridge::proxy {
namespace {

constexpr qsizetype maxWatchedSessions = 4096;
constexpr qsizetype maxSessionIdBytes = 256;

} // namespace

void AnswerWatch::see(trace::Side from, QByteArrayView frame)
{
    const FrameType type = frameTypeOf(frame, from);
    if (from == trace::Side::Server)
        seeServer(type, frame);
    else if (type == FrameType::Message)
        ++m_messages;
    else if (isVisitorMessage(type))
        ++m_chats;
}

void AnswerWatch::seeServer(FrameType type, QByteArrayView frame)
{
    const bool answersChat = classOf(type) == FrameClass::Acceptance || type == FrameType::Error;
    if (type == FrameType::BlockDelta) {
        // Only a client that resumes in the middle of a block gets a delta first.
        if (m_sessions.isEmpty())
            setWorking(frame, true);
    } else if (m_messages > 0 && endsWidgetTurn(type)) {
        --m_messages;
    } else if (m_chats > 0 && answersChat) {
        --m_chats;
        if (type == FrameType::Subscribed)
            setWorking(frame, true);
    } else if (type == FrameType::MessageStart) {
        setWorking(frame, true);
    } else if (classOf(type) == FrameClass::LastEvent) {
        setWorking(frame, false);
    } else if (type == FrameType::BlockStart) {
        const QString block = unquoted(TypeMember::of(memberOf(frame, "content_block")).value);
        setWorking(frame, block != session::ApprovalRequestBlock::type);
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
