#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/sqlite/sqlite.h"
#include "lib/server/engine/refusal.h"
#include "lib/server/store/records.h"

#include <QSet>

namespace drawbridge::store {
class Store;
}

namespace drawbridge::engine {

struct Decider {
    /// A token's `sub`.
    QString name;
    /// False for someone who decides from within their own conversation, whatever role their token has.
    bool isOperator = false;
};

/// The one state machine for tool approvals: a request is pending, and then ends exactly once, into the audit log.
class Approvals : public QObject
{
    Q_OBJECT
public:
    using Answer = std::function<void(const Result<void, Refusal>&)>;

    /// What the turn that asks must provide.
    struct Asker {
        /// Who would have to agree to these arguments.
        std::function<Approval(const Json& args)> approvalFor;
        /// Called at the moment of the decision, the time-out or the denial, before it is committed.
        std::function<void(const AuditRecord&)> ended;
        /// Where the call, as it was made or as it is to run, types secrets into a page. It may be left empty.
        std::function<QStringList(const Json& argsRun)> secretTargets;
        /// See TurnListener::verifiedUser().
        QString verifiedUser;
    };

    /// Deadlines run on `clock`.
    Approvals(store::Store& store, Clock& clock, qint64 lastAuditId);

    /// Oldest first.
    QList<ApprovalRequest> pending() const;
    /// Nullptr unless it is pending.
    const ApprovalRequest* find(const QString& key) const;
    Refusal whyNotPending(const QString& key) const;
    /// The first valid decision wins. `answer` comes from the event loop, once the decision is on disk or is refused.
    void decide(const QString& key, const Decision& decision, const Decider& decider, QObject* context, Answer answer);

    void ask(const ApprovalRequest& request, Asker asker);
    /// Puts a visitor's message before whoever decides the request. Does nothing unless the request is pending.
    void addUnread(const QString& key, const UnreadMessage& message);
    /// Does nothing unless the request is pending.
    void withdraw(const QString& key);
    /// Raises who must agree to a pending request. With Deny it ends.
    void tighten(const QString& key, Approval approver, const QString& rule);
    /// Audits a call that a rule ran or denied.
    AuditRecord recordRuling(const ApprovalRequest& request, const QStringList& secretTargets);
    void recordOutcome(AuditRecord record, Outcome outcome, const QStringList& secretTargets = {});

signals:
    /// Comes at once. The message is the last of the request's unread ones.
    void visitorWrote(const drawbridge::ApprovalRequest& request);

    // Each of these comes once what it tells of has been committed.
    void requested(const drawbridge::ApprovalRequest& request);
    void approverChanged(const drawbridge::ApprovalRequest& request);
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

    Result<void, Refusal> check(const QString& key, const Decision& decision, const Decider& decider);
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
