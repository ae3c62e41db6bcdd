#pragma once

#include "lib/server/store/auditquery.h"
#include "lib/server/store/queries.h"
#include "tests/support/deskrig.h"

namespace drawbridge::testing {

/// A store that holds only the audit records that a test gives it.
class AuditLog
{
public:
    void add(AuditRecord record)
    {
        record.id = ++m_lastId;
        store::saveAuditRecord(record)(*database);
    }

    /// A refund that operator-1 approved, and that succeeded.
    static AuditRecord refund(const Json& args)
    {
        return {.time = 1000,
                .request = {.call = {"call", "shop__refund", args}, .title = "Money back"},
                .verdict = Verdict::Approve,
                .decidedBy = "operator-1",
                .argsRun = args,
                .outcome = Outcome::Succeeded};
    }

    qint64 found(const QString& search) const
    {
        return store::readAuditPage(*database, {.search = search}, 0, 1).total.value_or(-1);
    }

    QString folder = scratchFolder();
    std::unique_ptr<store::Store> owner = must(store::Store::open(folder));
    std::unique_ptr<Database> database = must(store::Store::openBeside(folder, Database::Access::Write));

private:
    qint64 m_lastId = 0;
};

} // namespace drawbridge::testing
