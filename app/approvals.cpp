#include "app/command.h"
#include "app/operatoraccess.h"
#include "app/options.h"
#include "lib/base/core/ids.h"
#include "lib/client/operators/operatorclient.h"
#include "lib/model/desk/hiddentext.h"
#include "lib/server/endpoints/session.h"

namespace drawbridge::app {
namespace {

using operators::OperatorClient;

struct ApprovalsCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

Json requestJson(const operators::Request& request)
{
    Json block = session::blockJson(server::requestBlock(request));
    const Json unread = encode(request.unread);
    for (const Json::Member& member : unread.members())
        block.set(member.key, member.value);
    const Json whole = encode(request);
    for (const char* key : {"rule", "groups", "approvals_needed", "approved_by", "revision", "assignee"}) {
        if (!whole[key].isNull())
            block.set(key, whole[key]);
    }
    return block;
}

void printDemands(const operators::Request& request)
{
    if (!request.groups.isEmpty())
        printLine(ApprovalsCommand::tr("  Needs someone in: %1").arg(operators::glimpse(request.groups.join(", "))));
    if (request.approvalsNeeded > 1)
        printLine(ApprovalsCommand::tr("  Needs %1 people, and is at revision %2")
                      .arg(request.approvalsNeeded)
                      .arg(request.revision));
    for (const Agreement& agreement : request.approvedBy)
        printLine(ApprovalsCommand::tr("  Approved by %1").arg(operators::glimpse(agreement.by)));
}

void printRequest(const operators::Request& request, qint64 now)
{
    printLine(ApprovalsCommand::tr("%1  %2 s left  %3  %4")
                  .arg(request.key, QString::number((request.expiresAt - now) / 1000),
                       operators::glimpse(request.call.name), operators::escapeHidden(request.call.args.text())));
    printDemands(request);
    qsizetype number = request.unread.count - request.unread.messages.size();
    for (const UnreadMessage& message : request.unread.messages) {
        // On one line, so that a visitor's words cannot pass for another request.
        const QString text = operators::escapeHidden(message.text).replace(u'\n', u'↵');
        ++number;
        printLine(ApprovalsCommand::tr("  ! Unread message %1 from the visitor, at %2: %3")
                      .arg(QString::number(number), isoTime(message.time), text));
    }
}

void printWaiting(const OperatorClient& client, bool asJson)
{
    QList<operators::Request> requests = client.waiting().values();
    std::ranges::sort(requests, {},
                      [](const operators::Request& request) { return std::tie(request.askedAt, request.key); });
    Json::Array blocks;
    for (const operators::Request& request : std::as_const(requests)) {
        if (asJson)
            blocks.append(requestJson(request));
        else
            printRequest(request, client.serverTime());
    }
    if (asJson)
        printLine(Json(blocks).text());
    else if (requests.isEmpty())
        warn(ApprovalsCommand::tr("Nothing is waiting."));
}

Result<Decision> decisionFrom(const QCommandLineParser& parser, DecisionKind kind)
{
    Decision decision{kind};
    if (parser.isSet("message"))
        decision.message = parser.value("message");
    if (parser.isSet("args") != (kind == DecisionKind::Edit))
        return Error{ApprovalsCommand::tr("--args goes with edit, and only with it.")};
    if (parser.isSet("args")) {
        const Result<Json> args = Json::parse(parser.value("args").toUtf8());
        if (!args)
            return Error{"--args: " + args.error().message};
        decision.args = *args;
    }
    if (const Mismatch mismatch = decision.validate())
        return Error{"--" + mismatch->message()};
    return decision;
}

/// Connects, calls `act` once the queue is known, and gives the status that it exits the event loop with.
int runAsOperator(const operators::Invitation& invitation, const QString& caFile,
                  const std::function<void(OperatorClient&)>& act)
{
    Clock clock;
    transport::DirectDialer dialer;
    OperatorClient client(dialer, clock);
    client.open(invitation, caFile);
    const auto settled = [&](OperatorClient::State state) {
        if (state == OperatorClient::State::Live)
            return act(client);
        const ExitStatus status = state == OperatorClient::State::Refused ? Failed : BadUsage;
        QCoreApplication::exit(fail(client.problem(), status));
    };
    QObject::connect(&client, &OperatorClient::stateChanged, &client, settled, Qt::SingleShotConnection);
    return QCoreApplication::exec();
}

int runApprovals(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "ACTION", ApprovalsCommand::tr("list; or approve, edit, reject, respond or stop, and a request's key."),
        "ACTION [KEY]");
    parser.addOption(
        {"url", ApprovalsCommand::tr("The server's address, or an invitation."), "URL", "http://127.0.0.1:8787"});
    parser.addOption({"json", ApprovalsCommand::tr("List as an array of approval_request blocks.")});
    parser.addOption({"message", ApprovalsCommand::tr("For reject and respond: what the agent is told."), "TEXT"});
    parser.addOption({"args", ApprovalsCommand::tr("For edit: the arguments to run with."), "JSON"});
    parser.addOption(
        {"seen", ApprovalsCommand::tr("For approve and edit: refuse if the visitor has more unread messages."), "N"});
    parser.addOption(
        {"revision", ApprovalsCommand::tr("For approve and edit: refuse if a colleague has edited it since."), "N"});
    addClientOptions(parser);
    parseArguments(parser, 1, 2);
    const QString action = parser.positionalArguments().first();
    const QString key = parser.positionalArguments().value(1);
    const std::optional<DecisionKind> kind = enumFromName<DecisionKind>(action);
    const bool lists = action == "list" && key.isEmpty();
    const bool actsOnRequest = (kind || action == "stop") && !key.isEmpty();
    if (!lists && !actsOnRequest)
        return fail(
            ApprovalsCommand::tr("Say 'list'; or approve, edit, reject, respond or stop, and a request's key."));
    const Result<Decision> decision = kind ? decisionFrom(parser, *kind) : Decision();
    if (!decision)
        return fail(decision.error().message);
    operators::Decide question{.key = key, .decision = *decision};
    if (parser.isSet("seen")) {
        bool isNumber = false;
        question.seen = parser.value("seen").toUShort(&isNumber);
        if (!isNumber)
            return fail(ApprovalsCommand::tr("--seen must be the number of unread messages that 'list' showed."));
    }
    if (parser.isSet("revision")) {
        bool isNumber = false;
        question.revision = parser.value("revision").toUShort(&isNumber);
        if (!isNumber)
            return fail(ApprovalsCommand::tr("--revision must be the number that 'list' showed."));
    }
    const Result<operators::Invitation> invitation = invitationFrom(parser, parser.value("url"));
    if (!invitation)
        return fail(invitation.error().message);
    if (invitation->token.isEmpty())
        return fail(ApprovalsCommand::tr(
            "Give an operator's token with --token. 'drawbridge token --sub NAME --role operator' prints one."));

    return runAsOperator(*invitation, parser.value("ca"), [&](OperatorClient& client) {
        const auto conclude = [&](const Result<operators::Acknowledgement, operators::ErrorFrame>& reply) {
            if (reply && kind && client.waiting().contains(key))
                warn(ApprovalsCommand::tr("Your approval counts, and the request waits for another."));
            QCoreApplication::exit(reply ? Success : fail(reply.error().message, Failed));
        };
        if (kind)
            return client.decide(question, &client, conclude);
        if (!key.isEmpty())
            return client.stopTurn(key, &client, conclude);
        printWaiting(client, parser.isSet("json"));
        QCoreApplication::exit(Success);
    });
}

const Command approvalsCommand("approvals",
                               QT_TRANSLATE_NOOP("Command", "List or decide waiting tool calls, as an operator."),
                               runApprovals);

} // namespace
} // namespace drawbridge::app
