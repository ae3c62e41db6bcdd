#include "lib/server/agents/recovery.h"

namespace drawbridge::agents {
namespace {

/// No model's window is too small for a history of fewer characters.
constexpr qint64 leastHistoryToOverflow = 8000;

/// A reply after a guess, or after what may be a passing fault, does not show that the change was needed.
enum class Evidence { Clear, Weak };

/// Takes the first of these that changes the request.
std::optional<Lesson> tryQuirks(const QList<Quirk>& quirks, Evidence evidence, Briefing& briefing)
{
    for (const Quirk quirk : quirks) {
        if (briefing.tryQuirk(quirk))
            return evidence == Evidence::Clear ? Lesson{.quirk = quirk} : Lesson();
    }
    return std::nullopt;
}

/// Those whose field the refusal names.
QList<Quirk> quirksNamedBy(const ApiRefusal& refusal)
{
    QList<Quirk> quirks;
    if (refusal.body.contains(u"cache_control"))
        quirks.append(Quirk::RefusesCaching);
    if (refusal.body.contains(u"stream_options") || refusal.body.contains(u"include_usage"))
        quirks.append(Quirk::RefusesAskingForUsage);
    if (refusal.body.contains(u"max_completion_tokens") && !refusal.isOverflow())
        quirks.append(Quirk::NeedsMaxCompletionTokens);
    if (refusal.body.contains(u"reasoning_content")) {
        if (refusal.callsSomethingMissing())
            quirks += {Quirk::NeedsReasoning, Quirk::RefusesReasoning};
        else
            quirks += {Quirk::RefusesReasoning, Quirk::NeedsReasoning};
    }
    return quirks;
}

/// Those that its words point to.
QList<Quirk> quirksSuggestedBy(const ApiRefusal& refusal)
{
    QList<Quirk> quirks;
    if (refusal.isAboutCallIds())
        quirks.append(Quirk::NeedsShortCallIds);
    if (refusal.isAboutRoles())
        quirks.append(Quirk::NeedsReplyAfterResults);
    if (refusal.isAboutASchema())
        quirks.append(Quirk::NeedsPlainSchemas);
    return quirks;
}

bool leaveOutFilesFor(const ApiRefusal& refusal, ModelHistory& history)
{
    using enum ModelHistory::SuspectFiles;
    if (refusal.isAboutTooManyFiles() || refusal.isOverflow())
        return history.leaveOutFiles(Older);
    return history.leaveOutFiles(refusal.isAboutImages() ? Newest : Pdfs);
}

/// What is longer goes first: the files, the earlier turns, or a result of this one.
bool makeRoom(const ApiRefusal& refusal, ModelHistory& history)
{
    const bool filesAreTheBulk = history.fileBytes() > history.earlierWeight() + history.longestData();
    if (refusal.isAboutBytes() && filesAreTheBulk && leaveOutFilesFor(refusal, history))
        return true;
    if (history.longestData() > history.earlierWeight() && history.shortenData())
        return true;
    if (history.cutEarlierTextFiles())
        return true;
    // One question that was too long by itself must not take all the turns before it along.
    ModelHistory answered = history;
    if (answered.leaveOutUnansweredTurns() && answered.earlierWeight() < history.earlierWeight() / 2) {
        history = answered;
        return true;
    }
    return history.leaveOutOlderHalf() || history.shortenData() || leaveOutFilesFor(refusal, history);
}

/// From the smallest loss to the greatest. A turn that has no answer may be one that was itself refused.
bool removeWhatIsSuspect(const ApiRefusal& refusal, ModelHistory& history)
{
    if (refusal.isAboutReasoning() && history.restoreProviderFields())
        return true;
    return history.leaveOutProviderFields() || history.leaveOutUnansweredTurns() || leaveOutFilesFor(refusal, history);
}

std::optional<Lesson> lessonIf(bool hasChanged, ModelHistory& history)
{
    if (!hasChanged)
        return std::nullopt;
    return Lesson{history.takeOmissions()};
}

/// This is a guess, so later requests try the whole history again.
std::optional<Lesson> tryWithoutOlderHalf(ModelHistory& history)
{
    if (!history.leaveOutOlderHalf())
        return std::nullopt;
    history.takeOmissions();
    return Lesson();
}

/// For a refusal of the request whose words have led nowhere.
std::optional<Lesson> guess(const ApiRefusal& refusal, Briefing& briefing)
{
    ModelHistory& history = briefing.history;
    if (removeWhatIsSuspect(refusal, history))
        return Lesson{history.takeOmissions()};
    // A conversation that fails again may be stuck, so nothing is left untried.
    if (history.hasHadAnUnansweredTurn()) {
        const std::optional<Lesson> quirk =
            tryQuirks({Quirk::NeedsShortCallIds, Quirk::NeedsReplyAfterResults, Quirk::NeedsPlainSchemas},
                      Evidence::Weak, briefing);
        return quirk ? quirk : tryWithoutOlderHalf(history);
    }
    // It may be an overflow in words that we do not know.
    return history.earlierWeight() > leastHistoryToOverflow ? tryWithoutOlderHalf(history) : std::nullopt;
}

} // namespace

std::optional<Lesson> recoverFrom(const ApiRefusal& refusal, Briefing& briefing)
{
    ModelHistory& history = briefing.history;
    // It may have stopped an earlier question, and would stop that again.
    if (refusal.isAboutModeration())
        return lessonIf(history.leaveOutUnansweredTurns(), history);
    const Evidence evidence = refusal.blamesTheRequest() ? Evidence::Clear : Evidence::Weak;
    if (refusal.mayBlameTheRequest()) {
        if (const std::optional<Lesson> named = tryQuirks(quirksNamedBy(refusal), evidence, briefing))
            return named;
        if (refusal.isAboutAFile() && leaveOutFilesFor(refusal, history))
            return Lesson{history.takeOmissions()};
    }
    if (refusal.isOverflow())
        return lessonIf(makeRoom(refusal, history), history);
    if (!refusal.mayBlameTheRequest())
        return std::nullopt;
    if (const std::optional<Lesson> suggested = tryQuirks(quirksSuggestedBy(refusal), evidence, briefing))
        return suggested;
    return refusal.blamesTheRequest() ? guess(refusal, briefing) : std::nullopt;
}

std::optional<Lesson> recoverFromSilence(Briefing& briefing, int earlierRecoveries)
{
    ModelHistory& history = briefing.history;
    // After a tool's result, a model may well have nothing to add.
    if (!history.endsWithAQuestion() || history.earlierWeight() <= leastHistoryToOverflow)
        return std::nullopt;
    // One empty reply may be chance, so the same request goes once more.
    return earlierRecoveries == 0 ? Lesson() : tryWithoutOlderHalf(history);
}

} // namespace drawbridge::agents
