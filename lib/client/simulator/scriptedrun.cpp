#include "lib/client/simulator/scriptedrun.h"

#include "lib/client/simulator/sessionclient.h"
#include "lib/client/simulator/widgetclient.h"

namespace drawbridge::client {

ScriptedRun::ScriptedRun(Client& client, Script script)
    : m_client(client), m_script(std::move(script)), m_watchdog(client.clock())
{
    connect(&client.transcript(), &Transcript::changed, this, &ScriptedRun::onChanged);
    connect(&client.transcript(), &Transcript::added, this, &ScriptedRun::onAdded);
    connect(&client.connection(), &ReconnectingSocket::stateChanged, this, &ScriptedRun::onConnectionChanged);
    connect(&client, &Client::activityChanged, this, &ScriptedRun::proceed, Qt::QueuedConnection);
    connect(&client, &Client::turnEnded, this, [this](const TurnOutcome& outcome) {
        m_failed |= !outcome.succeeded;
        if (outcome.succeeded || !outcome.answer.isEmpty())
            emit answered(outcome.answer);
    });
}

void ScriptedRun::start(const Settings& settings)
{
    m_lastProgress = m_client.clock().now();
    m_client.configure(settings);
    watch();
}

void ScriptedRun::onConnectionChanged()
{
    const ReconnectingSocket& connection = m_client.connection();
    if (m_ending || connection.state() == ReconnectingSocket::State::Connecting)
        return;
    if (connection.state() != ReconnectingSocket::State::Open) {
        emit noted(connection.problem());
        if (connection.state() == ReconnectingSocket::State::Refused)
            finish(Outcome::TurnFailed);
        else if (!m_reached)
            finish(Outcome::Unreachable);
        return;
    }
    auto* widgetClient = qobject_cast<WidgetClient*>(&m_client);
    m_awaitsTick = !std::exchange(m_reached, true) && m_script.tick && widgetClient;
    if (m_awaitsTick) {
        connect(widgetClient, &WidgetClient::tickAnswered, this, [this] {
            m_awaitsTick = false;
            proceed();
        });
        widgetClient->tick();
    }
    proceed();
}

void ScriptedRun::onAdded(ItemId id)
{
    m_lastProgress = m_client.clock().now();
    const Transcript& transcript = m_client.transcript();
    if (const auto* notice = transcript.get<Notice>(id))
        emit noted(notice->line());
    else if (const auto* teaser = transcript.get<TeaserItem>(id))
        emit noted(tr("Teaser: %1").arg(teaser->teaser.text));
    // These wait until the client has finished with the frame that brought them.
    else if (transcript.get<HeldAction>(id))
        QMetaObject::invokeMethod(
            this, [this, id] { answerHeld(id); }, Qt::QueuedConnection);
    else if (transcript.get<ApprovalCard>(id))
        QMetaObject::invokeMethod(
            this, [this, id] { answerApproval(id); }, Qt::QueuedConnection);
}

void ScriptedRun::onChanged(ItemId id)
{
    m_lastProgress = m_client.clock().now();
    if (const auto* held = m_client.transcript().get<HeldAction>(id))
        emit noted(held->question() + ' ' + held->status());
    const auto* activity = m_client.transcript().get<Activity>(id);
    if (!activity || !activity->finished)
        return;
    for (const Task& task : activity->tasks) {
        if (task.progress == WorkState::Failed)
            emit noted(tr("%1: %2").arg(task.caption, task.problem));
    }
}

void ScriptedRun::answerHeld(ItemId id)
{
    static_cast<WidgetClient&>(m_client).resolve(id, m_script.accept);
}

void ScriptedRun::answerApproval(ItemId id)
{
    const auto* card = m_client.transcript().get<ApprovalCard>(id);
    if (!card || !card->isLive())
        return;
    if (card->needsOperator()) {
        emit noted(tr("Waiting for an operator to decide %1.").arg(card->request.approvalKey));
        return;
    }
    const QList<session::RequestedAction> actions = card->request.actions;
    for (qsizetype index = 0; index < actions.size(); ++index) {
        emit noted((m_script.accept ? tr("Approving %1.") : tr("Rejecting %1.")).arg(actions[index].name));
        static_cast<SessionClient&>(m_client).decide(id, index,
                                                     {m_script.accept ? DecisionKind::Approve : DecisionKind::Reject});
    }
}

void ScriptedRun::proceed()
{
    if (m_ending || !m_reached || m_awaitsTick || m_client.isBusy())
        return;
    if (m_script.messages.isEmpty())
        return finish(m_failed ? Outcome::TurnFailed : Outcome::Succeeded);
    m_client.say(m_script.messages.takeFirst());
}

void ScriptedRun::watch()
{
    const bool working = m_client.isInTurn() && m_client.connection().state() == ReconnectingSocket::State::Open;
    const Millis limit = working ? m_script.patience : std::min(m_script.patience, firstResponse);
    if (working)
        m_lastWorking = m_client.clock().now();
    // A break in a quiet turn gets the full time to mend.
    const Millis since = working ? m_lastProgress : std::max(m_lastProgress, m_lastWorking);
    if (m_client.clock().now() < since + limit)
        return m_watchdog.start(std::min(limit, Millis(1000)), [this] { watch(); });
    emit noted(tr("The server has made no progress for %1 s. Giving up.").arg(double(limit.count()) / 1000));
    finish(m_reached ? Outcome::TurnFailed : Outcome::Unreachable);
}

void ScriptedRun::finish(Outcome outcome)
{
    m_ending = true;
    // What is queued should reach the server, but one that never answers the close must not hold us.
    const auto end = [this, outcome] {
        m_watchdog.stop();
        m_client.connection().disconnect(this);
        emit finished(outcome);
    };
    m_watchdog.start(Millis(1000), end);
    connect(&m_client.connection(), &ReconnectingSocket::stateChanged, this, [this, end] {
        if (m_client.connection().state() == ReconnectingSocket::State::Closed)
            end();
    });
    QMetaObject::invokeMethod(
        this, [this] { m_client.connection().close(); }, Qt::QueuedConnection);
}

} // namespace drawbridge::client
