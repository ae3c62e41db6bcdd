#include "lib/server/store/backup.h"

#include "lib/server/store/eventjournal.h"
#include "lib/server/store/queries.h"
#include "lib/server/store/store.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <QTemporaryDir>

namespace drawbridge::store {
namespace {

/// The server goes on after the copy is made, so whatever the copy could still run may have run already.
void leaveNothingToRun(Database& copy)
{
    for (TurnRecord& turn : readOpenTurns(copy)) {
        if (!turn.startedAt) {
            dropTurn(turn.id)(copy);
            continue;
        }
        // The turn will never go on from the copy, so it needs none of its credentials.
        const std::optional<ApprovalRequest> request = std::exchange(turn.waiting, {});
        TurnSecrets secrets(turn.secretTargets);
        secrets.learnFrom(turn.editedArgs);
        for (const MessageRecord& message : readMessagesOfTurn(copy, turn.id))
            secrets.learnFrom(message);
        const MessageRecord masked = secrets.maskedIn({.text = turn.message, .editedArgs = turn.editedArgs});
        turn.message = masked.text;
        turn.editedArgs = masked.editedArgs;
        turn.contentUrls.clear();
        saveTurn(turn)(copy);
        maskMessagesOfTurn(turn.id, secrets)(copy);
        if (request) {
            const AuditRecord withdrawal{.id = lastAuditId(copy) + 1,
                                         .time = QDateTime::currentMSecsSinceEpoch(),
                                         .request = *request,
                                         .verdict = Verdict::Withdrawn,
                                         .outcome = Outcome::Unknown,
                                         .withdrawal = Withdrawal::ServerStopped};
            saveAuditRecord(withoutSecrets(withdrawal, turn.secretTargets))(copy);
        }
    }
}

/// Events hold credentials in clear until they expire, and in a backup nothing ever would.
void expireCompletedSessions(Database& copy)
{
    copy.script("UPDATE event_logs SET expired_through = ifnull((SELECT max(last_id) FROM event_blocks"
                " WHERE event_blocks.conversation = event_logs.conversation), expired_through)"
                " WHERE completed_at IS NOT NULL;"
                "DELETE FROM event_blocks"
                " WHERE conversation IN (SELECT conversation FROM event_logs WHERE completed_at IS NOT NULL);"
                "UPDATE event_logs SET completed_at = NULL");
}

Result<void> copyStore(Database& database, const QString& folder)
{
    const auto copyAll = [&] { database.run("VACUUM INTO ?", Store::pathIn(folder)); };
    if (const Result<void> copied = guarded(copyAll); !copied)
        return copied;
    const auto copy = Store::openBeside(folder, Database::Access::Write);
    if (!copy)
        return copy.error();
    const auto tidyUp = [&] {
        EventJournal::recover(**copy);
        leaveNothingToRun(**copy);
        expireCompletedSessions(**copy);
    };
    if (const Result<void> committed = (*copy)->transaction(tidyUp, Database::Sync::Full); !committed)
        return committed;
    // So that it is one file, which can also be read where nothing can be written.
    return guarded([&] { (*copy)->script("PRAGMA journal_mode = DELETE"); });
}

} // namespace

Result<void> backUp(const QString& dataFolder, const QString& target)
{
    const auto database = Store::openBeside(dataFolder, Database::Access::Read);
    if (!database)
        return database.error();
    if (QFileInfo::exists(target))
        return Error{
            QCoreApplication::translate("Store", "%1 exists already. Give the name of a new file.").arg(target)};

    const QTemporaryDir partial(QFileInfo(target).absoluteFilePath());
    if (!partial.isValid())
        return Error{target + ": " + partial.errorString()};
    if (const Result<void> copied = copyStore(**database, partial.path()); !copied)
        return Error{target + ": " + copied.error().message};
    QFile copy(Store::pathIn(partial.path()));
    if (!copy.setPermissions(QFile::ReadOwner | QFile::WriteOwner) || !copy.rename(target))
        return Error{target + ": " + copy.errorString()};
    return {};
}

} // namespace drawbridge::store
