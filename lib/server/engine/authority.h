#pragma once

// Who may decide a request, and when it has the agreement that it needs.

#include "lib/protocol/operators/records.h"
#include "lib/server/engine/rules.h"

namespace drawbridge::engine {

struct Decider {
    /// A token's `sub`.
    QString name;
    /// False for someone who decides from within their own conversation, whatever role their token has.
    bool isOperator = false;
    QStringList groups;
};

/// `verifiedUser` is whose conversation it is; see TurnListener::verifiedUser().
Powers powersOver(const ApprovalRequest& request, const Decider& decider, const QString& verifiedUser);
/// A sentence for the decider.
QString explain(Obstacle obstacle, const ApprovalRequest& request, const Decider& decider);

/// False when the visitor can decide it themselves, or it is another server's.
bool waitsForStaff(const ApprovalRequest& request);

bool isInEach(const QStringList& ownGroups, const QStringList& wanted);
/// Whether enough people of the ruling's groups have agreed.
bool satisfies(const QList<Agreement>& agreements, const Ruling& ruling);

Ruling demandsOf(const ApprovalRequest& request);
/// Also drops the approvals of those who are outside the new groups.
void setDemands(ApprovalRequest& request, const Ruling& ruling);

} // namespace drawbridge::engine
