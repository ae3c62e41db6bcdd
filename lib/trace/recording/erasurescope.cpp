#include "lib/trace/recording/erasurescope.h"

#include "lib/base/json/jsoncursor.h"

namespace drawbridge::trace {
namespace {

/// In a widget's own frames, session_id names the visitor instead.
bool mayNameSession(const Entry& frame)
{
    if (frame.from == Side::Server)
        return true;
    const FrameType type = frameTypeOf(frame);
    const bool isSessionsMessage = isVisitorMessage(type) && type != FrameType::Message;
    return isSessionsMessage || classOf(type) == FrameClass::Command;
}

/// Empty when the frame names none.
QByteArray idNamedIn(const Entry& frame, IdField field)
{
    const QByteArrayView value =
        memberOf(frame.data, field == IdField::ConversationId ? "conversation_id" : "session_id");
    if (value.isEmpty() || value == QByteArrayView("null"))
        return {};
    QByteArray scratch;
    return unquoted(value, scratch).toByteArray();
}

} // namespace

std::optional<IdField> fieldNaming(const Entry& frame, const ConversationIds& ids)
{
    if (!frame.data.contains("_id") && !frame.data.contains('\\'))
        return std::nullopt;
    if (ids.contains(idNamedIn(frame, IdField::ConversationId)))
        return IdField::ConversationId;
    if (mayNameSession(frame) && ids.contains(idNamedIn(frame, IdField::SessionId)))
        return IdField::SessionId;
    return std::nullopt;
}

QString senderOfOpener(const Entry& frame)
{
    const bool isMessage = frame.from == Side::Client && frameTypeOf(frame) == FrameType::Message;
    if (!isMessage || !idNamedIn(frame, IdField::ConversationId).isEmpty())
        return {};
    return QString::fromUtf8(idNamedIn(frame, IdField::SessionId));
}

void ErasureScope::see(qint64 number, const Entry& frame)
{
    const QByteArray id = idNamedIn(frame, m_field);
    if (id.isEmpty() && isOpener(frame)) {
        m_unanswered.push_back({number, !m_inTurn.isEmpty()});
        return;
    }
    if (!id.isEmpty())
        seeNamed(frame, id);
    const bool mayBeOurs = id.isEmpty() ? !m_inTurn.isEmpty() || !m_anotherWasNamedLast : m_ids.contains(id);
    if (mayBeOurs)
        m_frames.append(number);

    if (id.isEmpty() && !m_unanswered.empty() && frameTypeOf(frame) == FrameType::Error)
        m_orderIsLost = true;
    const bool isSurelyOurs = id.isEmpty() ? !m_anotherWasNamedLast : m_ids.contains(id);
    if (isSurelyOurs && endsTurn(frame))
        m_inTurn.remove(m_namedLast);
}

QList<qint64> ErasureScope::frames() const
{
    QList<qint64> frames = m_frames;
    // Nothing shows that these began another conversation, and they were said in the middle of this one.
    for (const Opener& opener : m_unanswered) {
        if (opener.wasSentInOurTurn)
            frames.append(opener.number);
    }
    return frames;
}

bool ErasureScope::isOpener(const Entry& frame) const
{
    if (frame.from != Side::Client)
        return false;
    // This goes by the name, so that a message which spells out its type is erased too.
    const QByteArrayView name = typeOf(frame);
    return name == QByteArrayView(typeName(FrameType::Message)) || name == QByteArrayView(typeName(FrameType::Chat));
}

bool ErasureScope::endsTurn(const Entry& frame) const
{
    if (frame.from != Side::Server)
        return false;
    const FrameType type = frameTypeOf(frame);
    return m_field == IdField::SessionId ? classOf(type) == FrameClass::LastEvent : endsWidgetTurn(type);
}

void ErasureScope::seeNamed(const Entry& frame, const QByteArray& id)
{
    const bool isOurs = m_ids.contains(id);
    const bool isNew = !m_known.contains(id);
    m_known.insert(id);
    if (frame.from != Side::Server)
        return;
    // Sessions' turns may overlap on a socket, and a widget's never do.
    if (m_field != IdField::SessionId)
        m_inTurn.clear();
    if (isOurs)
        m_inTurn.insert(id);
    m_namedLast = id;
    m_anotherWasNamedLast = !isOurs;
    if (isNew)
        matchOpener(isOurs);
}

/// Both protocols answer messages in the order of their arrival.
void ErasureScope::matchOpener(bool isOurs)
{
    if (m_unanswered.empty())
        return;
    if (isOurs) {
        const size_t candidates = m_orderIsLost ? m_unanswered.size() : 1;
        for (size_t index = 0; index < candidates; ++index)
            m_frames.append(m_unanswered[index].number);
    }
    m_unanswered.pop_front();
    m_orderIsLost = m_orderIsLost && !m_unanswered.empty();
}

} // namespace drawbridge::trace
