#include "lib/server/engine/approvals.h"

#include "lib/base/schema/schema.h"
#include "lib/base/text/characters.h"
#include "lib/server/engine/amendments.h"
#include "lib/server/store/operators.h"
#include "lib/server/store/queries.h"
#include "lib/server/store/unsettledcalls.h"

#include <QLoggingCategory>

namespace drawbridge::engine {

namespace {

Q_LOGGING_CATEGORY(approvalLog, "drawbridge.approvals", QtWarningMsg)

Verdict verdictOf(DecisionKind kind)
{
    return *enumFromName<Verdict>(nameOf(kind));
}

Result<void, Refusal> checkAllowed(DecisionKind kind, const ApprovalRequest& request, const Decider& decider,
                                   const QString& verifiedUser)
{
    const Powers powers = powersOver(request, decider, verifiedUser);
    if (allows(powers, kind))
        return {};
    return Refusal{Refusal::Reason::NotAllowed, explain(*powers.obstacle, request, decider)};
}

/// Other arguments are judged anew, and nobody has approved them yet.
void applyEdit(ApprovalRequest& request, const Json& args, const Approvals::Asker& asker)
{
    // What was demanded of the request itself, as by an escalation, does not go with its arguments.
    Ruling lasting{request.approver};
    const QStringList groupsByRules = asker.rulingFor(request.call.args).groups;
    for (const QString& group : std::as_const(request.groups)) {
        if (!groupsByRules.contains(group))
            lasting.groups.append(group);
    }
    Ruling anew = strictestOf(asker.rulingFor(args), lasting);
    if (anew.rule.isEmpty())
        anew.rule = request.rule;
    request.approvedBy.clear();
    setDemands(request, anew);
    if (request.askedArgs.isNull())
        request.askedArgs = request.call.args;
    request.call.args = args;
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
            if (!found->second.asker.isTakenUpAgain)
                emit firstRequested(found->second.request);
        }
    });
}

Powers Approvals::powersOf(const Decider& decider, const QString& key) const
{
    const Pending& pending = m_pending.at(key);
    return powersOver(pending.request, decider, pending.asker.verifiedUser);
}

void Approvals::decide(const QString& key, const Decision& decision, const Decider& decider, QObject* context,
                       Answer answer)
{
    answerOnceKept(applyDecision(key, decision, decider), context, std::move(answer));
}

void Approvals::handOver(const QString& key, Handover handover, QObject* context, Answer answer)
{
    handover.time = m_clock.utc();
    answerOnceKept(applyHandover(key, handover), context, std::move(answer));
}

void Approvals::writeToVisitor(const QString& key, VisitorNote note, QObject* context, Answer answer)
{
    note.time = m_clock.utc();
    answerOnceKept(applyNote(key, note), context, std::move(answer));
}

void Approvals::answerOnceKept(const Result<void, Refusal>& applied, QObject* context, Answer answer)
{
    if (!applied)
        return postTo(context, [answer = std::move(answer), applied] { answer(applied); });
    m_store.confirm(context, [answer = std::move(answer)](const Result<void>& stored) {
        if (stored)
            answer({});
        else
            answer(Refusal{Refusal::Reason::StoreFailure, stored.error().message});
    });
}

Result<void, Refusal> Approvals::applyDecision(const QString& key, const Decision& decision, const Decider& decider)
{
    if (!find(key))
        return whyNotPending(key);
    Pending& pending = m_pending.at(key);
    const Result<void, Refusal> allowed =
        checkAllowed(decision.kind, pending.request, decider, pending.asker.verifiedUser);
    if (!allowed)
        return allowed;
    if (const Mismatch mismatch = decision.validate())
        return Refusal{Refusal::Reason::InvalidDecision, mismatch->message()};
    if (decision.kind == DecisionKind::Approve || decision.kind == DecisionKind::Edit)
        return applyAgreement(pending, decision, decider);
    end(key, {.verdict = verdictOf(decision.kind), .decidedBy = decider.name, .message = decision.message});
    return {};
}

Result<void, Refusal> Approvals::applyAgreement(Pending& pending, const Decision& decision, const Decider& decider)
{
    // A copy, so that a refusal changes nothing.
    ApprovalRequest request = pending.request;
    const Json args = decision.kind == DecisionKind::Edit ? decision.args : request.call.args;
    if (const Mismatch mismatch = foreignSchema(request.schema).check(args))
        return Refusal{Refusal::Reason::InvalidDecision,
                       tr("The arguments do not fit the tool: %1").arg(mismatch->message())};
    const bool hasOtherArgs = args != request.call.args;
    if (hasOtherArgs)
        applyEdit(request, args, pending.asker);
    else
        setDemands(request, strictestOf(demandsOf(request), pending.asker.rulingFor(args)));
    if (request.approver == Approval::Deny)
        return Refusal{Refusal::Reason::NotAllowed, tr("A rule does not allow this tool to run with these values.")};
    const Result<void, Refusal> allowed =
        checkAllowed(DecisionKind::Approve, request, decider, pending.asker.verifiedUser);
    if (!allowed)
        return allowed;
    if (const Result<void> read = dropRevokedAgreements(request); !read)
        return Refusal{Refusal::Reason::StoreFailure, read.error().message};

    request.approvedBy.append({decider.name, decider.groups, m_clock.utc()});
    if (!satisfies(request.approvedBy, demandsOf(request))) {
        if (hasOtherArgs)
            ++request.revision;
        qCInfo(approvalLog) << request.call.name << "has the approval of" << decider.name << "and needs more";
        amend(pending, request);
        return {};
    }
    // The audit log has the agent's arguments in the call, and those that ran beside it.
    const bool wasEdited = decision.kind == DecisionKind::Edit || !request.askedArgs.isNull();
    if (!request.askedArgs.isNull())
        request.call.args = std::exchange(request.askedArgs, {});
    pending.request = request;
    end(request.key, {.verdict = wasEdited ? Verdict::Edit : Verdict::Approve,
                      .decidedBy = decider.name,
                      .message = decision.message,
                      .argsRun = args});
    return {};
}

