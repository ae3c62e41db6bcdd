#include "lib/model/desk/words.h"

#include "lib/base/core/reader.h"
#include "lib/model/desk/arguments.h"
#include "lib/model/desk/hiddentext.h"

#include <QRegularExpression>

namespace drawbridge::operators {
namespace {

class Words
{
    DECLARE_READER_TR(Words)
};

QString listOfNames(const QStringList& names)
{
    QStringList shown;
    for (const QString& name : names)
        shown.append(glimpse(name));
    return ReaderLanguage::locale().createSeparatedList(shown);
}

QString quotedNames(const QStringList& names)
{
    QStringList quoted;
    for (const QString& name : names)
        quoted.append(Words::tr("“%1”").arg(name));
    return listOfNames(quoted);
}

/// The engine calls a rule that has no name by its place, counting from 0.
QString ruleName(const QString& rule)
{
    static const QRegularExpression place(QStringLiteral("\\Arules\\[([0-9]{1,6})\\]\\z"));
    const QRegularExpressionMatch match = place.match(rule);
    return match.hasMatch() ? Words::tr("no. %1").arg(match.captured(1).toInt() + 1) : rule;
}

QStringList namesOf(const QList<Agreement>& agreements)
{
    QStringList names;
    for (const Agreement& agreement : agreements)
        names.append(agreement.by);
    return names;
}

QString whoMayApprove(const ApprovalRequest& request)
{
    const ConversationRecord& conversation = request.conversation;
    const bool isRelayed = !conversation.otherServer.isEmpty();
    if (isRelayed && request.approver == Approval::Operator)
        return Words::tr("Only the other server's own operators.");
    if (isRelayed)
        return Words::tr("The visitor, or you. The other server takes your decision as the visitor's.");
    if (request.groups.size() > 1)
        return Words::tr("Only someone who is in each of the groups %1.").arg(quotedNames(request.groups));
    if (request.groups.size() == 1)
        return Words::tr("Only someone in the group %1.").arg(quotedNames(request.groups));
    if (conversation.protocol == Protocol::Session && request.approver == Approval::User)
        return Words::tr("The visitor or any operator.");
    return Words::tr("Any operator. The visitor cannot.");
}

Status withdrawnEnding(const AuditRecord& record)
{
    if (record.outcome == Outcome::Unknown)
        return {"warning", Tone::Warning, Words::tr("Was waiting when a backup was made")};
    return {"minus", Tone::Quiet, withdrawalInWords(record)};
}

} // namespace

QString toolTitle(const QString& name, const LocalText& title)
{
    const QString given = title.in(ReaderLanguage::code());
    return glimpse(given.isEmpty() || given == name ? nameInWords(name) : given);
}

QString titleOf(const ApprovalRequest& request)
{
    return toolTitle(request.call.name, {request.title, request.titles});
}

QString agentName(const ConversationRecord& conversation)
{
    if (conversation.agent.isEmpty())
        return Words::tr("Agent");
    return Words::tr("%1 agent").arg(glimpse(nameInWords(conversation.agent)));
}

bool isVerified(const ApprovalRequest& request)
{
    return request.customer || request.conversation.protocol == Protocol::Session;
}

QString customerName(const ApprovalRequest& request)
{
    if (const std::optional<Customer>& customer = request.customer) {
        if (!customer->name.isEmpty())
            return glimpse(customer->name);
        return glimpse(customer->email.isEmpty() ? customer->id.subject : customer->email);
    }
    const QString& claimed = request.conversation.user;
    return claimed.isEmpty() ? Words::tr("unnamed visitor") : glimpse(claimed);
}

QString customerWithTrust(const ApprovalRequest& request)
{
    // The mark comes first, where a long name cannot push it out of sight.
    const bool isClaimed = !isVerified(request) && !request.conversation.user.isEmpty();
    return isClaimed ? Words::tr("unverified %1").arg(customerName(request)) : customerName(request);
}

QString whyHeld(const ApprovalRequest& request)
{
    QStringList rules;
    for (const QString& rule : QStringList(request.rule) + request.otherRules) {
        if (!rule.isEmpty())
            rules.append(ruleName(rule));
    }
    if (rules.isEmpty())
        return {};
    const QString sentence = rules.size() == 1 ? Words::tr("Held by the rule %1.") : Words::tr("Held by the rules %1.");
    return sentence.arg(quotedNames(rules));
}

QString whoMayDecide(const ApprovalRequest& request, const Powers& may)
{
    QStringList sentences{whoMayApprove(request)};
    if (request.approvalsNeeded > 1)
        sentences.append(Words::tr("It needs the approval of %n different people.", nullptr, request.approvalsNeeded));
    if (!request.approvedBy.isEmpty())
        sentences.append(Words::tr("Approved so far by %1.").arg(listOfNames(namesOf(request.approvedBy))));
    if (may.obstacle)
        sentences.append(obstacleInWords(*may.obstacle));
    else if (request.approvalsNeeded == 1)
        sentences.append(Words::tr("The first decision counts."));
    return sentences.join(u' ');
}

QString obstacleInWords(Obstacle obstacle)
{
    switch (obstacle) {
    case Obstacle::OutsideGroup:
        return Words::tr("You are outside the group, so you can reject it or hand it on, but not approve it.");
    case Obstacle::AlreadyApproved:
        return Words::tr("You have approved it. It now waits for a colleague.");
    case Obstacle::OwnRequest:
        return Words::tr("You cannot decide it, as this conversation is your own.");
    case Obstacle::OtherServer:
        break;
    }
    return Words::tr("You cannot decide it from here.");
}

QString ifNobodyDecides()
{
    return Words::tr("The request ends at %1 and the tool does not run. History records a time-out.");
}

Status handoverInWords(const Handover& handover)
{
    const QString by = glimpse(handover.by);
    switch (handover.kind) {
    case HandoverKind::Take:
        return {"user", Tone::Quiet, Words::tr("%1 took it").arg(by)};
    case HandoverKind::Release:
        return {"minus", Tone::Quiet, Words::tr("%1 let go of it").arg(by)};
    case HandoverKind::HandOn:
        return {"arrow-right", Tone::Accent, Words::tr("%1 handed it on to %2").arg(by, glimpse(handover.to))};
    case HandoverKind::Escalate:
        break;
    }
    return {"arrow-up", Tone::Warning,
            Words::tr("%1 escalated it to the group %2").arg(by, quotedNames({handover.to}))};
}

QString viewersInWords(QStringList names, const QString& me)
{
    names.removeAll(me);
    return names.isEmpty() ? QString() : Words::tr("Also looking at this: %1").arg(listOfNames(names));
}

Status endingOf(const std::optional<AuditRecord>& record)
{
    using enum Verdict;
    if (!record)
        return {"unplug", Tone::Quiet, Words::tr("Ended while you were disconnected")};
    const QString by = glimpse(record->decidedBy);
    const QStringList approvers = namesOf(record->request.approvedBy);
    const QString approvedBy = approvers.size() > 1 ? listOfNames(approvers) : by;
    const QString rule = glimpse(ruleName(record->request.rule));
    switch (record->verdict) {
    case Approve:
        return {"check", Tone::Success, Words::tr("Approved by %1").arg(approvedBy)};
    case Edit:
        return {"edit", Tone::Accent, Words::tr("Edited and approved by %1").arg(approvedBy)};
    case Reject:
        return {"close", Tone::Error, Words::tr("Rejected by %1").arg(by)};
    case Respond:
        return {"chat", Tone::Accent, Words::tr("Answered by %1").arg(by)};
    case Timeout:
        return {"clock", Tone::Quiet, Words::tr("Timed out, did not run")};
    case Auto:
        return {"bolt", Tone::Success,
                rule.isEmpty() ? Words::tr("Always allowed") : Words::tr("Allowed by the rule “%1”").arg(rule)};
    case Deny:
        return {"shield", Tone::Error,
                rule.isEmpty() ? Words::tr("Never allowed, did not run")
                               : Words::tr("Denied by the rule “%1”").arg(rule)};
    case Withdrawn:
        break;
    }
    return withdrawnEnding(*record);
}

QString withdrawalInWords(const AuditRecord& record)
{
    const bool isRelayed = !record.request.conversation.otherServer.isEmpty();
    if (!record.withdrawal && !isRelayed)
        return Words::tr("Withdrawn, did not run");
    switch (record.withdrawal.value_or(Withdrawal::EndedElsewhere)) {
    case Withdrawal::VisitorLeft:
        return Words::tr("Withdrawn: the visitor left");
    case Withdrawal::VisitorStopped:
        return Words::tr("Withdrawn: the visitor stopped the agent");
    case Withdrawal::OperatorStopped:
        return Words::tr("Withdrawn: %1 stopped the agent").arg(glimpse(record.stoppedBy));
    case Withdrawal::ServerStopped:
        return Words::tr("Withdrawn: the server was stopped");
    case Withdrawal::TurnFailed:
        return Words::tr("Withdrawn: the agent broke off");
    case Withdrawal::Erased:
        return Words::tr("Withdrawn: the conversation was erased");
    case Withdrawal::EndedElsewhere:
        break;
    }
    return Words::tr("Ended on the other server");
}

QString outcomeInWords(const AuditRecord& record)
{
    switch (record.outcome) {
    case Outcome::Succeeded:
        return Words::tr("The tool ran and succeeded.");
    case Outcome::Failed:
        return Words::tr("The tool ran and failed.");
    case Outcome::NotRun:
        return Words::tr("The tool was not run from here.");
    case Outcome::Unknown:
        break;
    }
    if (record.verdict == Verdict::Withdrawn)
        return Words::tr("The server was restored from that backup, so it is not known whether the tool ran.");
    if (record.failure)
        return Words::tr("The tool gave no result, so it is not known whether it did its work.");
    return Words::tr("The tool was started. It is still running, or was cut off before it gave a result.");
}

Status toolLineInWords(const TranscriptLine& line)
{
    const QString tool = toolTitle(line.text, line.title);
    if (line.kind == LineKind::ToolSucceeded)
        return {"check", Tone::Success, Words::tr("%1 · done").arg(tool)};
    return {"close", Tone::Error, Words::tr("%1 · not done").arg(tool)};
}

QString speakerOf(const TranscriptLine& line, const ApprovalRequest& request)
{
    if (line.kind == LineKind::Operator)
        return Words::tr("%1, to the visitor").arg(glimpse(line.by));
    return line.kind == LineKind::Visitor ? customerName(request) : agentName(request.conversation);
}

QStringList savedReasonsIn(const Welcome& welcome)
{
    if (!welcome.savedReasons) {
        return {Words::tr("We need more details first."), Words::tr("This has been done already."),
                Words::tr("Our policy does not allow this.")};
    }
    QStringList reasons;
    for (const LocalText& reason : *welcome.savedReasons)
        reasons.append(reason.in(ReaderLanguage::code()));
    return reasons;
}

} // namespace drawbridge::operators
