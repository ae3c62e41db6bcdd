#pragma once

// Who has been given an operator's token, and whose tokens no longer count.

#include <QList>
#include <QStringList>
#include <optional>

namespace drawbridge {
class Database;
}

namespace drawbridge::store {

/// Times are Unix milliseconds.
struct OperatorRecord {
    QString name;
    std::optional<qint64> invitedAt;
    /// Of the longest-lived token known.
    std::optional<qint64> expiresAt;
    std::optional<qint64> lastSeenAt;
    /// Every token issued up to this time is refused.
    std::optional<qint64> revokedAt;
    /// Of the token that was last issued or used.
    QStringList groups;
};

/// By name.
QList<OperatorRecord> readOperators(Database& database);
/// `issuedAt` is 0 for a token that does not say.
bool isRevoked(Database& database, const QString& name, qint64 issuedAt);
/// The first time of issue, from `time` on, that no revocation covers.
qint64 earliestUnrevoked(Database& database, const QString& name, qint64 time);

void noteInvited(Database& database, const QString& name, qint64 now, qint64 expiresAt);
void noteSeen(Database& database, const QString& name, qint64 now, qint64 expiresAt);
/// After either of the two above.
void noteGroups(Database& database, const QString& name, const QStringList& groups);
void revoke(Database& database, const QString& name, qint64 now);

} // namespace drawbridge::store
