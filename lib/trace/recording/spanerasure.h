#pragma once

#include "lib/trace/recording/erasurescope.h"

#include <QHash>
#include <QSet>

namespace drawbridge::trace {

/// Finds the spans to erase with some conversations: their own, and each system prompt that no other conversation was
/// given, as that may name the customer.
class SpanErasure
{
public:
    explicit SpanErasure(ConversationIds ids) : m_ids(std::move(ids)) {}

    void see(qint64 number, const Entry& span);
    QList<qint64> numbers() const;

private:
    ConversationIds m_ids;
    QList<qint64> m_own;
    /// By id. One may have been recorded several times.
    QHash<QString, QList<qint64>> m_systemPrompts;
    QSet<QString> m_usedByThem;
    QSet<QString> m_usedByOthers;
};

} // namespace drawbridge::trace
