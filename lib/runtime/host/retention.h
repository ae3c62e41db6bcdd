#pragma once

#include "lib/base/core/backgroundjob.h"
#include "lib/server/engine/engine.h"
#include "lib/server/store/expiry.h"

namespace drawbridge::host {

/// Deletes what is older than the workspace's retention periods: at the start, when a period changes, and each hour. A
/// sweep takes conversations, then audit records, a batch for each commit, and then the recordings on another thread.
class Retention : public QObject
{
    Q_OBJECT
public:
    static constexpr Millis interval = std::chrono::hours(1);

    /// It must not outlive the engine, and begins from the event loop.
    explicit Retention(engine::Engine& engine);

    bool isSweeping() const { return m_isSweeping; }

private:
    void followWorkspace();
    void sweep();
    void searchConversations(const store::IdleConversation& last);
    void expireConversations(const QList<store::IdleConversation>& idle);
    void expireAudit();
    void eraseFromRecordings();
    void endSweep();
    void fail(const QString& reason);
    /// What is older goes. It is asked for each batch, so a period that is lifted or lengthened holds at once.
    std::optional<qint64> cutOffFor(std::optional<quint16> days) const;
    void afterCommit(std::function<void()> step);

    engine::Engine& m_engine;
    workspace::RetentionSpec m_periods;
    Timer m_nextSweep;
    bool m_isSweeping = false;
    bool m_mustSweepAgain = false;
    BackgroundJob m_recordingsJob;
};

} // namespace drawbridge::host
