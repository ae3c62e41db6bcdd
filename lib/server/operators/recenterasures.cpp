#include "lib/server/operators/recenterasures.h"

#include "lib/protocol/operators/erasedrecord.h"

namespace drawbridge::operators {

void RecentErasures::add(const QString& conversation, qint64 now)
{
    constexpr qint64 keptForMs = 600'000;
    while (!m_erasures.isEmpty() && m_erasures.first().time < now - keptForMs)
        m_erasures.removeFirst();
    m_erasures.append(Erasure{conversation, now});
}

void RecentErasures::applyTo(AuditRecord& record) const
{
    // Another server's conversation may go on after it was erased here.
    const auto covers = [&](const Erasure& erasure) {
        return record.time <= erasure.time && isNamedBy(record.request.conversation, erasure.conversation);
    };
    if (std::ranges::any_of(m_erasures, covers))
        record = erasedRecord(record);
}

void RecentErasures::applyTo(QList<AuditRecord>& records) const
{
    for (AuditRecord& record : records)
        applyTo(record);
}

} // namespace drawbridge::operators
