#pragma once

// Requests, people and endings in the plain words of the reader's language. Whatever came from outside has its hidden
// characters escaped. Times are left to the desk, which knows the reader's time zone.

#include "lib/protocol/operators/frames.h"

namespace drawbridge::operators {

enum class Tone { Quiet, Accent, Success, Warning, Error };
constexpr auto enumNames(Tone)
{
    using enum Tone;
    return std::to_array<Name<Tone>>(
        {{Quiet, "quiet"}, {Accent, "accent"}, {Success, "success"}, {Warning, "warning"}, {Error, "error"}});
}

/// A few words on how something stands.
struct Status {
    /// The name of a file in resources/icons, without its ending.
    QString icon;
    Tone tone = Tone::Quiet;
    QString words;

    bool operator==(const Status&) const = default;
    static void describe(auto& self, auto& field)
    {
        field.always("icon", self.icon);
        field.always("tone", self.tone);
        field.always("words", self.words);
    }
};

/// The one name of a tool: its title in the reader's language, or else its own name in words.
QString toolTitle(const QString& name, const LocalText& title);
QString titleOf(const ApprovalRequest& request);

QString agentName(const ConversationRecord& conversation);
/// Whether who is talking is more than their own claim.
bool isVerified(const ApprovalRequest& request);
QString customerName(const ApprovalRequest& request);
/// The same, marked as unverified where the name is only the visitor's own claim.
QString customerWithTrust(const ApprovalRequest& request);

/// Which rules held it. Empty when the tool always needs a decision.
QString whyHeld(const ApprovalRequest& request);
/// Ends with what keeps this operator from approving, if anything does.
QString whoMayDecide(const ApprovalRequest& request, const Powers& may);
QString obstacleInWords(Obstacle obstacle);
/// Has %1 where the time of its end goes.
QString ifNobodyDecides();
/// Without its note.
Status handoverInWords(const Handover& handover);
/// Who has it open besides `me`. Empty when nobody has.
QString viewersInWords(QStringList names, const QString& me);

/// Without a record, the request ended while the connection was down.
Status endingOf(const std::optional<AuditRecord>& record);
QString withdrawalInWords(const AuditRecord& record);
/// Whether it then ran, and how that went.
QString outcomeInWords(const AuditRecord& record);

/// A tool's line of a conversation, as in "Look up an order · done".
Status toolLineInWords(const TranscriptLine& line);
/// Who said any other line.
QString speakerOf(const TranscriptLine& line, const ApprovalRequest& request);

/// The workspace's reasons for rejecting, or else a few that suit any business.
QStringList savedReasonsIn(const Welcome& welcome);

} // namespace drawbridge::operators
