#include "lib/model/desk/requestview.h"

#include "lib/base/core/reader.h"
#include "lib/protocol/operators/erasedrecord.h"

namespace drawbridge::operators {
namespace {

class Views
{
    DECLARE_READER_TR(Views)
};

RowView plainRow(const ApprovalRequest& request, const Json& args)
{
    return {.key = request.key,
            .title = titleOf(request),
            .values = summarize(args),
            .customer = customerWithTrust(request),
            .askedAt = request.askedAt,
            .expiresAt = request.expiresAt};
}

QList<Happening> happeningsOf(const ApprovalRequest& request)
{
    QList<Happening> happenings;
    for (const Handover& handover : request.handovers)
        happenings.append({handoverInWords(handover), {handover.note.trimmed()}, handover.time});
    for (const VisitorNote& note : request.notes) {
        const QString words = Views::tr("%1 wrote to the visitor").arg(glimpse(note.by));
        happenings.append({{"chat", Tone::Quiet, words}, {note.text.trimmed()}, note.time});
    }
    // The ending names a lone approver.
    for (const Agreement& agreement : request.approvalsNeeded > 1 ? request.approvedBy : QList<Agreement>()) {
        const QString words = Views::tr("%1 approved it").arg(glimpse(agreement.by));
        happenings.append({{"check", Tone::Success, words}, {}, agreement.time});
    }
    std::ranges::stable_sort(happenings, {}, &Happening::time);
    return happenings;
}

void addUnread(RequestView& view, const Unread& unread, const QString& heading)
{
    if (unread.messages.isEmpty())
        return;
    const QString count = ReaderLanguage::locale().toString(unread.count);
    view.unreadHeading = unread.count > 1 ? Views::tr("%1 (messages: %2)").arg(heading, count) : heading;
    for (const UnreadMessage& message : unread.messages) {
        // Blank lines must not push the words out of sight.
        const QString line = message.text.trimmed().replace(u'\n', u'↵');
        view.unread.prepend({{"chat", Tone::Warning, Views::tr("New message")}, {line}, message.time});
    }
}

/// What is the same whether or not it has ended. `asking` has %1 for who asks.
RequestView plainView(const ApprovalRequest& request, const QString& asking)
{
    const ConversationRecord& conversation = request.conversation;
    const QString asker = conversation.otherServer.isEmpty()
                              ? agentName(conversation)
                              : Views::tr("An agent on %1").arg(glimpse(conversation.otherServer));
    return {.asking = asking.arg(asker),
            .description = {request.description == request.title ? QString() : request.description.trimmed()},
            .customer = customerView(request),
            .happenings = happeningsOf(request),
            .tool = glimpse(request.call.name)};
}

HeadedValues headedValues(const QString& heading, const Json& args, const ApprovalRequest& request)
{
    return {heading, valuesView(args, foreignSchema(request.schema)), args};
}

RequestView viewAfterItsEnd(const ApprovalRequest& request)
{
    RequestView view = plainView(request, Views::tr("%1 asked for permission to"));
    const Json& asked = request.askedArgs.isNull() ? request.call.args : request.askedArgs;
    if (!isErased(request))
        view.values.append(headedValues(Views::tr("What it asked to use"), asked, request));
    addUnread(view, request.unread, Views::tr("The visitor wrote again before this request ended"));
    return view;
}

Explanation whatHappened(const QString& text)
{
    return {{"info", Tone::Quiet, Views::tr("What happened")}, {text}};
}

} // namespace

RowView waitingRow(const ApprovalRequest& request, const QString& me)
{
    RowView row = plainRow(request, request.call.args);
    if (request.unread.count > 0)
        row.marks.append({"chat", Tone::Warning, Views::tr("New message")});
    if (request.assignee == me && !me.isEmpty())
        row.marks.append({"user", Tone::Accent, Views::tr("Yours")});
    else if (!request.assignee.isEmpty())
        row.marks.append({"user", Tone::Quiet, glimpse(request.assignee)});
    if (request.approvalsNeeded > 1) {
        const QString count = Views::tr("%1 of %2").arg(request.approvedBy.size()).arg(request.approvalsNeeded);
        const bool hasNone = request.approvedBy.isEmpty();
        row.marks.append({hasNone ? "circle" : "check", hasNone ? Tone::Quiet : Tone::Success, count});
    }
    if (!request.groups.isEmpty())
        row.marks.append({"shield", Tone::Quiet, glimpse(request.groups.join(", "))});
    return row;
}

RowView endedRow(const AuditRecord& record)
{
    RowView row = plainRow(record.request, record.argsRun.isNull() ? record.request.call.args : record.argsRun);
    row.ending = endingOf(record);
    row.record = record.id;
    row.endedAt = record.time;
    if (record.outcome == Outcome::Failed || record.failure) {
        const QString words = record.outcome == Outcome::Unknown ? Views::tr("Outcome unknown") : Views::tr("Failed");
        const QString reason = glimpse(record.failure.value_or(QString()).trimmed());
        row.marks.append({"warning", Tone::Error, reason.isEmpty() ? words : words + ": " + reason});
    }
    return row;
}

RowView vanishedRow(const ApprovalRequest& request)
{
    RowView row = plainRow(request, request.call.args);
    row.ending = endingOf(std::nullopt);
    return row;
}

CustomerView customerView(const ApprovalRequest& request)
{
    CustomerView view{customerName(request)};
    if (isVerified(request))
        view.trust = {"shield", Tone::Success, Views::tr("Signed in and verified")};
    else
        view.trust = {"warning", Tone::Warning,
                      Views::tr("Unverified visitor. Anyone can give this name, so do not rely on it.")};
    const auto add = [&](const QString& label, const QString& value) {
        if (!value.isEmpty() && value != view.name)
            view.facts.append({label, {value}});
    };
    if (request.customer) {
        add(Views::tr("E-mail"), request.customer->email);
        add(Views::tr("Account"), request.customer->id.subject);
    }
    add(Views::tr("Page"), request.pageUrl);
    return view;
}

RequestView waitingView(const ApprovalRequest& request, const Powers& may, const QString& me)
{
    RequestView view = plainView(request, Views::tr("%1 is asking for permission to"));
    view.row = waitingRow(request, me);
    if (request.askedArgs.isNull()) {
        view.values = {headedValues(Views::tr("What it will use"), request.call.args, request)};
    } else {
        view.values = {headedValues(Views::tr("What it will use, as edited"), request.call.args, request),
                       headedValues(Views::tr("What it asked to use"), request.askedArgs, request)};
    }
    const QString who = (whyHeld(request) + u' ' + whoMayDecide(request, may)).trimmed();
    view.explanations = {{{"shield", Tone::Quiet, Views::tr("Who may decide")}, {who}}};
    addUnread(view, request.unread, Views::tr("The visitor has written again. The agent has not read it."));
    if (may.obstacle)
        view.obstacle = obstacleInWords(*may.obstacle);
    const bool isLastApproval = request.approvedBy.size() + 1 >= request.approvalsNeeded;
    view.approveCaption = isLastApproval ? Views::tr("Run it as shown") : Views::tr("A colleague must approve too");
    return view;
}

RequestView endedView(const AuditRecord& record)
{
    const ApprovalRequest& request = record.request;
    RequestView view = viewAfterItsEnd(request);
    view.row = endedRow(record);
    const bool wasEdited = record.verdict == Verdict::Edit || !request.askedArgs.isNull();
    if (wasEdited && !record.argsRun.isNull() && !isErased(request))
        view.values.prepend(headedValues(Views::tr("What it ran with"), record.argsRun, request));

    QStringList happened{outcomeInWords(record)};
    if (const QString rules = whyHeld(request); record.verdict != Verdict::Auto && record.verdict != Verdict::Deny)
        happened.prepend(rules);
    if (isErased(request))
        happened.append(Views::tr("Its values were erased with the conversation."));
    if (!record.seenBy.isEmpty())
        happened.append(Views::tr("%1 has seen this.").arg(glimpse(record.seenBy)));
    if (record.failure && !record.failure->isEmpty())
        view.explanations.append(
            Explanation{{"warning", Tone::Error, Views::tr("What went wrong")}, {record.failure->trimmed()}});
    view.explanations.append(whatHappened(happened.join(u' ').trimmed()));
    if (record.message)
        view.explanations.append(
            Explanation{{"chat", Tone::Quiet, Views::tr("Message to the agent")}, {*record.message}});
    return view;
}

RequestView vanishedView(const ApprovalRequest& request)
{
    RequestView view = viewAfterItsEnd(request);
    view.row = vanishedRow(request);
    view.explanations = {whatHappened(Views::tr("History shows how it ended."))};
    return view;
}

} // namespace drawbridge::operators
