#include "lib/trace/inspect/workview.h"

#include "lib/trace/inspect/workwords.h"
#include "lib/trace/lint/listing.h"

#include <QCoreApplication>
#include <QLocale>

namespace drawbridge::inspect {
namespace {

using Novelty = Prompt::Novelty;
using PhaseKind = WorkView::Phase::Kind;

class WorkViewer
{
    Q_DECLARE_TR_FUNCTIONS(WorkView)
public:
    WorkViewer(qint64 duration, PromptExtent extent) : m_duration(duration), m_extent(extent) {}

    WorkView of(const span::ModelRequest& request, const Prompt& prompt)
    {
        m_view.isModelRequest = true;
        addInstructions(prompt);
        addMessages(prompt);
        if (const QString reply = textOf(request.reply); !reply.isEmpty())
            addPassage(tr("Reply"), reply);
        if (!request.error.isEmpty())
            addError(tr("Error"), request.error);
        addPhases(request);

        addFact(tr("Model"), request.model);
        addFact(tr("API"), request.provider);
        addFact(tr("Ended"), statusText(request.status));
        if (request.firstToken)
            addFact(tr("First token after"), lint::durationText(*request.firstToken));
        if (request.usage)
            addUsage(*request.usage);
        addFact(tr("Agent"), request.place.agent);
        return m_view;
    }

    WorkView of(const span::ToolRun& run)
    {
        addPassage(tr("Arguments"), QString::fromUtf8(run.args.pretty()));
        if (!run.editedArgs.isNull())
            addPassage(tr("Arguments after an edit"), QString::fromUtf8(run.editedArgs.pretty()), Novelty::Changed);
        if (run.outcome == Outcome::Succeeded)
            addPassage(tr("Result"), run.result);
        else
            addError(tr("What the agent was told"), run.result);

        if (run.approver == Approval::User || run.approver == Approval::Operator)
            addPhase(PhaseKind::Waiting, tr("Waiting for a decision"), 0, run.waited);
        if (run.outcome != Outcome::NotRun) {
            const PhaseKind kind = run.outcome == Outcome::Succeeded ? PhaseKind::Working : PhaseKind::Failed;
            addPhase(kind, tr("Running"), m_duration - run.ran, m_duration);
        }

        addFact(tr("Tool"), run.tool);
        addFact(tr("Outcome"), outcomeText(run.outcome));
        addFact(tr("Approval"), run.approver ? nameOf(*run.approver) : QString());
        addFact(tr("Rule"), run.rule);
        addFact(tr("Decision"), run.verdict ? nameOf(*run.verdict) : QString());
        addFact(tr("Decided by"), run.decidedBy);
        addFact(tr("Agent"), run.place.agent);
        return m_view;
    }

private:
    static QString textOf(const span::Message& message)
    {
        QStringList parts;
        if (!message.thinking.isEmpty())
            parts.append(tr("Thinks: %1").arg(message.thinking));
        if (!message.text.isEmpty())
            parts.append(message.text);
        for (const span::File& file : message.files)
            parts.append(
                tr("Attached: %1 (%2, %3)").arg(file.name, file.mimeType, QLocale().formattedDataSize(file.bytes)));
        for (const ToolCall& call : message.calls)
            parts.append(tr("Calls %1 with %2").arg(call.name, QString::fromUtf8(call.args.compact())));
        return parts.join(u'\n');
    }

    static QString speakerOf(const span::Message& message)
    {
        if (message.role == span::Role::Tool)
            return tr("Result of %1").arg(message.tool);
        return message.role == span::Role::User ? tr("User") : tr("Assistant");
    }

    bool isWanted(Novelty novelty) const { return m_extent == PromptExtent::Whole || novelty != Novelty::Same; }

    void addInstructions(const Prompt& prompt)
    {
        if (prompt.system && !prompt.system->isEmpty() && isWanted(prompt.systemNovelty))
            addPassage(tr("System"), *prompt.system, prompt.systemNovelty);
        QStringList tools;
        for (const span::OfferedTool& tool : prompt.tools)
            tools.append(tool.name + ": " + tool.description + "\n    " + tool.schema);
        if (!tools.isEmpty() && isWanted(prompt.toolsNovelty))
            addPassage(tr("Tools offered: %1").arg(tools.size()), tools.join(u'\n'), prompt.toolsNovelty);
    }

