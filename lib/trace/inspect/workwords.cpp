#include "lib/trace/inspect/workwords.h"

#include <QCoreApplication>
#include <QLocale>

namespace drawbridge::inspect {
namespace {

struct WorkWords {
    Q_DECLARE_TR_FUNCTIONS(WorkView)
};

QString withDots(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString usageText(const TokenUsage& usage)
{
    return WorkWords::tr("tokens: %1 in, %2 out")
        .arg(QLocale().toString(usage.input), QLocale().toString(usage.output));
}

QString retriesText(const QList<span::Attempt>& attempts)
{
    QStringList statuses;
    for (const span::Attempt& attempt : attempts) {
        if (attempt.sequel && attempt.sequel != span::Sequel::Continuation)
            statuses.append(attempt.httpStatus == 0 ? WorkWords::tr("no answer") : QString::number(attempt.httpStatus));
    }
    return statuses.isEmpty() ? QString() : WorkWords::tr("tried again after %1").arg(statuses.join(", "));
}

QString summaryOf(const span::ModelRequest& request)
{
    QStringList tools;
    for (const ToolCall& call : request.reply.calls)
        tools.append(call.name);
    return withDots({request.model, request.status == span::Status::Finished ? QString() : statusText(request.status),
                     retriesText(request.attempts), request.error,
                     tools.isEmpty() ? QString() : WorkWords::tr("calls %1").arg(tools.join(", ")),
                     request.usage ? usageText(*request.usage) : QString(), request.reply.text});
}

QString summaryOf(const span::ToolRun& run)
{
    QString decision;
    if (run.verdict && run.verdict != Verdict::Auto)
        decision = run.decidedBy.isEmpty() ? nameOf(*run.verdict) : nameOf(*run.verdict) + ": " + run.decidedBy;
    const bool succeeded = run.outcome == Outcome::Succeeded;
    return withDots({run.tool, decision, succeeded ? run.args.text() : outcomeText(run.outcome), run.result});
}

} // namespace

QString turnName(int index)
{
    return WorkWords::tr("Turn %1").arg(index + 1);
}

QString turnOutcome(const lint::Analysis& analysis, int index)
{
    using State = lint::TurnSpan::State;
    const lint::TurnSpan& turn = analysis.turns[index];
    const QString number = QString::number(index + 1);
    const QString duration = lint::durationText(turn.end - turn.start);
    switch (turn.state) {
    case State::Running:
        return WorkWords::tr("Turn %1 · running for %2").arg(number, duration);
    case State::Done:
        return WorkWords::tr("Turn %1 · %2").arg(number, duration);
    case State::Failed:
        return WorkWords::tr("Turn %1 · failed after %2").arg(number, duration);
    case State::CutOff:
        return WorkWords::tr("Turn %1 · cut off after %2").arg(number, duration);
    }
    return {};
}

QString turnFigures(const lint::TurnSpan& turn)
{
    QStringList parts;
    if (turn.firstToken != lint::none)
        parts.append(WorkWords::tr("first token after %1").arg(lint::durationText(turn.firstToken)));
    if (turn.usage)
        parts.append(usageText(*turn.usage));
    else if (turn.streamedFrames > 0)
        parts.append(WorkWords::tr("tokens: %1 streamed").arg(QLocale().toString(turn.streamedFrames)));
    return withDots(parts);
}

QString turnText(const lint::Analysis& analysis, int index)
{
    return withDots({turnOutcome(analysis, index), turnFigures(analysis.turns[index])});
}

QString statusText(span::Status status)
{
    switch (status) {
    case span::Status::Finished:
        return WorkWords::tr("finished");
    case span::Status::CutShort:
        return WorkWords::tr("cut short");
    case span::Status::Refused:
        return WorkWords::tr("the model declined");
    case span::Status::Failed:
        return WorkWords::tr("failed");
    case span::Status::Stopped:
        return WorkWords::tr("stopped with its turn");
    }
    return {};
}

QString outcomeText(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Succeeded:
        return WorkWords::tr("succeeded");
    case Outcome::Failed:
        return WorkWords::tr("failed");
    case Outcome::NotRun:
        return WorkWords::tr("not run");
    case Outcome::Unknown:
        return WorkWords::tr("outcome unknown");
    }
    return {};
}

QString spanSummary(const span::Record& record)
{
    if (const auto* request = std::get_if<span::ModelRequest>(&record))
        return summaryOf(*request);
    const auto* run = std::get_if<span::ToolRun>(&record);
    return run ? summaryOf(*run) : QString();
}

} // namespace drawbridge::inspect
