#include "lib/client/simulator/provocations.h"

#include "lib/client/simulator/sessionclient.h"

#include <QCoreApplication>

namespace drawbridge::client {
namespace {

class Provocations
{
    Q_DECLARE_TR_FUNCTIONS(Provocations)
};

QString lastEndedApproval(const Transcript& transcript)
{
    QString key;
    for (const ItemId id : transcript.ids()) {
        if (const auto* card = transcript.get<ApprovalCard>(id); card && card->state == ApprovalCard::State::Decided)
            key = card->request.approvalKey;
    }
    return key;
}

Provocation withFrame(const char* code, const QString& label, const QByteArray& frame, bool possible = true)
{
    Provocation provocation{code, label};
    if (possible)
        provocation.messages.append({.text = QString::fromUtf8(frame), .frame = frame});
    return provocation;
}

QList<Provocation> onlyForSessions(SessionClient& client)
{
    const QString& id = client.sessionId();
    const QString key = lastEndedApproval(client.transcript());
    return {
        {"unauthorized", Provocations::tr("A bad token"), {{.text = "Hello", .token = "not-a-token"}}},
        withFrame("expired", Provocations::tr("Resume from an unknown event"),
                  session::serialize(session::Subscribe{id, "00000000-0000-7000-8000-000000000000"}), !id.isEmpty()),
        withFrame("already_decided", Provocations::tr("Decide a request twice"),
                  session::serialize(session::ApprovalFrame{id, key, {Decision{DecisionKind::Reject}}}),
                  !key.isEmpty()),
    };
}

QList<Provocation> onlyForWidgets()
{
    // The first message runs, the next few may wait behind it, and the last is one too many.
    const QList<Outgoing> burst(widget::maxWaitingBehindPage + 2, {.text = "Hello"});
    return {
        {"unauthorized", Provocations::tr("A bad key"), {{.text = "Hello", .key = "wk_unknown"}}},
        {"not_found", Provocations::tr("An unknown widget"), {{.text = "Hello", .widgetCode = "no-such-widget"}}},
        {"busy", Provocations::tr("Four messages at once"), burst},
    };
}

} // namespace

QList<Provocation> provocationsFor(Client& client)
{
    const QList<Provocation> common{
        withFrame("bad_request", Provocations::tr("A malformed frame"), "{\"message\": \"Hello"),
        {"bad_request", Provocations::tr("A blank message"), {{.text = " "}}},
        {"forbidden", Provocations::tr("A foreign origin"), {{.text = "Hello", .origin = "https://elsewhere.example"}}},
        {"not_found", Provocations::tr("An unknown agent"), {{.text = "Hello", .agentCode = "no-such-agent"}}},
    };
    auto* sessionClient = qobject_cast<SessionClient*>(&client);
    return common + (sessionClient ? onlyForSessions(*sessionClient) : onlyForWidgets());
}

} // namespace drawbridge::client
