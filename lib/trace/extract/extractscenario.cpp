#include "lib/base/files/yamltext.h"
#include "lib/trace/extract/dialectdraft.h"
#include "lib/trace/extract/extract.h"
#include "lib/trace/extract/scriptdraft.h"
#include "lib/trace/inspect/analysed.h"
#include "lib/trace/recording/recording.h"

#include <QCoreApplication>
#include <map>

namespace drawbridge::extract {
namespace {

struct ScenarioWords {
    Q_DECLARE_TR_FUNCTIONS(Extract)
};

/// Frames of one turn that follow each other in the recording and have the same facts.
struct FrameRun {
    qint64 first = 0;
    qint64 end = 0;
    lint::Facts facts;
};

Json workspaceFile(const ScriptDraft& draft, Protocol protocol, widget::Dialect dialect)
{
    Json file;
    if (protocol == Protocol::Widget) {
        const workspace::WidgetSpec widget{.agent = "default", .submitPolicy = draft.submitPolicy()};
        const Json site =
            Json::Object{{"key", "wk_demo"}, {"widgets", encode(workspace::Widgets{{"default", widget}})}};
        file.set("sites", Json::Array{site});
    }
    file.set("agents", encode(workspace::Agents{{"default", draft.agent()}}));
    if (!draft.tools().isEmpty())
        file.set("tools", encode(draft.tools()));
    QList<workspace::Suggestion> suggestions;
    for (const QString& message : draft.messages())
        suggestions.append({.text = message, .protocol = protocol});
    file.set("suggestions", encode(suggestions));
    dialect.speakToWidgets = draft.hasForeignSteps();
    if (!dialect.isEmpty())
        file.set("dialect", encode(dialect));
    return file;
}

/// A step or a held action must not be lost for want of a dialect, so both are read by their usual names too.
widget::Dialect withUsualNames(widget::Dialect dialect, const DialectDraft& seen)
{
    const widget::Dialect guessed = seen.propose(dialect).dialect;
    dialect.ops = guessed.ops;
    for (const char* shape : {"step", "source", "action", "nav_suggestion"}) {
        if (const widget::FieldMap map = guessed.mapOf(shape); !map.isEmpty())
            dialect.editMapOf(shape) = map;
    }
    return dialect;
}

QString commentOn(const ScriptDraft& draft)
{
    constexpr qsizetype mostNamed = 10;
    QStringList lines{ScenarioWords::tr("A workspace whose agent repeats a recorded conversation.")};
    if (!draft.leftOut().isEmpty())
        lines += ScenarioWords::tr("It cannot repeat these in full, until a dialect explains their fields:");
    for (const QString& item : draft.leftOut().mid(0, mostNamed))
        lines += "  " + item;
    return lines.join(u'\n');
}

} // namespace

Result<QByteArray> extractScenario(trace::Recording& recording, const QString& conversation,
                                   const widget::Dialect& dialect)
{
    std::map<int, std::vector<FrameRun>> runsByTurn;
    const Result<lint::Analysis> analysis =
        inspect::analyse(recording, dialect, [&](qint64 entry, const lint::Facts& facts) {
            if (facts.turn == lint::none || !facts.protocol)
                return;
            std::vector<FrameRun>& runs = runsByTurn[facts.turn];
            if (!runs.empty() && runs.back().end == entry && isStreamed(facts.type) &&
                runs.back().facts.type == facts.type)
                ++runs.back().end;
            else
                runs.push_back({entry, entry + 1, facts});
        });
    if (!analysis)
        return analysis.error();
    const qsizetype wanted =
        conversation.isEmpty() ? analysis->conversations.size() - 1 : analysis->conversations.indexOf(conversation);
    if (wanted < 0)
        return Error{conversation.isEmpty() ? ScenarioWords::tr("The trace has no conversation.")
                                            : ScenarioWords::tr("The trace has no conversation %1.").arg(conversation)};

    const inspect::EntryReader read = inspect::readerOf(recording);
    DialectDraft seen;
    for (const auto& [turn, runs] : runsByTurn) {
        for (const FrameRun& run : runs) {
            const bool isOfInterest = run.facts.type == FrameType::PageDo || run.facts.type == FrameType::Done;
            const bool isWanted = isOfInterest && analysis->turns[turn].conversation == wanted;
            if (const std::optional<trace::Entry> frame = isWanted ? read(run.first) : std::nullopt)
                seen.see(*frame);
        }
    }
    const widget::Dialect widened = withUsualNames(dialect, seen);
    const inspect::PageHistory history(*analysis, read, widened);
    ScriptDraft draft(history);
    Protocol protocol = Protocol::Session;
    for (const auto& [turn, runs] : runsByTurn) {
        if (analysis->turns[turn].conversation != wanted)
            continue;
        protocol = runs.front().facts.protocol.value_or(protocol);
        for (const FrameRun& run : runs) {
            for (qint64 entry = run.first; entry < run.end; ++entry)
                draft.addFrame(history.frame(entry), run.facts);
        }
    }
    if (draft.agent().scenarios.isEmpty())
        return Error{ScenarioWords::tr("The conversation has no answer to save.")};
    const Json file = workspaceFile(draft, protocol, widened);
    if (const auto checked = decode<workspace::Workspace>(file, Keys::Strict); !checked)
        return Error{
            ScenarioWords::tr("The conversation does not make a scenario: %1").arg(checked.error().translated())};
    return yamlText(commentOn(draft), file);
}

} // namespace drawbridge::extract
