#include "lib/model/workspace/teamspec.h"

#include <QCoreApplication>

namespace drawbridge::workspace {
namespace {

struct TeamMistake {
    Q_DECLARE_TR_FUNCTIONS(Workspace)
};

} // namespace

std::optional<Approval> Approvers::level() const
{
    if (!group && !approvals)
        return approval;
    return std::max(Approval::Operator, approval.value_or(Approval::Operator));
}

Mismatch Approvers::validate() const
{
    if (group && group->trimmed().isEmpty())
        return DecodeError{{"group"}, TeamMistake::tr("must name a group")};
    if (approvals && (*approvals < 1 || *approvals > mostApprovals))
        return DecodeError{{"approvals"}, TeamMistake::tr("must be from 1 to %1").arg(mostApprovals)};
    return {};
}

} // namespace drawbridge::workspace
