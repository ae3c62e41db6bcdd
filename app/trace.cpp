#include "app/command.h"
#include "app/traceinput.h"
#include "lib/trace/inspect/analysed.h"
#include "lib/trace/lint/filterfacts.h"
#include "lib/trace/report/export.h"

#include <QFile>
#include <deque>

namespace drawbridge::app {
namespace {

struct TraceCommand {
    Q_DECLARE_TR_FUNCTIONS(TraceCommand)
};

/// A later frame can add a finding or a latency to an earlier one, so the whole trace is analysed first.
Result<std::vector<bool>> entriesWithFacts(TraceInput& input, const trace::Filter& filter)
{
    std::deque<lint::Facts> facts;
    const Result<lint::Analysis> analysis = inspect::analyse(
        input.recording(), input.dialect(), [&](qint64, const lint::Facts& each) { facts.push_back(each); });
    if (!analysis)
        return analysis.error();
    std::vector<bool> passing;
    passing.reserve(facts.size());
    for (const lint::Facts& each : facts)
        passing.push_back(filter.matches(lint::filterFacts(std::ssize(passing), each, *analysis)));
    return passing;
}

int runTrace(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "file", TraceCommand::tr("A HAR file, a JSONL file or a recording. Without one, the newest recording."),
        "[FILE]");
    TraceInput::addOptions(parser);
    parser.addOption({"filter",
                      TraceCommand::tr("Only frames that pass every term: text, /regex/, type:token, from:client, "
                                       "conn:c2, .field=value, conversation:ID, latency:>100, finding:error, "
                                       "fault:any. A leading - negates a term."),
                      "EXPR"});
    parser.addOption({"inside", TraceCommand::tr("Add the agent's own work to JSONL: model requests and tool calls.")});
    parser.addOption(
        {"format", TraceCommand::tr("jsonl (the default), har, html for a report, or otlp."), "FORMAT", "jsonl"});
    parseArguments(parser, 0, 1);

    const std::optional<report::Format> format = enumFromName<report::Format>(parser.value("format").toLower());
    if (!format)
        return fail(TraceCommand::tr("--format must be jsonl, har, html or otlp."));
    if (format == report::Format::Har && parser.isSet("inside"))
        return fail(
            TraceCommand::tr("A HAR has no place for the agent's work. Leave out --inside, or choose another format."));
    const Result<trace::Filter> filter = trace::Filter::parse(parser.values("filter").join(u' '));
    if (!filter)
        return fail(filter.error().message);
    TraceInput input;
    if (const Result<void> opened = input.open(parser, parser.positionalArguments().value(0)); !opened)
        return fail(opened.error().message);
    const Result<std::vector<bool>> withFacts =
        filter->needsFacts() ? entriesWithFacts(input, *filter) : std::vector<bool>();
    if (!withFacts)
        return fail(withFacts.error().message);

    const bool withSpans = parser.isSet("inside") || report::isOfTurns(*format);
    // Set when a regular expression takes too long on a frame, which cancels the export.
    std::optional<Error> cutOff;
    const trace::Selection selection = [&](qint64 number, const trace::Entry& entry) {
        if (entry.isSpan() && !withSpans)
            return false;
        if (cutOff || (filter->needsFacts() && !(*withFacts)[number]))
            return false;
        const Result<bool> passes = filter->test(entry);
        if (!passes)
            cutOff = passes.error();
        return passes && *passes;
    };
    QFile out;
    if (!out.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered))
        return fail(out.errorString());
    const auto goesOn = [&](double) { return !cutOff; };
    const bool isWhole = filter->isEmpty() && !parser.isSet("inside");
    const Result<void> exported =
        report::write(input.recording(), {*format, input.dialect(), isWhole ? nullptr : selection, goesOn}, out);
    if (cutOff)
        return fail(cutOff->message);
    return exported ? Success : fail(exported.error().message);
}

const Command traceCommand("trace", QT_TRANSLATE_NOOP("Command", "Print, search or convert the frames of a trace."),
                           runTrace);

} // namespace
} // namespace drawbridge::app
