#include "app/command.h"
#include "app/operatoraccess.h"
#include "app/options.h"
#include "lib/base/transport/tls.h"
#include "lib/model/workspace/publicaddress.h"
#include "lib/server/store/store.h"

#include <QFile>

namespace drawbridge::app {
namespace {

struct InviteCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

/// All but the token.
Result<operators::Invitation> invitationTo(const workspace::Workspace& workspace, const QCommandLineParser& parser)
{
    const workspace::Listen& listen = workspace.listen;
    const std::optional<QString> address =
        parser.isSet("url") ? parser.value("url") : workspace::publicAddressOf(listen);
    if (!address)
        return Error{InviteCommand::tr("The workspace does not say at what address operators reach the server. Set "
                                       "listen.public_url in it, or give --url.")};
    Result<operators::Invitation> invitation = operators::Invitation::parse(*address);
    // Behind a proxy, the certificate that operators see is not the workspace's.
    if (invitation && listen.tls && !listen.behindTlsProxy && !parser.isSet("no-pin")) {
        const Result<QByteArray> fingerprint =
            transport::certificateFingerprint(workspace.resolve(listen.tls->certificate));
        if (!fingerprint)
            return fingerprint.error();
        invitation->fingerprint = *fingerprint;
    }
    return invitation;
}

int runInvite(QCommandLineParser& parser)
{
    parser.addPositionalArgument("NAME", InviteCommand::tr("The operator's name, as History will show it."));
    parser.addOption({"url", InviteCommand::tr("The server's address, where the workspace does not give it."), "URL"});
    parser.addOption({"days", InviteCommand::tr("How long it is good for. Without it, 30 days."), "N", "30"});
    parser.addOption(
        {"no-pin", InviteCommand::tr("Leave out the fingerprint, for a certificate that a public authority "
                                     "signs and that is often renewed.")});
    parser.addOption({"web", InviteCommand::tr("Print a link to the web desk, for any browser, instead.")});
    addGroupOption(parser);
    addDataOptions(parser);
    parseArguments(parser, 1, 1);
    const Result<std::chrono::seconds> lifetime = lifetimeOption(parser, "days", std::chrono::days(1));
    if (!lifetime)
        return fail(lifetime.error().message);
    const Result<QStringList> groups = groupsOption(parser);
    if (!groups)
        return fail(groups.error().message);
    const Result<workspace::WorkspacePtr> workspace = workspace::loadWorkspace(parser.value("workspace"));
    if (!workspace)
        return fail(workspace.error().message);
    Result<operators::Invitation> invitation = invitationTo(**workspace, parser);
    if (!invitation)
        return fail(invitation.error().message);

    const QString folder = dataFolder(parser);
    if (!QFile::exists(store::Store::pathIn(folder))) {
        warn(InviteCommand::tr("No server has run with %1 yet. The invitation is good only for one that does.")
                 .arg(folder));
        if (const Result<void> created = workspace::createDataFolder(folder); !created)
            return fail(created.error().message);
        if (const auto created = store::Store::open(folder); !created)
            return fail(created.error().message);
    }
    const Result<QString> issued = issueToken(
        folder, {.subject = parser.positionalArguments().first(), .isOperator = true, .groups = *groups}, *lifetime);
    if (!issued)
        return fail(issued.error().message);
    invitation->token = *issued;
    printLine(parser.isSet("web") ? invitation->webLink() : invitation->text());
    return Success;
}

const Command inviteCommand("invite", QT_TRANSLATE_NOOP("Command", "Print the one line that lets an operator attach."),
                            runInvite);

} // namespace
} // namespace drawbridge::app
