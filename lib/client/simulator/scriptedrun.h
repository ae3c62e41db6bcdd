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

    struct Script {
        QList<Outgoing> messages;
        /// The answer to held actions, and to approvals that are the user's to give.
        bool accept = false;
        /// On /ws: asks for a teaser before the first message.
        bool tick = false;
        /// The longest silence within a turn. Above an approval's usual five minutes, since /ws shows no such wait.
        Millis patience{330'000};
    };

    ScriptedRun(Client& client, Script script);

    void start(const Settings& settings);

signals:
    void answered(const QString& text);
    /// Errors, teasers, and what became of held actions and approvals.
    void noted(const QString& line);
    void finished(drawbridge::client::ScriptedRun::Outcome outcome);

private:
    void onConnectionChanged();
    void onAdded(ItemId id);
    void onChanged(ItemId id);
    void answerHeld(ItemId id);
    void answerApproval(ItemId id);
    void proceed();
    void watch();
    void finish(Outcome outcome);

    Client& m_client;
    Script m_script;
    Timer m_watchdog;
    Millis m_lastProgress{0};
    Millis m_lastWorking{0};
    bool m_reached = false;
    bool m_awaitsTick = false;
    bool m_failed = false;
    bool m_ending = false;
};

} // namespace drawbridge::client
