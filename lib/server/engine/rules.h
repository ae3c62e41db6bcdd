#pragma once

#include "lib/model/workspace/workspace.h"

namespace drawbridge::engine {

struct Ruling {
    Approval approval;
    /// Empty when the tool's own setting applies.
    QString rule;
};

/// Who must agree to this call. The strictest rule that matches wins; one that cannot be evaluated only tightens.
Ruling judge(const workspace::Workspace& workspace, const QString& tool, const Json& args, Approval unlessSet);

} // namespace drawbridge::engine
