#include "lib/server/store/operators.h"

#include "lib/base/json/codec.h"
#include "lib/base/sqlite/sqlite.h"

namespace drawbridge::store {

QList<OperatorRecord> readOperators(Database& database)
{
    QList<OperatorRecord> operators;
    Rows row = database.query("SELECT name, invited_at, expires_at, last_seen_at, revoked_at, member_of FROM operators"
                              " ORDER BY name");
    const auto time = [&](int column) {
        return row.isNull(column) ? std::nullopt : std::optional(row.integer(column));
    };
    while (row.next()) {
        OperatorRecord record{row.text(0), time(1), time(2), time(3), time(4)};
        const Result<Json> groups = Json::parse(row.bytes(5));
        for (const Json& group : groups ? groups->items() : Json::Array())
            record.groups.append(group.string());
        operators.append(record);
    }
    return operators;
}

bool isRevoked(Database& database, const QString& name, qint64 issuedAt)
{
    return database.query("SELECT 1 FROM operators WHERE name = ? AND revoked_at >= ?", name, issuedAt).next();
}

qint64 earliestUnrevoked(Database& database, const QString& name, qint64 time)
{
    Rows row = database.query("SELECT revoked_at FROM operators WHERE name = ? AND revoked_at >= ?", name, time);
    return row.next() ? row.integer(0) + 1 : time;
}

void noteInvited(Database& database, const QString& name, qint64 now, qint64 expiresAt)
{
    database.run(
        "INSERT INTO operators (name, invited_at, expires_at) VALUES (?1, ?2, ?3) ON CONFLICT (name) "
        "DO UPDATE SET invited_at = max(ifnull(invited_at, 0), ?2), expires_at = max(ifnull(expires_at, 0), ?3)",
        name, now, expiresAt);
}

void noteSeen(Database& database, const QString& name, qint64 now, qint64 expiresAt)
{
    database.run("INSERT INTO operators (name, last_seen_at, expires_at) VALUES (?1, ?2, ?3) ON CONFLICT (name) "
                 "DO UPDATE SET last_seen_at = ?2, expires_at = max(ifnull(expires_at, 0), ?3)",
                 name, now, expiresAt);
}

void noteGroups(Database& database, const QString& name, const QStringList& groups)
{
    database.run("UPDATE operators SET member_of = ? WHERE name = ?", encode(groups).text(), name);
}

void revoke(Database& database, const QString& name, qint64 now)
{
    // A token that was issued while the clock was ahead is revoked too.
    database.run("INSERT INTO operators (name, revoked_at) VALUES (?1, ?2) ON CONFLICT (name) "
                 "DO UPDATE SET revoked_at = max(?2, ifnull(invited_at, 0), ifnull(revoked_at, 0)), expires_at = NULL",
                 name, now);
}

} // namespace drawbridge::store