/// A token may have been revoked because it was stolen, so what it approved must not complete a count.
Result<void> Approvals::dropRevokedAgreements(ApprovalRequest& request)
{
    QList<Agreement> standing;
    for (const Agreement& agreement : std::as_const(request.approvedBy)) {
        const Result<bool> isRevoked = m_store.read(store::isRevoked, agreement.by, agreement.time);
        if (!isRevoked)
            return isRevoked.error();
        if (!*isRevoked)
            standing.append(agreement);
    }
    request.approvedBy = standing;
    return {};
}

Result<void, Refusal> Approvals::applyHandover(const QString& key, const Handover& handover)
{
    if (!find(key))
        return whyNotPending(key);
    Pending& pending = m_pending.at(key);
    Result<ApprovalRequest, Refusal> request = handedOver(pending.request, handover);
    if (!request)
        return request.error();
    amend(pending, std::move(*request));
    if (handover.kind == HandoverKind::Escalate) {
        m_store.whenKept([this, key] {
            if (const ApprovalRequest* stillPending = find(key))
                emit escalated(*stillPending);
        });
    }
    return {};
}

Result<void, Refusal> Approvals::applyNote(const QString& key, const VisitorNote& note)
{
    if (!find(key))
        return whyNotPending(key);
    Pending& pending = m_pending.at(key);
    if (!pending.asker.tell)
        return Refusal{Refusal::Reason::NotAllowed,
                       tr("This request is from another server, so its visitor cannot be written to from here.")};
    Result<ApprovalRequest, Refusal> request = withNote(pending.request, note);
    if (!request)
        return request.error();
    pending.asker.tell(note);
    amend(pending, std::move(*request));
    return {};
}

void Approvals::amend(Pending& pending, ApprovalRequest request)
{
    const bool hasNewApprover = request.approver != pending.request.approver;
    pending.request = std::move(request);
    if (pending.asker.changed)
        pending.asker.changed(pending.request);
    m_store.whenKept([this, key = pending.request.key, hasNewApprover] {
        const ApprovalRequest* stillPending = find(key);
        if (!stillPending)
            return;
        emit changed(*stillPending);
        if (hasNewApprover)
            emit approverChanged(*stillPending);
    });
}

void Approvals::addUnread(const QString& key, const UnreadMessage& message)
{
    const auto found = m_pending.find(key);
    if (found == m_pending.end())
        return;
    Pending& pending = found->second;
    pending.request.unread.add(message);
    // The message may wait only in a widget's socket, and a restart must not hide it from whoever decides.
    if (pending.request.keepsWaiting && pending.asker.changed)
        pending.asker.changed(pending.request);
    if (pending.announced)
        emit visitorWrote(pending.request);
}

void Approvals::withdraw(const QString& key, const StopCause& cause)
{
    if (m_pending.contains(key))
        end(key, {.verdict = Verdict::Withdrawn, .withdrawal = cause.reason, .stoppedBy = cause.by});
}

void Approvals::tighten(const QString& key, const Ruling& ruling)
{
    Pending& pending = m_pending.at(key);
    ApprovalRequest request = pending.request;
    setDemands(request, strictestOf(demandsOf(request), ruling));
    if (request.approver == Approval::Deny) {
        pending.request = request;
        return end(key, {.verdict = Verdict::Deny});
    }
    const bool isStricter = request.approver != pending.request.approver || request.groups != pending.request.groups ||
                            request.approvalsNeeded != pending.request.approvalsNeeded;
    if (isStricter)
        amend(pending, request);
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
        qCInfo(approvalLog) << record.request.call.name << nameOf(record.verdict)
                            << record.decidedBy + record.stoppedBy;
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

Result<void> Approvals::settleCutOffCalls()
{
    const Result<QList<AuditRecord>> cutOff = m_store.read(store::readRunningCalls);
    if (!cutOff)
        return cutOff.error();
    for (AuditRecord record : *cutOff) {
        record.failure = tr("The server stopped during this call, so it may or may not have had its effect.");
        recordOutcome(record, Outcome::Unknown);
    }
    return {};
}

void Approvals::keep(const AuditRecord& record, const QStringList& secretTargets, Database::Sync sync)
{
    constexpr qsizetype longestFailure = 2000;
    AuditRecord masked = store::withoutSecrets(record, secretTargets);
    // It is cut only now, as a secret that was cut in two would not be found.
    if (masked.failure && masked.failure->size() > longestFailure)
        masked.failure = masked.failure->first(characterStart(*masked.failure, longestFailure)) + u'…';
    m_store.write(store::saveAuditRecord(masked), sync);
    if (!masked.argsRun.isNull() || masked.failure)
        m_store.write(store::noteProgress(masked));
    m_store.whenKept([this, masked] { emit recorded(masked); });
}

} // namespace drawbridge::engine
