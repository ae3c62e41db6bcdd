#include "lib/protocol/operators/erasedrecord.h"

namespace drawbridge::operators {

bool isNamedBy(const ConversationRecord& conversation, const QString& id)
{
    const bool isRelayed = !conversation.otherServer.isEmpty();
    return conversation.id == id || (isRelayed && conversation.id == conversation.otherServer + u'/' + id);
}

AuditRecord erasedRecord(AuditRecord record)
{
    ApprovalRequest& request = record.request;
    record.argsRun = Json();
    record.message.reset();
    request.call.args = Json();
    request.askedArgs = Json();
    request.conversation.user.clear();
    request.conversation.owner.clear();
    request.conversation.customer.reset();
    request.customer.reset();
    request.pageUrl.clear();
    request.unread = {};
    request.notes.clear();
    for (Handover& handover : request.handovers)
        handover.note.clear();
    // A tool's error may repeat the arguments.
    if (record.failure)
        record.failure = QString();
    // Another server describes the call and not the tool, so its words may repeat the arguments.
    if (!request.conversation.otherServer.isEmpty())
        request.description.clear();
    return record;
}

bool isErased(const ApprovalRequest& request)
{
    return request.call.args.isNull();
}

} // namespace drawbridge::operators
