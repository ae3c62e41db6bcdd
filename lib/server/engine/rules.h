#pragma once

#include "lib/model/workspace/workspace.h"

namespace drawbridge::engine {

/// Who must agree to a call.
struct Ruling {
    Approval approval;
    /// Empty when the tool's own setting applies.
    QString rule;
    /// For these three, see ApprovalRequest. Only a ruling for an operator makes such demands.
    QStringList otherRules;
    QStringList groups;
    int approvalsNeeded = 1;
};

/// The strictest rule that matches sets the level, and one that cannot be evaluated only tightens. Where that level is
/// an operator, the groups and counts of all those rules, and of the tool itself, add up.
Ruling judge(const workspace::Workspace& workspace, const QString& tool, const Json& args, Approval unlessSet);

/// What it takes to satisfy both. It is `first` unless `second` demands more.
Ruling strictestOf(Ruling first, const Ruling& second);

} // namespace drawbridge::engine
