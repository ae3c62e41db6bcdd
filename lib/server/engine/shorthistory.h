#pragma once

#include "lib/base/transport/allowance.h"
#include "lib/server/store/records.h"

namespace drawbridge::engine {

/// A copy of a short conversation's messages, which spares its next reply a read of the store. It has all the ended
/// turns, or nothing.
class ShortHistory
{
public:
    using Messages = QList<store::MessageRecord>;

    /// For a new conversation. The copy is given up when the others leave no room in `allowance`.
    void begin(const transport::Allowance& allowance);
    /// `turn` must be exactly what the store gets of a turn that has ended.
    void add(const Messages& turn);
    /// For when the store's messages change in any other way.
    void giveUp();

    const std::optional<Messages>& messages() const { return m_messages; }

private:
    std::optional<Messages> m_messages;
    qsizetype m_characters = 0;
    std::optional<transport::Allowance::Share> m_share;
};

} // namespace drawbridge::engine
