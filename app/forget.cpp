#include "app/command.h"
#include "app/options.h"
#include "lib/runtime/host/forgetting.h"

namespace drawbridge::app {
namespace {

struct ForgetCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

/// How --issuer names the tokens that this server signs, which have none.
constexpr auto ownIssuer = "own";

int reportErased(const QString& what, const host::Forgotten& forgotten)
{
    printLine(ForgetCommand::tr("Erased %1.\nAudit records left without their arguments, message and visitor: %2\n"
                                "Recorded frames overwritten: %3\nBackups and exported files are not changed.")
                  .arg(what, QString::number(forgotten.auditRecords), QString::number(forgotten.recordedFrames)));
    return Success;
}

int forgetOne(const QString& folder, const QString& id)
{
    const Result<host::Forgotten> forgotten = host::forgetConversation(folder, id);
    if (!forgotten)
        return fail(forgotten.error().message);
    if (!forgotten->wasStored && forgotten->auditRecords == 0 && forgotten->recordedFrames == 0)
        return fail(ForgetCommand::tr("%1 holds no conversation '%2', so nothing was erased.").arg(folder, id), Failed);
    return reportErased(id, *forgotten);
}

int forgetCustomer(const QString& folder, const QString& subject, const QString& chosenIssuer)
{
    const Result<QMap<QString, QStringList>> byIssuer = host::conversationsOfCustomer(folder, subject);
    if (!byIssuer)
        return fail(byIssuer.error().message);
    QStringList issuers;
    QStringList ids;
    for (auto theirs = byIssuer->begin(); theirs != byIssuer->end(); ++theirs) {
        const QString issuer = theirs.key().isEmpty() ? ownIssuer : theirs.key();
        if (chosenIssuer.isEmpty() || chosenIssuer == issuer) {
            issuers.append(issuer);
            ids = *theirs;
        }
    }
    if (issuers.isEmpty())
        return fail(ForgetCommand::tr("%1 holds no conversation of the customer '%2', so nothing was erased.")
                        .arg(folder, subject),
                    Failed);
    if (issuers.size() > 1)
        return fail(
            ForgetCommand::tr(
                "Several sign-ins have a customer '%1', so nothing was erased. Give --issuer with one of these: %2")
                .arg(subject, issuers.join(", ")));
    const Result<host::Forgotten> forgotten = host::forgetConversations(folder, ids);
    if (!forgotten)
        return fail(forgotten.error().message);
    return reportErased(ids.join(", "), *forgotten);
}

int runForget(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "ID", ForgetCommand::tr("A conversation_id or session_id. 'drawbridge audit' shows it as 'conversation'."));
    parser.addOption(
        {"user", ForgetCommand::tr("In place of an ID: all conversations of this verified customer."), "SUB"});
    parser.addOption({"issuer", ForgetCommand::tr("Whose customer that is, when several sign-ins have one."), "ISS"});
    addDataOptions(parser);
    parseArguments(parser, 0, 1);
    const bool hasId = !parser.positionalArguments().isEmpty();
    if (hasId == parser.isSet("user") || (hasId && parser.isSet("issuer")))
        return fail(ForgetCommand::tr("Give either a conversation's ID or --user."));
    if (hasId)
        return forgetOne(dataFolder(parser), parser.positionalArguments().first());
    return forgetCustomer(dataFolder(parser), parser.value("user"), parser.value("issuer"));
}

const Command forgetCommand("forget", QT_TRANSLATE_NOOP("Command", "Erase a conversation, also while a server runs."),
                            runForget);

} // namespace
} // namespace drawbridge::app
