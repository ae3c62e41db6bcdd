#include "lib/server/notify/notifier.h"

#include "lib/model/workspace/publicaddress.h"
#include "lib/protocol/operators/invitation.h"

#include <QLoggingCategory>

namespace drawbridge::notify {
namespace {

using workspace::NotifyEvent;

Q_LOGGING_CATEGORY(notifierLog, "drawbridge.notify", QtWarningMsg)

QString sentenceFor(NotifyEvent event, const QString& title)
{
    switch (event) {
    case NotifyEvent::Waiting:
        return QString("“%1” is waiting for approval.").arg(title);
    case NotifyEvent::Escalated:
        return QString("“%1” was escalated, and is waiting for approval.").arg(title);
    case NotifyEvent::Timeout:
        return QString("“%1” timed out before it was decided, and did not run.").arg(title);
    case NotifyEvent::Failed:
        return QString("“%1” was approved, and did not succeed.").arg(title);
    }
    Q_UNREACHABLE();
}

/// A title may come from an MCP server, and must not become a link or call a whole channel.
QString asChatText(QString text)
{
    constexpr QChar zeroWidthSpace(0x200b);
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    return text.replace('@', QString('@') + zeroWidthSpace).replace("](", QString(']') + zeroWidthSpace + '(');
}

} // namespace

Notifier::Notifier(engine::Engine& engine) : m_engine(engine)
{
    using engine::Approvals;
    connect(&engine.approvals(), &Approvals::firstRequested, this, [this](const ApprovalRequest& request) {
        if (engine::waitsForStaff(request))
            announce(NotifyEvent::Waiting, request);
    });
    connect(&engine.approvals(), &Approvals::escalated, this,
            [this](const ApprovalRequest& request) { announce(NotifyEvent::Escalated, request); });
    connect(&engine.approvals(), &Approvals::recorded, this, &Notifier::noteRecord);
    connect(&engine, &engine::Engine::workspaceChanged, this, &Notifier::followWorkspace);
    followWorkspace();
}

void Notifier::setListening(const QString& host, quint16 port)
{
    m_listening = {host, port};
    if (!m_couriers.empty() && !deskLink())
        qCWarning(notifierLog) << "Notifications have no link to the desk. Set listen.public_url in the workspace.";
}

void Notifier::followWorkspace()
{
    const workspace::Workspace& workspace = *m_engine.workspace();
    decltype(m_couriers) wanted;
    for (const workspace::NotifySpec& spec : workspace.notify) {
        const std::pair name(spec.url, spec.secretEnv);
        if (m_couriers.contains(name))
            wanted.insert(m_couriers.extract(name));
        else if (const auto webhook = workspace::webhookOf(spec, workspace.resolve(".")))
            wanted.try_emplace(name, std::make_unique<Courier>(*webhook, m_engine.services().realClock));
        else
            qCWarning(notifierLog).noquote() << "A webhook is left out:" << webhook.error().message();
    }
    m_couriers = std::move(wanted);
}

void Notifier::noteRecord(const AuditRecord& record)
{
    if (record.verdict == Verdict::Timeout && engine::waitsForStaff(record.request))
        announce(NotifyEvent::Timeout, record.request);
    else if (record.failure && record.request.conversation.otherServer.isEmpty())
        announce(NotifyEvent::Failed, record.request);
}

void Notifier::announce(NotifyEvent event, const ApprovalRequest& request)
{
    if (m_couriers.empty())
        return;
    QStringList sentences{sentenceFor(event, request.title)};
    const bool stillWaits = event == NotifyEvent::Waiting || event == NotifyEvent::Escalated;
    if (stillWaits && !request.groups.isEmpty())
        sentences.append(QString("It needs someone in: %1.").arg(request.groups.join(", ")));
    if (stillWaits && request.approvalsNeeded > 1)
        sentences.append(QString("It needs %1 people.").arg(request.approvalsNeeded));
    QString text = asChatText(sentences.join(' '));
    std::optional<QString> link = deskLink();
    if (link && stillWaits)
        *link += "#request=" + QString::fromLatin1(QUrl::toPercentEncoding(request.key));
    if (link)
        text += ' ' + *link;
    const Json body = Json::Object{{"text", text},
                                   {"event", nameOf(event)},
                                   {"tool", request.call.name},
                                   {"key", request.key},
                                   {"link", link ? Json(*link) : Json()}};
    for (const workspace::NotifySpec& spec : m_engine.workspace()->notify) {
        const auto courier = m_couriers.find({spec.url, spec.secretEnv});
        if (spec.on.contains(event) && courier != m_couriers.end())
            courier->second->post(body.compact());
    }
}

std::optional<QString> Notifier::deskLink() const
{
    workspace::Listen listen = m_engine.workspace()->listen;
    if (m_listening)
        std::tie(listen.host, listen.port) = *m_listening;
    const std::optional<QString> address = workspace::publicAddressOf(listen);
    if (!address)
        return std::nullopt;
    const Result<operators::Invitation> parsed = operators::Invitation::parse(*address);
    if (!parsed)
        return std::nullopt;
    return parsed->server.toString(QUrl::FullyEncoded) + operators::webDeskPath;
}

} // namespace drawbridge::notify
