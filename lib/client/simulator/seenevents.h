#pragma once

#include "lib/protocol/session/session.h"

#include <QHash>
#include <QSet>

namespace drawbridge::client {

/// Tells a session's new events from repeated ones. Ids are opaque, and some servers send none: then a turn that
/// starts again is recognised by its message_id, and as many of its events are passed over as were seen before.
class SeenEvents
{
public:
    bool isNew(const session::Envelope& envelope, bool startsTurn);
    /// Where to resume; empty for the start.
    const QString& lastId() const { return m_lastId; }
    void forgetLastId() { m_lastId.clear(); }
    /// A new subscription starts, so what was left of an old replay will not come.
    void expectReplay() { m_toSkip = 0; }

private:
    /// Ids are kept in two sets of this size, and the older set is dropped whole, so that memory has a limit.
    static constexpr qsizetype generationSize = 10'000;

    void beginTurn(const QString& messageId);
    void remember(const QString& id);

    QSet<QString> m_recent;
    QSet<QString> m_older;
    /// How many events of each turn were seen, by message_id.
    QHash<QString, qint64> m_eventsOfTurn;
    QString m_turn;
    QString m_lastId;
    qint64 m_toSkip = 0;
};

} // namespace drawbridge::client
