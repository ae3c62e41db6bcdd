#pragma once

// Which frames of a connection are one conversation's. Many frames name no conversation, and a socket may carry
// several.

#include "lib/trace/entries/entry.h"

#include <QSet>
#include <deque>
#include <optional>

namespace drawbridge::trace {

enum class IdField { ConversationId, SessionId };

/// In UTF-8. None is empty.
using ConversationIds = QSet<QByteArray>;

/// The field in which the frame names one of those conversations, however the id is escaped there.
std::optional<IdField> fieldNaming(const Entry& frame, const ConversationIds& ids);

/// The session id in a widget's message that names no conversation. Empty for any other frame.
QString senderOfOpener(const Entry& frame);

/// Follows one connection that carried some of the conversations. A frame is left out only when it is surely another's.
class ErasureScope
{
public:
    ErasureScope(ConversationIds ids, IdField field) : m_ids(std::move(ids)), m_field(field) {}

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

    ConversationIds m_ids;
    IdField m_field;
    QList<qint64> m_frames;
    /// Every id that a frame has named so far.
    QSet<QByteArray> m_known;
    std::deque<Opener> m_unanswered;
    /// An error may have answered an opener, so their order no longer tells which is whose.
    bool m_orderIsLost = false;
    bool m_anotherWasNamedLast = false;
    QByteArray m_namedLast;
    /// Those of ours in which the server has begun a turn, and has not ended it.
    ConversationIds m_inTurn;
};

} // namespace drawbridge::trace
