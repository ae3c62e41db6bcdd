#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/sqlite/sqlite.h"
#include "lib/server/engine/authority.h"
#include "lib/server/engine/refusal.h"
#include "lib/server/engine/stopcause.h"
#include "lib/server/store/records.h"

#include <QSet>

namespace drawbridge::store {
class Store;
}

namespace drawbridge::engine {

/// The one state machine for tool approvals: a request is pending, and then ends exactly once, into the audit log.
class Approvals : public QObject
{
    Q_OBJECT
public:
    using Answer = std::function<void(const Result<void, Refusal>&)>;

    /// What the turn that asks must provide.
    struct Asker {
        /// Who would have to agree to these arguments.
        std::function<Ruling(const Json& args)> rulingFor;
        /// Called at the moment of the decision, the time-out or the denial, before it is committed.
        std::function<void(const AuditRecord&)> ended;
        /// Where the call, as it was made or as it is to run, types secrets into a page. It may be left empty.
        std::function<QStringList(const Json& argsRun)> secretTargets;
        /// See TurnListener::verifiedUser().
        QString verifiedUser;
        /// The request still waits, and must be stored as it is now. It may be left empty.
        std::function<void(const ApprovalRequest&)> changed;
        /// Passes an operator's note on to the visitor, before `changed`. Without it, nobody can write to them.
        std::function<void(const VisitorNote&)> tell;
        /// The request was waiting before a restart.
        bool isTakenUpAgain = false;
    };

    /// Deadlines run on `clock`.
    Approvals(store::Store& store, Clock& clock, qint64 lastAuditId);

    /// Oldest first.
    QList<ApprovalRequest> pending() const;
    /// Nullptr unless it is pending.
    const ApprovalRequest* find(const QString& key) const;
    Refusal whyNotPending(const QString& key) const;
    /// The request must be pending.
    Powers powersOf(const Decider& decider, const QString& key) const;

    // The answer to each of these comes from the event loop, once the change is on disk or is refused.
    /// The first valid decision wins, unless it is an approval that needs more to follow.
    void decide(const QString& key, const Decision& decision, const Decider& decider, QObject* context, Answer answer);
    /// These two set the time themselves.
    void handOver(const QString& key, Handover handover, QObject* context, Answer answer);
    void writeToVisitor(const QString& key, VisitorNote note, QObject* context, Answer answer);

    void ask(const ApprovalRequest& request, Asker asker);
    /// Puts a visitor's message before whoever decides the request. Does nothing unless the request is pending.
    void addUnread(const QString& key, const UnreadMessage& message);
    /// Does nothing unless the request is pending.
    void withdraw(const QString& key, const StopCause& cause = {});
    /// Adds whatever the ruling demands beyond what a pending request does. With Deny it ends.
    void tighten(const QString& key, const Ruling& ruling);
    /// Audits a call that a rule ran or denied.
    AuditRecord recordRuling(const ApprovalRequest& request, const QStringList& secretTargets);
    /// The record's `failure`, if it has one, stays before the operators until one of them has seen it.
    void recordOutcome(AuditRecord record, Outcome outcome, const QStringList& secretTargets = {});
    /// Counts the calls that were running when the server last stopped as failed. Call it before any other runs.
    Result<void> settleCutOffCalls();

signals:
    /// Comes at once. The message is the last of the request's unread ones.
    void visitorWrote(const drawbridge::ApprovalRequest& request);

    // Each of these comes once what it tells of has been committed.
    void requested(const drawbridge::ApprovalRequest& request);
    /// After requested(), unless the request was waiting before a restart.
    void firstRequested(const drawbridge::ApprovalRequest& request);
    /// It has a new approval, edit, handover, note or demand, and still waits.
    void changed(const drawbridge::ApprovalRequest& request);
    /// These two come after changed().
    void approverChanged(const drawbridge::ApprovalRequest& request);
    void escalated(const drawbridge::ApprovalRequest& request);
    /// Also for a rule's verdict, which had no requested(). The record has its secrets in clear.
    void ended(const drawbridge::AuditRecord& record);
    /// A record is new or has a new outcome. It is masked, as the audit log has it.
    void recorded(const drawbridge::AuditRecord& record);

private:
    struct Pending {
        ApprovalRequest request;
        Asker asker;
        std::unique_ptr<Timer> deadline;
        /// It is on disk, and so may be shown and decided.
        bool announced = false;
    };

    Result<void, Refusal> applyDecision(const QString& key, const Decision& decision, const Decider& decider);
    Result<void, Refusal> applyAgreement(Pending& pending, const Decision& decision, const Decider& decider);
    Result<void, Refusal> applyHandover(const QString& key, const Handover& handover);
    Result<void, Refusal> applyNote(const QString& key, const VisitorNote& note);
    Result<void> dropRevokedAgreements(ApprovalRequest& request);
    void answerOnceKept(const Result<void, Refusal>& applied, QObject* context, Answer answer);
    /// Stores the request in place of the one that was pending, and tells of it.
    void amend(Pending& pending, ApprovalRequest request);
    void end(const QString& key, AuditRecord record);
    AuditRecord audit(AuditRecord record, const QStringList& secretTargets);
    void keep(const AuditRecord& record, const QStringList& secretTargets, Database::Sync sync);

    store::Store& m_store;
    Clock& m_clock;
    qint64 m_lastAuditId;
    std::map<QString, Pending> m_pending;
    /// Ended, and not yet in the audit log on disk.
    QSet<QString> m_ending;
};

} // namespace drawbridge::engine
