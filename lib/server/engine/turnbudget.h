#pragma once

#include "lib/server/store/records.h"

#include <QHash>

namespace drawbridge::engine {

/// Weighs the turns that are running or queued. A turn may outlive its connection, so nothing else bounds them.
class TurnBudget
{
public:
    struct Load {
        qint64 turns = 0;
        /// Of messages and of the addresses of their files, which may be data: URLs.
        qint64 characters = 0;
    };
    static constexpr Load mostPerOwner{4096, 64 << 20};
    static constexpr Load mostInAll{32768, 256 << 20};

    enum class Room { Enough, OwnerFull, AllFull };
    Room roomFor(const QString& owner, const store::TurnRecord& turn) const;
    qint64 turnCount() const { return m_all.turns; }
    void add(const QString& owner, const store::TurnRecord& turn) { change(owner, turn, 1); }
    void remove(const QString& owner, const store::TurnRecord& turn) { change(owner, turn, -1); }

private:
    void change(const QString& owner, const store::TurnRecord& turn, int sign);

    QHash<QString, Load> m_byOwner;
    Load m_all;
};

} // namespace drawbridge::engine
