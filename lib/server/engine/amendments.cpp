#include "lib/server/engine/amendments.h"

#include "lib/server/engine/authority.h"

#include <QCoreApplication>

namespace drawbridge::engine {
namespace {

struct AmendmentWords {
    Q_DECLARE_TR_FUNCTIONS(drawbridge::engine::Approvals)
};

Refusal invalidAmendment(const QString& why)
{
    return {Refusal::Reason::InvalidDecision, why};
}

Refusal noteTooLong(qsizetype most)
{
    return invalidAmendment(
        AmendmentWords::tr("The note is too long. The most characters it can have is %1.").arg(most));
}

} // namespace

Result<ApprovalRequest, Refusal> handedOver(ApprovalRequest request, const Handover& handover)
{
    if (handover.note.size() > Handover::maxNoteLength)
        return noteTooLong(Handover::maxNoteLength);
    switch (handover.kind) {
    case HandoverKind::Take:
        request.assignee = handover.by;
        break;
    case HandoverKind::Release:
        // A colleague may have taken it over a moment ago.
        if (request.assignee != handover.by)
            return invalidAmendment(AmendmentWords::tr("You do not have this request, so you cannot let go of it."));
        request.assignee.clear();
        break;
    case HandoverKind::HandOn:
        request.assignee = handover.to;
        break;
    case HandoverKind::Escalate:
        if (!request.conversation.otherServer.isEmpty())
            return Refusal{Refusal::Reason::NotAllowed,
                           AmendmentWords::tr("This request is from another server, which knows nothing of groups.")};
        request.assignee.clear();
        setDemands(request, strictestOf(demandsOf(request), {.approval = Approval::Operator, .groups = {handover.to}}));
        break;
    }
    request.handovers.append(handover);
    if (request.handovers.size() > Handover::maxKept)
        request.handovers.removeFirst();
    return request;
}

Result<ApprovalRequest, Refusal> withNote(ApprovalRequest request, const VisitorNote& note)
{
    if (note.text.isEmpty())
        return invalidAmendment(AmendmentWords::tr("The note is empty."));
    if (note.text.size() > VisitorNote::maxLength)
        return noteTooLong(VisitorNote::maxLength);
    if (request.notes.size() >= VisitorNote::maxPerRequest)
        return invalidAmendment(AmendmentWords::tr("This request has as many notes to the visitor as it can take."));
    request.notes.append(note);
    return request;
}

} // namespace drawbridge::engine
