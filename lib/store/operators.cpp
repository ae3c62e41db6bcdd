#include "store/operators.h"

#include "store/sqlite.h"

namespace drawbridge::store {

QList<OperatorRecord> readOperators(Database& database)
{
    QList<OperatorRecord> operators;
    Rows row =
        database.query("SELECT name, invited_at, expires_at, last_seen_at, revoked_at FROM operators ORDER BY name");
    const auto time = [&](int column) {
        return row.isNull(column) ? std::nullopt : std::optional(row.integer(column));
    };
    while (row.next())
        operators.append({row.text(0), time(1), time(2), time(3), time(4)});
    return operators;
}

bool isRevoked(Database& database, const QString& name, qint64 issuedAt)
{
    return database.query("SELECT 1 FROM operators WHERE name = ? AND revoked_at >= ?", name, issuedAt).next();
}

void noteInvited(Database& database, const QString& name, qint64 now, qint64 expiresAt)
{
    database.run("INSERT INTO operators (name, invited_at, expires_at) VALUES (?1, ?2, ?3) ON CONFLICT (name) "
                 "DO UPDATE SET invited_at = ?2, expires_at = max(ifnull(expires_at, 0), ?3)",
                 name, now, expiresAt);
}

void noteSeen(Database& database, const QString& name, qint64 now, qint64 expiresAt)
{
    database.run("INSERT INTO operators (name, last_seen_at, expires_at) VALUES (?1, ?2, ?3) ON CONFLICT (name) "
                 "DO UPDATE SET last_seen_at = ?2, expires_at = max(ifnull(expires_at, 0), ?3)",
                 name, now, expiresAt);
}

void revoke(Database& database, const QString& name, qint64 now)
{
    database.run("INSERT INTO operators (name, revoked_at) VALUES (?1, ?2) ON CONFLICT (name) "
                 "DO UPDATE SET revoked_at = ?2, expires_at = NULL",
                 name, now);
}

} // namespace drawbridge::store
