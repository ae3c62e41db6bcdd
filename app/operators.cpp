#include "lib/server/store/operators.h"
#include "app/command.h"
#include "app/options.h"
#include "lib/base/core/clock.h"
#include "lib/base/json/codec.h"
#include "lib/model/desk/hiddentext.h"
#include "lib/server/store/store.h"

#include <QDateTime>

namespace drawbridge::app {
namespace {

struct OperatorsCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

const char* operatorStatus(const store::OperatorRecord& record)
{
    if (!record.expiresAt)
        return "revoked";
    return *record.expiresAt > QDateTime::currentMSecsSinceEpoch() ? "active" : "expired";
}

void printOperators(const QList<store::OperatorRecord>& operators, bool asJson)
{
    const auto time = [](std::optional<qint64> utc) { return utc ? Json(isoTime(*utc)) : Json(); };
    if (asJson) {
        Json::Array rows;
        for (const store::OperatorRecord& record : operators)
            rows.append(Json::Object{{"name", record.name},
                                     {"status", operatorStatus(record)},
                                     {"groups", encode(record.groups)},
                                     {"invited_at", time(record.invitedAt)},
                                     {"expires_at", time(record.expiresAt)},
                                     {"last_seen_at", time(record.lastSeenAt)},
                                     {"revoked_at", time(record.revokedAt)}});
        return printLine(Json(rows).text());
    }
    const auto printRow = [](const QString& name, const QString& status, const QString& expires, const QString& seen,
                             const QString& groups) {
        printLine(QStringList{name.leftJustified(20), status.leftJustified(8), expires.leftJustified(24),
                              seen.leftJustified(24), groups}
                      .join("  ")
                      .trimmed());
    };
    printRow(OperatorsCommand::tr("NAME"), OperatorsCommand::tr("STATUS"), OperatorsCommand::tr("EXPIRES"),
             OperatorsCommand::tr("LAST CONNECTED"), OperatorsCommand::tr("GROUPS"));
    for (const store::OperatorRecord& record : operators)
        printRow(operators::glimpse(record.name), operatorStatus(record), time(record.expiresAt).string(),
                 time(record.lastSeenAt).string(), operators::glimpse(record.groups.join(", ")));
}

int runOperators(QCommandLineParser& parser)
{
    parser.addPositionalArgument("list | revoke NAME",
                                 OperatorsCommand::tr("Revoking ends every token that NAME has now."));
    parser.addOption({"json", OperatorsCommand::tr("List as JSON.")});
    parser.addOption(
        {"force", OperatorsCommand::tr("Revoke a name that is not listed, whose tokens were made elsewhere.")});
    addDataOptions(parser);
    parseArguments(parser, 0, 2);
    const QStringList words = parser.positionalArguments();
    const bool revoking = words.size() == 2 && words.first() == "revoke";
    if (!revoking && !words.isEmpty() && words != QStringList("list"))
        return fail(OperatorsCommand::tr("Say 'list', or 'revoke' and a name."));

    using Access = Database::Access;
    const auto database = store::Store::openBeside(dataFolder(parser), revoking ? Access::Write : Access::Read);
    if (!database)
        return fail(database.error().message);
    QList<store::OperatorRecord> operators;
    if (const Result<void> read = guarded([&] { operators = store::readOperators(**database); }); !read)
        return fail(read.error().message);
    if (!revoking) {
        printOperators(operators, parser.isSet("json"));
        return Success;
    }

    const QString& name = words.last();
    const bool isListed = std::ranges::count(operators, name, &store::OperatorRecord::name) > 0;
    if (!isListed && !parser.isSet("force"))
        return fail(
            OperatorsCommand::tr(
                "No operator is named '%1', so nothing was revoked. Check the name with 'list', or give --force.")
                .arg(name),
            Failed);
    const auto revoke = [&] { store::revoke(**database, name, QDateTime::currentMSecsSinceEpoch()); };
    if (const Result<void> committed = (*database)->transaction(revoke, Database::Sync::Full); !committed)
        return fail(committed.error().message);
    printLine(OperatorsCommand::tr("Revoked %1.").arg(name));
    return Success;
}

const Command operatorsCommand("operators", QT_TRANSLATE_NOOP("Command", "List operators, or revoke one by name."),
                               runOperators);

} // namespace
} // namespace drawbridge::app
