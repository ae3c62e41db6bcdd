#pragma once

// Which frames of a connection are one conversation's. Many frames name no conversation, and a socket may carry
// several.

#include "lib/trace/entries/entry.h"

#include <QSet>
#include <deque>
#include <optional>

namespace drawbridge::trace {

enum class IdField { ConversationId, SessionId };

/// The field in which the frame names that conversation, however the id is escaped there.
std::optional<IdField> fieldNaming(const Entry& frame, QByteArrayView id);

/// Follows one connection that carried the conversation. A frame is left out only when it is surely another's.
class ErasureScope
{
public:
    ErasureScope(QByteArray id, IdField field) : m_id(std::move(id)), m_field(field) {}

    /// Takes each of the connection's frames, in order.
    void see(qint64 number, const Entry& frame);
    /// The numbers of the frames to erase. Some may come twice.
    QList<qint64> frames() const;

private:
    /// A message that names no conversation, and so begins one whose id only the answer tells.
    struct Opener {
        qint64 number;
        bool wasSentInOurTurn;
    };

    bool isOpener(const Entry& frame) const;
    bool endsTurn(const Entry& frame) const;
    void seeNamed(const Entry& frame, const QByteArray& id);
    void matchOpener(bool isOurs);

    QByteArray m_id;
    IdField m_field;
    QList<qint64> m_frames;
    /// Every id that a frame has named so far.
    QSet<QByteArray> m_known;
    std::deque<Opener> m_unanswered;
    /// An error may have answered an opener, so their order no longer tells which is whose.
    bool m_orderIsLost = false;
    bool m_anotherWasNamedLast = false;
    /// The server has begun a turn of this conversation, and has not ended it.
    bool m_inOurTurn = false;
};

} // namespace drawbridge::trace
