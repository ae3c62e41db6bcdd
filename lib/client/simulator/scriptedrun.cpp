#include "lib/client/simulator/scriptedrun.h"

#include "lib/client/simulator/sessionclient.h"
#include "lib/client/simulator/widgetclient.h"

namespace drawbridge::client {
namespace {

constexpr Millis progressCheckInterval{1000};
constexpr Millis longestClose{1000};

} // namespace

ScriptedRun::ScriptedRun(Client& client, Plan plan)
    : m_client(client), m_plan(std::move(plan)), m_watchdog(client.clock())
{
    connect(&client.transcript(), &Transcript::changed, this, &ScriptedRun::onChanged);
    connect(&client.transcript(), &Transcript::added, this, &ScriptedRun::onAdded);
    connect(&client.connection(), &ReconnectingSocket::stateChanged, this, &ScriptedRun::onConnectionChanged);
    connect(&client, &Client::activityChanged, this, &ScriptedRun::proceed, Qt::QueuedConnection);
    connect(&client, &Client::turnEnded, this, [this](const TurnOutcome& outcome) {
        if (!outcome.succeeded)
            m_failed = true;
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
    const bool isFirstSocket = !m_reached;
    m_reached = true;
    // The answer to a tick that went out on an earlier socket will not come.
    m_awaitsTick = false;
    if (isFirstSocket && m_plan.tick)
        askForTeaser();
    proceed();
}

void ScriptedRun::askForTeaser()
{
    auto* widgetClient = qobject_cast<WidgetClient*>(&m_client);
    if (!widgetClient)
        return;
    m_awaitsTick = true;
    connect(widgetClient, &WidgetClient::tickAnswered, this, [this] {
        m_awaitsTick = false;
        proceed();
    });
    widgetClient->tick();
}

void ScriptedRun::later(std::function<void()> action)
{
    QMetaObject::invokeMethod(this, std::move(action), Qt::QueuedConnection);
}

void ScriptedRun::onAdded(ItemId id)
{
    m_lastProgress = m_client.clock().now();
    const Transcript& transcript = m_client.transcript();
    if (const auto* notice = transcript.get<Notice>(id))
        emit noted(notice->line());
    else if (const auto* teaser = transcript.get<TeaserItem>(id))
        emit noted(tr("Teaser: %1").arg(teaser->teaser.text));
    else if (transcript.get<HeldAction>(id))
        later([this, id] { answerHeld(id); });
    else if (transcript.get<ApprovalCard>(id))
        later([this, id] { answerApproval(id); });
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
    static_cast<WidgetClient&>(m_client).resolve(id, m_plan.accept);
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
    const QString note = m_plan.accept ? tr("Approving %1.") : tr("Rejecting %1.");
    const Decision decision{m_plan.accept ? DecisionKind::Approve : DecisionKind::Reject};
    for (qsizetype index = 0; index < actions.size(); ++index) {
        emit noted(note.arg(actions[index].name));
        static_cast<SessionClient&>(m_client).decide(id, index, decision);
    }
}

void ScriptedRun::proceed()
{
    if (m_ending || !m_reached || m_awaitsTick || m_client.isBusy())
        return;
    if (m_plan.messages.isEmpty())
        return finish(m_failed ? Outcome::TurnFailed : Outcome::Succeeded);
    m_client.say(m_plan.messages.takeFirst());
}

void ScriptedRun::watch()
{
    const bool working = m_client.isInTurn() && m_client.connection().state() == ReconnectingSocket::State::Open;
    const Millis limit = working ? m_plan.patience : std::min(m_plan.patience, firstResponse);
    if (working)
        m_lastWorking = m_client.clock().now();
    // When the socket breaks during a quiet turn, the time to reconnect counts from the break.
    const Millis since = working ? m_lastProgress : std::max(m_lastProgress, m_lastWorking);
    if (m_client.clock().now() < since + limit)
        return m_watchdog.start(std::min(limit, progressCheckInterval), [this] { watch(); });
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
    m_watchdog.start(longestClose, end);
    connect(&m_client.connection(), &ReconnectingSocket::stateChanged, this, [this, end] {
        if (m_client.connection().state() == ReconnectingSocket::State::Closed)
            end();
    });
    later([this] { m_client.connection().close(); });
}

} // namespace drawbridge::client
