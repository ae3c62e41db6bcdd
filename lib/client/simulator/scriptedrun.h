#pragma once

#include "lib/client/simulator/client.h"

namespace drawbridge::client {

/// Plays a visitor with no window: says each message once the last has been answered, and answers what is held.
class ScriptedRun : public QObject
{
    Q_OBJECT
public:
    enum class Outcome { Succeeded, TurnFailed, Unreachable };

    /// The longest wait for a connection, or for the first sign of an answer.
    static constexpr Millis firstResponse{20'000};

    struct Plan {
        QList<Outgoing> messages;
        /// The answer to held actions, and to approvals that are the user's to give.
        bool accept = false;
        /// On /ws: asks for a teaser before the first message.
        bool tick = false;
        /// The longest silence within a turn. It outlasts an approval's usual five minutes, during which /ws is silent.
        Millis patience{330'000};
    };

    ScriptedRun(Client& client, Plan plan);

    void start(const Settings& settings);

signals:
    void answered(const QString& text);
    /// Errors, teasers, and what became of held actions and approvals.
    void noted(const QString& line);
    void finished(drawbridge::client::ScriptedRun::Outcome outcome);

private:
    void onConnectionChanged();
    void askForTeaser();
    /// Runs the action once the client has finished with the frame that it is reading.
    void later(std::function<void()> action);
    void onAdded(ItemId id);
    void onChanged(ItemId id);
    void answerHeld(ItemId id);
    void answerApproval(ItemId id);
    /// Says the next message, or finishes, if nothing is under way.
    void proceed();
    /// Gives up when the server has made no progress for too long.
    void watch();
    void finish(Outcome outcome);

    Client& m_client;
    Plan m_plan;
    Timer m_watchdog;
    Millis m_lastProgress{0};
    Millis m_lastWorking{0};
    /// A socket has opened at least once.
    bool m_reached = false;
    bool m_awaitsTick = false;
    bool m_failed = false;
    bool m_ending = false;
};

} // namespace drawbridge::client
