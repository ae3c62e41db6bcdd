#include "lib/server/engine/turnbudget.h"

namespace drawbridge::engine {
namespace {

qint64 charactersOf(const store::TurnRecord& turn)
{
    qint64 characters = turn.message.size();
    for (const QString& url : turn.contentUrls)
        characters += url.size();
    return characters;
}

} // namespace

TurnBudget::Room TurnBudget::roomFor(const QString& owner, const store::TurnRecord& turn) const
{
    const auto fits = [more = charactersOf(turn)](const Load& load, const Load& most) {
        return load.turns < most.turns && load.characters + more <= most.characters;
    };
    if (!fits(m_byOwner.value(owner), mostPerOwner))
        return Room::OwnerFull;
    return fits(m_all, mostInAll) ? Room::Enough : Room::AllFull;
}

void TurnBudget::change(const QString& owner, const store::TurnRecord& turn, int sign)
{
    Load& own = m_byOwner[owner];
    for (Load* load : {&own, &m_all}) {
        load->turns += sign;
        load->characters += sign * charactersOf(turn);
    }
    if (own.turns == 0)
        m_byOwner.remove(owner);
}

} // namespace drawbridge::engine