    void addMessages(const Prompt& prompt)
    {
        qint64 leftOut = prompt.earlier;
        const auto tellOfThoseLeftOut = [&] {
            if (leftOut > 0)
                addPassage(m_extent == PromptExtent::Whole ? tr("Earlier messages, not shown: %1").arg(leftOut)
                                                           : tr("Messages as in the request before: %1").arg(leftOut),
                           {});
            leftOut = 0;
        };
        for (const Prompt::Message& sent : prompt.messages) {
            if (!sent.message || !isWanted(sent.novelty)) {
                ++leftOut;
                continue;
            }
            tellOfThoseLeftOut();
            addPassage(speakerOf(*sent.message), textOf(*sent.message), sent.novelty);
            m_view.passages.last().isError = sent.message->isError;
        }
        tellOfThoseLeftOut();
    }

    void addPhases(const span::ModelRequest& request)
    {
        constexpr qsizetype mostAttempts = 30;
        qint64 reached = 0;
        for (const span::Attempt& attempt : request.attempts.mid(0, mostAttempts)) {
            const qint64 end = attempt.after + attempt.duration;
            addPhase(PhaseKind::Waiting, reached == 0 ? tr("Preparing the prompt") : tr("Pause before trying again"),
                     reached, attempt.after);
            reached = end;
            const qint64 firstToken = qBound(attempt.after, request.firstToken.value_or(end), end);
            if (!attempt.error.isEmpty() && firstToken == end) {
                addPhase(PhaseKind::Failed, attempt.error, attempt.after, end);
                continue;
            }
            addPhase(PhaseKind::Waiting, tr("Waiting for the first token"), attempt.after, firstToken);
            if (attempt.error.isEmpty())
                addPhase(PhaseKind::Working, tr("Streaming"), firstToken, end);
            else
                addPhase(PhaseKind::Failed, attempt.error, firstToken, end);
        }
    }

    void addUsage(const TokenUsage& usage)
    {
        const auto addPart = [this](const QString& name, qint64 count) {
            if (count > 0)
                addFact(name, QLocale().toString(count));
        };
        addFact(tr("Tokens in"), QLocale().toString(usage.input));
        addPart(tr("Read from the cache"), usage.cached);
        addPart(tr("Written to the cache"), usage.cacheWritten);
        addFact(tr("Tokens out"), QLocale().toString(usage.output));
        addPart(tr("For reasoning"), usage.reasoning);
    }

    /// Cut short, with what would be invisible as escapes.
    static QString shown(const QString& text, qsizetype most)
    {
        QStringList lines = text.left(most).replace("\r\n", "\n").split(u'\n');
        for (QString& line : lines)
            line = lint::withVisibleEscapes(line.replace(u'\t', u' '));
        return lines.join(u'\n') + (text.size() > most ? "…" : "");
    }

    void addPassage(const QString& heading, const QString& text, Novelty novelty = Novelty::Same)
    {
        QString mark;
        if (novelty != Novelty::Same)
            mark = novelty == Novelty::New ? tr("new") : tr("changed");
        m_view.passages.append(
            {shown(heading, longestLine), shown(text, WorkView::maxPassageCharacters), novelty, mark});
    }

    void addError(const QString& heading, const QString& text)
    {
        addPassage(heading, text);
        m_view.passages.last().isError = true;
    }

    void addFact(const QString& name, const QString& value)
    {
        if (!value.isEmpty())
            m_view.facts.append({name, shown(value, longestLine)});
    }

    void addPhase(PhaseKind kind, const QString& name, qint64 start, qint64 end)
    {
        constexpr qint64 noticeable = 1000;
        if (end - start < std::clamp<qint64>(m_duration / 100, 1, noticeable))
            return;
        const auto partOf = [this](qint64 time) {
            return std::min(1.0, double(time) / double(std::max<qint64>(1, m_duration)));
        };
        m_view.phases.append({kind, shown(name, longestLine), lint::durationText(end - start), partOf(start),
                              partOf(end) - partOf(start)});
    }

    static constexpr qsizetype longestLine = 300;

    qint64 m_duration;
    PromptExtent m_extent;
    WorkView m_view;
};

} // namespace

WorkView viewOf(const lint::AgentWork& work, PromptReader& reader, PromptExtent extent)
{
    constexpr qint64 mostMessages = 500;
    WorkViewer viewer(work.duration, extent);
    const span::Record record = reader.recordAt(work.entry);
    if (const auto* run = std::get_if<span::ToolRun>(&record))
        return viewer.of(*run);
    const auto* request = std::get_if<span::ModelRequest>(&record);
    if (!request)
        return {};
    const PromptReader::Reach reach =
        extent == PromptExtent::Whole ? PromptReader::Reach::EarlierRequests : PromptReader::Reach::ThisRequest;
    return viewer.of(*request, reader.promptOf(work, mostMessages, reach));
}

} // namespace drawbridge::inspect
