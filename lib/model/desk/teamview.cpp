#include "lib/model/desk/teamview.h"

#include "lib/base/core/reader.h"

namespace drawbridge::operators {
namespace {

class Teamwork
{
    DECLARE_READER_TR(Teamwork)
};

Status holderOf(const ApprovalRequest& request, const QString& me)
{
    if (request.assignee.isEmpty())
        return {"user", Tone::Quiet, Teamwork::tr("Nobody has taken it")};
    if (request.assignee == me)
        return {"user", Tone::Accent, Teamwork::tr("You have it")};
    return {"user", Tone::Warning, Teamwork::tr("%1 has it").arg(glimpse(request.assignee))};
}

HandoverOffer offerToHold(const ApprovalRequest& request, const QString& me)
{
    if (request.assignee.isEmpty())
        return {HandoverKind::Take, Teamwork::tr("Take it")};
    if (request.assignee == me)
        return {HandoverKind::Release, Teamwork::tr("Let go")};
    return {HandoverKind::Take, Teamwork::tr("Take over")};
}

Recipient colleagueAsRecipient(const Colleague& colleague)
{
    QStringList parts{glimpse(colleague.name)};
    if (!colleague.groups.isEmpty())
        parts.append(glimpse(colleague.groups.join(", ")));
    parts.append(colleague.online ? Teamwork::tr("at a desk") : Teamwork::tr("away"));
    return {colleague.name, parts.join(QStringLiteral(" · "))};
}

HandoverForm formToHandOn(const ApprovalRequest& request, const Team& team, const QString& me)
{
    HandoverForm form{.recipientLabel = Teamwork::tr("Colleague"), .confirm = Teamwork::tr("Hand it on")};
    QList<Colleague> colleagues = team.colleagues;
    std::ranges::stable_sort(colleagues, std::greater(), &Colleague::online);
    for (const Colleague& colleague : std::as_const(colleagues)) {
        if (colleague.name != me && colleague.name != request.assignee)
            form.recipients.append(colleagueAsRecipient(colleague));
    }
    form.prompt = form.recipients.isEmpty()
                      ? Teamwork::tr("There is no other colleague. Whoever runs the server can invite one.")
                      : Teamwork::tr("It is marked as theirs, and keeps waiting.");
    return form;
}

HandoverForm formToEscalate(const ApprovalRequest& request, const Team& team)
{
    HandoverForm form{.recipientLabel = Teamwork::tr("Group"), .confirm = Teamwork::tr("Escalate it")};
    for (const QString& group : team.groups) {
        const auto isThere = [&](const Colleague& each) { return each.online && each.groups.contains(group); };
        const qsizetype present = std::ranges::count_if(team.colleagues, isThere);
        if (!request.groups.contains(group))
            form.recipients.append(
                {group, Teamwork::tr("%1 · at a desk: %2").arg(glimpse(group), QString::number(present))});
    }
    form.prompt = form.recipients.isEmpty()
                      ? Teamwork::tr("There is no further group to escalate it to.")
                      : Teamwork::tr("From then on, only someone in that group can approve it. This cannot be undone.");
    return form;
}

} // namespace

TeamView teamView(const ApprovalRequest& request, const Powers& may, const QString& me)
{
    TeamView view{.holder = holderOf(request, me)};
    view.offers.append(offerToHold(request, me));
    view.offers.append({HandoverKind::HandOn, Teamwork::tr("Hand on…"), true});
    if (request.conversation.otherServer.isEmpty())
        view.offers.append({HandoverKind::Escalate, Teamwork::tr("Escalate…"), true});
    for (const Handover& handover : request.handovers) {
        if (!handover.note.isEmpty())
            view.lastNote = Happening{handoverInWords(handover), {handover.note}, handover.time};
    }
    if (may.write)
        view.writePrompt = Teamwork::tr("Write to the visitor. The request keeps waiting.");
    return view;
}

HandoverForm handoverForm(HandoverKind kind, const ApprovalRequest& request, const Team& team, const QString& me)
{
    HandoverForm form =
        kind == HandoverKind::Escalate ? formToEscalate(request, team) : formToHandOn(request, team, me);
    form.noteLabel = Teamwork::tr("A note that only colleagues see");
    return form;
}

std::optional<Status> viewersMark(QStringList names, const QString& me)
{
    names.removeAll(me);
    if (names.isEmpty())
        return std::nullopt;
    return Status{"eye", Tone::Accent, glimpse(names.join(", "))};
}

QString failuresInWords(qint64 total)
{
    return Teamwork::tr("Failed, and not yet seen: %1").arg(ReaderLanguage::locale().toString(total));
}

} // namespace drawbridge::operators
