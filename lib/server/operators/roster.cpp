#include "lib/server/operators/roster.h"

#include "lib/server/operators/operatorsocket.h"
#include "lib/server/store/operators.h"

#include <QLoggingCategory>

namespace drawbridge::operators {
namespace {

Q_LOGGING_CATEGORY(rosterLog, "drawbridge.desk", QtWarningMsg)

QStringList groupsNamedIn(const workspace::Workspace& workspace)
{
    QStringList groups;
    const auto add = [&](const workspace::Approvers& approvers) {
        if (approvers.group)
            groups.append(approvers.group->trimmed());
    };
    for (const workspace::ToolSpec& tool : workspace.tools) {
        add(tool.approvers);
        for (const workspace::ApprovalRule& rule : tool.rules)
            add(rule.approvers);
    }
    return groups;
}

/// `shared` is the frame as it is, which all but those who take views are sent.
QByteArray bytesFor(const OperatorSocket& socket, const ServerFrame& frame, const QByteArray& shared)
{
    return socket.takesViews() ? serializeFor(socket.addressee(), frame) : shared;
}

} // namespace

Roster::Roster(engine::Engine& engine) : m_engine(engine), m_quiet(engine.services().realClock)
{
    connect(&engine.approvals(), &engine::Approvals::requested, this, &Roster::noteRequest);
}

void Roster::join(OperatorSocket& socket)
{
    m_sockets.append(&socket);
    for (const QString& key : QSet<QString>(m_viewed.cbegin(), m_viewed.cend())) {
        if (m_engine.approvals().find(key))
            socket.send(serializeFor(socket.addressee(), viewersOf(key)));
    }
}

void Roster::leave(OperatorSocket& socket)
{
    if (!m_sockets.removeOne(&socket))
        return;
    view(socket, {});
    if (!m_sockets.isEmpty())
        return;
    // A desk that only reconnects is not worth a warning.
    m_isWarningDue = true;
    m_quiet.start(warningInterval, [this] { warnIfUnattended(); });
}

void Roster::view(OperatorSocket& socket, const QString& key)
{
    const QString before = m_viewed.take(&socket);
    if (!key.isEmpty())
        m_viewed.insert(&socket, key);
    if (before == key)
        return;
    for (const QString& changed : {before, key}) {
        if (m_engine.approvals().find(changed))
            announce(viewersOf(changed));
    }
}

Viewers Roster::viewersOf(const QString& key) const
{
    QStringList names;
    for (const OperatorSocket* socket : m_viewed.keys(key))
        names.append(socket->decider().name);
    names.sort();
    names.removeDuplicates();
    return {key, names};
}

void Roster::announce(const ServerFrame& frame)
{
    if (m_sockets.isEmpty())
        return;
    const QByteArray bytes = serialize(frame);
    for (OperatorSocket* socket : std::as_const(m_sockets))
        socket->send(bytesFor(*socket, frame, bytes));
}

void Roster::announce(const QString& key, const std::function<ServerFrame(const Powers&)>& frameFor)
{
    // Operators with the same powers share the frame's bytes.
    using Made = std::pair<Powers, QByteArray>;
    QList<Made> frames;
    for (OperatorSocket* socket : std::as_const(m_sockets)) {
        const Powers powers = m_engine.approvals().powersOf(socket->decider(), key);
        const auto made = std::ranges::find(frames, powers, &Made::first);
        if (socket->takesViews())
            socket->send(serializeFor(socket->addressee(), frameFor(powers)));
        else if (made != frames.end())
            socket->send(made->second);
        else
            socket->send(frames.emplaceBack(powers, serialize(frameFor(powers))).second);
    }
}

void Roster::announceToViewTakers(const Request& request)
{
    for (OperatorSocket* socket : std::as_const(m_sockets)) {
        if (socket->takesViews())
            socket->send(serializeFor(socket->addressee(), RequestChanged{request, {}}));
    }
}

void Roster::announceFailures(const Failures& failures)
{
    const ServerFrame frame = failures;
    const QByteArray bytes = serialize(frame);
    for (OperatorSocket* socket : std::as_const(m_sockets))
        socket->showFailures(bytesFor(*socket, frame, bytes));
}

Result<Team> Roster::team() const
{
    const Result<QList<store::OperatorRecord>> known = m_engine.store().read(store::readOperators);
    if (!known)
        return known.error();
    const qint64 now = m_engine.services().realClock.utc();
    QMap<QString, Colleague> byName;
    for (const store::OperatorRecord& record : *known) {
        if (record.expiresAt.value_or(0) > now)
            byName[record.name] = {record.name, record.groups, false};
    }
    for (const OperatorSocket* socket : m_sockets) {
        const engine::Decider person = socket->decider();
        byName[person.name] = {person.name, person.groups, true};
    }
    Team team{.colleagues = byName.values(), .groups = groupsNamedIn(*m_engine.workspace())};
    for (const Colleague& colleague : std::as_const(team.colleagues))
        team.groups += colleague.groups;
    team.groups.sort();
    team.groups.removeDuplicates();
    return team;
}

Result<void, ErrorFrame> Roster::checkRecipient(const HandOver& question) const
{
    const Request* request = m_engine.approvals().find(question.key);
    const bool hasRecipient = question.kind == HandoverKind::HandOn || question.kind == HandoverKind::Escalate;
    if (!request || !hasRecipient)
        return {};
    const Result<Team> known = team();
    if (!known)
        return ErrorFrame{ErrorCode::Unavailable, known.error().message};
    if (question.kind == HandoverKind::HandOn) {
        if (std::ranges::count(known->colleagues, question.to, &Colleague::name) == 0)
            return ErrorFrame{ErrorCode::BadRequest, tr("There is no colleague \"%1\".").arg(question.to.left(80))};
        return {};
    }
    if (!known->groups.contains(question.to))
        return ErrorFrame{ErrorCode::BadRequest, tr("There is no group \"%1\".").arg(question.to.left(80))};
    QStringList groups = request->groups + QStringList(question.to);
    groups.removeDuplicates();
    const auto couldApprove = [&](const Colleague& colleague) { return engine::isInEach(colleague.groups, groups); };
    if (groups.size() > 1 && std::ranges::none_of(known->colleagues, couldApprove))
        return ErrorFrame{ErrorCode::BadRequest,
                          tr("Nobody could approve it then, as nobody is in all of: %1.").arg(groups.join(", "))};
    return {};
}

void Roster::noteRequest(const Request& request)
{
    if (!m_sockets.isEmpty() || !engine::waitsForStaff(request))
        return;
    m_isWarningDue = true;
    if (!m_quiet.isActive())
        warnIfUnattended();
}

void Roster::warnIfUnattended()
{
    if (!m_isWarningDue || !m_sockets.isEmpty())
        return;
    m_isWarningDue = false;
    QList<Request> requests = m_engine.approvals().pending();
    requests.removeIf(std::not_fn(engine::waitsForStaff));
    if (requests.isEmpty())
        return;
    qCWarning(rosterLog).noquote() << QString("A request for %1 is waiting for approval, and no desk is connected. "
                                              "Waiting in all: %2. Open /desk, or run drawbridge attach.")
                                          .arg(requests.last().call.name, QString::number(requests.size()));
    m_quiet.start(warningInterval, [this] { warnIfUnattended(); });
}

} // namespace drawbridge::operators
