#pragma once

#include "lib/protocol/operators/records.h"

namespace drawbridge::operators {

/// `forget` tells the server first, and erases the store a moment later. A desk that reads a record again as soon as it
/// hears of the erasure must not get back what is about to go.
class RecentErasures
{
public:
    /// `now` is on the clock of the records' times.
    void add(const QString& conversation, qint64 now);

    void applyTo(AuditRecord& record) const;
    void applyTo(QList<AuditRecord>& records) const;

private:
    struct Erasure {
        QString conversation;
        qint64 time = 0;
    };

    /// Oldest first.
    QList<Erasure> m_erasures;
};

} // namespace drawbridge::operators
