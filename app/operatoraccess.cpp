#include "app/operatoraccess.h"

#include "app/options.h"
#include "lib/server/store/operators.h"
#include "lib/server/store/store.h"

#include <QCoreApplication>
#include <QDateTime>

namespace drawbridge::app {
namespace {

struct AccessWords {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

} // namespace

Result<std::chrono::seconds> lifetimeOption(const QCommandLineParser& parser, const QString& name,
                                            std::chrono::seconds unit)
{
    const qint64 most = std::chrono::days(3650) / unit;
    const qint64 count = parser.value(name).toLongLong();
    if (count < 1 || count > most)
        return Error{AccessWords::tr("--%1 must be a whole number from 1 to %2.").arg(name).arg(most)};
    return std::chrono::seconds(count * unit);
}

void addGroupOption(QCommandLineParser& parser)
{
    parser.addOption({"group", AccessWords::tr("A group that the operator is in. Give it once for each."), "NAME"});
}

Result<QStringList> groupsOption(const QCommandLineParser& parser)
{
    QStringList groups;
    for (const QString& group : parser.values("group"))
        groups.append(group.trimmed());
    if (groups.contains(QString()))
        return Error{AccessWords::tr("--group needs the name of a group.")};
    groups.removeDuplicates();
    return groups;
}

Result<QString> issueToken(const QString& dataFolder, server::Claims claims, std::chrono::seconds lifetime)
{
    const QString& subject = claims.subject;
    if (subject.trimmed().isEmpty())
        return Error{AccessWords::tr("A token needs the name of whoever it is for.")};
    const Result<server::Tokens> tokens = server::Tokens::forDataFolder(dataFolder);
    if (!tokens)
        return tokens.error();
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    // A token holds its times in whole seconds.
    const qint64 second = now / 1000 * 1000;
    claims.issuedAt = second;
    claims.expiresAt = second + std::chrono::milliseconds(lifetime).count();
    if (claims.isOperator && QFile::exists(store::Store::pathIn(dataFolder))) {
        const auto database = store::Store::openBeside(dataFolder, Database::Access::Write);
        if (!database)
            return database.error();
        const auto note = [&] {
            // The token must outlive a revocation made in this same second, or while the clock was ahead.
            claims.issuedAt = store::earliestUnrevoked(**database, subject, second);
            store::noteInvited(**database, subject, std::max(now, claims.issuedAt), claims.expiresAt);
            store::noteGroups(**database, subject, claims.groups);
        };
        if (const Result<void> committed = (*database)->transaction(note); !committed)
            return committed.error();
    }
    return tokens->issue(claims);
}

Result<operators::Invitation> invitationFrom(const QCommandLineParser& parser, const QString& address)
{
    Result<operators::Invitation> invitation = operators::Invitation::parse(address);
    if (invitation && (invitation->token.isEmpty() || parser.isSet("token")))
        invitation->token = token(parser).trimmed();
    return invitation;
}

} // namespace drawbridge::app
