#include "lib/server/engine/approvals.h"

#include "lib/base/schema/schema.h"
#include "lib/server/store/queries.h"

#include <QLoggingCategory>

namespace drawbridge::engine {

namespace {

Q_LOGGING_CATEGORY(approvalLog, "drawbridge.approvals", QtWarningMsg)

Verdict verdictOf(DecisionKind kind)
{
    return *enumFromName<Verdict>(nameOf(kind));
}

/// Null when the tool is not to run.
Json argumentsToRun(const ApprovalRequest& request, const Decision& decision)
{
    if (decision.kind == DecisionKind::Edit)
        return decision.args;
    if (decision.kind == DecisionKind::Approve)
        return request.call.args;
    return {};
}

bool mayDecide(const Decider& decider, Approval approver, const QString& verifiedUser)
{
    const bool isOwnRequest = !verifiedUser.isEmpty() && verifiedUser == decider.name;
    if (approver == Approval::Operator)
        return decider.isOperator && !isOwnRequest;
    return decider.isOperator || isOwnRequest;
}

} // namespace

Approvals::Approvals(store::Store& store, Clock& clock, qint64 lastAuditId)
    : m_store(store), m_clock(clock), m_lastAuditId(lastAuditId)
{}

QList<ApprovalRequest> Approvals::pending() const
{
    QList<ApprovalRequest> requests;
    for (const auto& entry : m_pending) {
        if (entry.second.announced)
            requests.append(entry.second.request);
    }
    std::ranges::stable_sort(requests, {}, &ApprovalRequest::askedAt);
    return requests;
}

const ApprovalRequest* Approvals::find(const QString& key) const
{
    const auto found = m_pending.find(key);
    return found != m_pending.end() && found->second.announced ? &found->second.request : nullptr;
}

Refusal Approvals::whyNotPending(const QString& key) const
{
    const Result<bool> hasEnded = m_ending.contains(key) ? Result<bool>(true) : m_store.read(store::isAudited, key);
    if (!hasEnded)
        return {Refusal::Reason::StoreFailure, hasEnded.error().message};
    if (*hasEnded)
        return {Refusal::Reason::AlreadyEnded, tr("This request has already ended.")};
    return {Refusal::Reason::NoSuchRequest, tr("There is no such request.")};
}

void Approvals::ask(const ApprovalRequest& request, Asker asker)
{
    const QString key = request.key;
    auto deadline = std::make_unique<Timer>(m_clock);
    deadline->start(Millis(request.expiresAt - m_clock.utc()),
                    [this, key] { end(key, {.verdict = Verdict::Timeout}); });
    m_pending[key] = {request, std::move(asker), std::move(deadline)};
    m_store.whenKept([this, key] {
        if (const auto found = m_pending.find(key); found != m_pending.end()) {
            found->second.announced = true;
            emit requested(found->second.request);
        }
    });
}

void Approvals::decide(const QString& key, const Decision& decision, const Decider& decider, QObject* context,
                       Answer answer)
{
    const Result<void, Refusal> allowed = check(key, decision, decider);
    if (!allowed)
        return postTo(context, [answer = std::move(answer), allowed] { answer(allowed); });
    end(key, {.verdict = verdictOf(decision.kind),
              .decidedBy = decider.name,
              .message = decision.message,
              .argsRun = argumentsToRun(*find(key), decision)});
    m_store.confirm(context, [answer = std::move(answer)](const Result<void>& stored) {
        if (stored)
            answer({});
        else
            answer(Refusal{Refusal::Reason::StoreFailure, stored.error().message});
    });
}

Result<void, Refusal> Approvals::check(const QString& key, const Decision& decision, const Decider& decider)
{
    const ApprovalRequest* request = find(key);
    if (!request)
        return whyNotPending(key);
    const Asker& asker = m_pending.at(key).asker;
    const QString operatorsOnly = decider.isOperator
                                      ? tr("Another operator must decide a request from your own session.")
                                      : tr("Only an operator can decide this request.");
    if (!mayDecide(decider, request->approver, asker.verifiedUser))
        return Refusal{Refusal::Reason::NotAllowed, operatorsOnly};
    if (const Mismatch mismatch = decision.validate())
        return Refusal{Refusal::Reason::InvalidDecision, mismatch->message()};

    const Json args = argumentsToRun(*request, decision);
    if (args.isNull())
        return {};
    if (const Mismatch mismatch = foreignSchema(request->schema).check(args))
        return Refusal{Refusal::Reason::InvalidDecision,
                       tr("The arguments do not fit the tool: %1").arg(mismatch->message())};
    const Approval needed = asker.approvalFor(args);
    if (needed == Approval::Deny)
        return Refusal{Refusal::Reason::NotAllowed, tr("A rule does not allow this tool to run with these values.")};
    if (!mayDecide(decider, needed, asker.verifiedUser))
        return Refusal{Refusal::Reason::NotAllowed, operatorsOnly};
    return {};
}

void Approvals::addUnread(const QString& key, const UnreadMessage& message)
{
    const auto found = m_pending.find(key);
    if (found == m_pending.end())
        return;
    found->second.request.unread.add(message);
    if (found->second.announced)
        emit visitorWrote(found->second.request);
}

void Approvals::withdraw(const QString& key)
{
    if (m_pending.contains(key))
        end(key, {.verdict = Verdict::Withdrawn});
}

void Approvals::tighten(const QString& key, Approval approver, const QString& rule)
{
    ApprovalRequest& request = m_pending.at(key).request;
    request.approver = approver;
    request.rule = rule;
    if (approver == Approval::Deny)
        return end(key, {.verdict = Verdict::Deny});
    m_store.whenKept([this, key] {
        if (const ApprovalRequest* stillPending = find(key))
            emit approverChanged(*stillPending);
    });
}

void Approvals::end(const QString& key, AuditRecord record)
{
    const Pending pending = std::move(m_pending.extract(key).mapped());
    record.request = pending.request;
    const QStringList secretTargets =
        pending.asker.secretTargets ? pending.asker.secretTargets(record.argsRun) : QStringList();
    record = audit(std::move(record), secretTargets);
    if (record.verdict != Verdict::Withdrawn)
        pending.asker.ended(record);
}

AuditRecord Approvals::recordRuling(const ApprovalRequest& request, const QStringList& secretTargets)
{
    if (request.approver == Approval::Auto)
        return audit({.request = request, .verdict = Verdict::Auto, .argsRun = request.call.args}, secretTargets);
    return audit({.request = request, .verdict = Verdict::Deny}, secretTargets);
}

AuditRecord Approvals::audit(AuditRecord record, const QStringList& secretTargets)
{
    const bool runs = !record.argsRun.isNull();
    record.id = ++m_lastAuditId;
    record.time = m_clock.utc();
    record.outcome = runs ? Outcome::Unknown : Outcome::NotRun;
    m_ending.insert(record.request.key);
    const bool mustSurviveAPowerCut = runs || !record.decidedBy.isEmpty();
    keep(record, secretTargets, mustSurviveAPowerCut ? Database::Sync::Full : Database::Sync::Normal);
    m_store.whenKept([this, record] {
        qCInfo(approvalLog) << record.request.call.name << nameOf(record.verdict) << record.decidedBy;
        m_ending.remove(record.request.key);
        emit ended(record);
    });
    return record;
}

void Approvals::recordOutcome(AuditRecord record, Outcome outcome, const QStringList& secretTargets)
{
    record.outcome = outcome;
    keep(record, secretTargets, Database::Sync::Normal);
}

void Approvals::keep(const AuditRecord& record, const QStringList& secretTargets, Database::Sync sync)
{
    const AuditRecord masked = store::withoutSecrets(record, secretTargets);
    m_store.write(store::saveAuditRecord(masked), sync);
    m_store.whenKept([this, masked] { emit recorded(masked); });
}

} // namespace drawbridge::engine
