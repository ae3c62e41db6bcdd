#include "lib/server/engine/authority.h"

#include <QCoreApplication>

namespace drawbridge::engine {
namespace {

struct AuthorityWords {
    Q_DECLARE_TR_FUNCTIONS(drawbridge::engine::Approvals)
};

std::optional<Obstacle> obstacleFor(const ApprovalRequest& request, const Decider& decider, const QString& verifiedUser)
{
    const bool needsAnOperator = request.approver == Approval::Operator;
    if (needsAnOperator && !request.conversation.otherServer.isEmpty())
        return Obstacle::OtherServer;
    const bool isOwnRequest = !verifiedUser.isEmpty() && verifiedUser == decider.name;
    const bool hasTheRole = needsAnOperator ? decider.isOperator && !isOwnRequest : decider.isOperator || isOwnRequest;
    if (!hasTheRole)
        return Obstacle::OwnRequest;
    if (!isInEach(decider.groups, request.groups))
        return Obstacle::OutsideGroup;
    if (std::ranges::count(request.approvedBy, decider.name, &Agreement::by) > 0)
        return Obstacle::AlreadyApproved;
    return std::nullopt;
}

} // namespace

Powers powersOver(const ApprovalRequest& request, const Decider& decider, const QString& verifiedUser)
{
    const std::optional<Obstacle> obstacle = obstacleFor(request, decider, verifiedUser);
    const bool isEntitled = !obstacle || obstacle == Obstacle::AlreadyApproved;
    return {.approve = !obstacle,
            .edit = isEntitled,
            .respond = isEntitled,
            .reject = isEntitled || obstacle == Obstacle::OutsideGroup,
            .write = request.conversation.otherServer.isEmpty(),
            .obstacle = obstacle};
}

QString explain(Obstacle obstacle, const ApprovalRequest& request, const Decider& decider)
{
    switch (obstacle) {
    case Obstacle::OutsideGroup:
        return AuthorityWords::tr("These values need someone who is in: %1. You can still reject the request.")
            .arg(request.groups.join(", "));
    case Obstacle::AlreadyApproved:
        return AuthorityWords::tr("You have already approved this request. It now needs another person.");
    case Obstacle::OwnRequest:
        if (decider.isOperator)
            return AuthorityWords::tr("Another operator must decide a request from your own session.");
        return AuthorityWords::tr("Only an operator can decide this request.");
    case Obstacle::OtherServer:
        return AuthorityWords::tr("Only the other server's own operators can decide this request.");
    }
    Q_UNREACHABLE();
}

bool waitsForStaff(const ApprovalRequest& request)
{
    // The widget protocol has no frame with which a visitor could decide.
    const bool onlyStaffCan =
        request.approver == Approval::Operator || request.conversation.protocol == Protocol::Widget;
    return onlyStaffCan && request.conversation.otherServer.isEmpty();
}

bool isInEach(const QStringList& ownGroups, const QStringList& wanted)
{
    return std::ranges::all_of(wanted, [&](const QString& group) { return ownGroups.contains(group); });
}

bool satisfies(const QList<Agreement>& agreements, const Ruling& ruling)
{
    if (ruling.approval == Approval::Auto || ruling.approval == Approval::Deny)
        return ruling.approval == Approval::Auto;
    const auto counts = [&](const Agreement& agreement) { return isInEach(agreement.groups, ruling.groups); };
    return std::ranges::count_if(agreements, counts) >= ruling.approvalsNeeded;
}

Ruling demandsOf(const ApprovalRequest& request)
{
    return {request.approver, request.rule, request.otherRules, request.groups, request.approvalsNeeded};
}

void setDemands(ApprovalRequest& request, const Ruling& ruling)
{
    request.approver = ruling.approval;
    request.rule = ruling.rule;
    request.otherRules = ruling.otherRules;
    request.groups = ruling.groups;
    request.approvalsNeeded = ruling.approvalsNeeded;
    request.approvedBy.removeIf([&](const Agreement& agreement) { return !isInEach(agreement.groups, ruling.groups); });
}

} // namespace drawbridge::engine
