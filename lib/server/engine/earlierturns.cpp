#include "lib/server/engine/earlierturns.h"

namespace drawbridge::engine {
namespace {

EarlierTurns::Reader historyReader(Database& database, const QString& conversationId, const QString& exceptTurn)
{
    return [&database, conversationId, exceptTurn](const store::HistoryBudget& fits) {
        return store::Store::readWith(database, store::readHistory, conversationId, fits, exceptTurn);
    };
}

} // namespace

EarlierTurns::EarlierTurns(store::Store& store, QString conversationId, QString runningTurnId,
                           std::optional<QList<store::MessageRecord>> copy)
    : m_store(&store), m_conversationId(std::move(conversationId)), m_runningTurnId(std::move(runningTurnId)),
      m_copy(std::move(copy))
{}

bool EarlierTurns::areShort() const
{
    if (m_copy)
        return true;
    const Result<bool> areLonger = m_store->read(store::messagesExceed, m_conversationId, shortBytes);
    return areLonger && !*areLonger;
}

EarlierTurns::Reader EarlierTurns::reader() const
{
    if (m_copy)
        return [messages = *m_copy](const store::HistoryBudget& fits) { return store::historyIn(messages, fits); };
    return historyReader(m_store->reader(), m_conversationId, m_runningTurnId);
}

void EarlierTurns::readAside(std::function<void(const Reader&)> work, QObject* context,
                             std::function<void()> done) const
{
    const auto withReader = [turns = *this, work = std::move(work)](Database& database) {
        work(historyReader(database, turns.m_conversationId, turns.m_runningTurnId));
    };
    m_store->readAside(withReader, context, std::move(done));
}

} // namespace drawbridge::engine
