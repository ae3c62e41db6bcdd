#include "app/command.h"
#include "app/traceinput.h"
#include "lib/trace/inspect/analysed.h"
#include "lib/trace/lint/report.h"

namespace drawbridge::app {
namespace {

struct LintCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
public:
    static int run(QCommandLineParser& parser);
};

int LintCommand::run(QCommandLineParser& parser)
{
    parser.addPositionalArgument("FILE", tr("A HAR or JSONL trace, or a recording."), "[FILE]");
    TraceInput::addOptions(parser);
    parser.addOption({"format", tr("text (the default) or json."), "FORMAT", "text"});
    parser.addOption({"rules", tr("List the rules, and read no trace.")});
    parseArguments(parser, 0, 1);
    if (parser.isSet("rules")) {
        printLine(lint::ruleList());
        return Success;
    }
    const QString format = parser.value("format");
    if (format != u"text" && format != u"json")
        return fail(tr("--format must be text or json, not '%1'.").arg(format));
    TraceInput input;
    if (const Result<void> opened = input.open(parser, parser.positionalArguments().value(0)); !opened)
        return fail(opened.error().message);

    const Result<lint::Analysis> found = inspect::analyse(input.recording(), input.dialect());
    if (!found)
        return fail(found.error().message);
    printLine(format == u"json" ? QString::fromUtf8(lint::jsonReport(*found).pretty()) : lint::textReport(*found));
    if (found->exercised.none())
        warn(tr(
            "No connection in the trace speaks the widget protocol or the session protocol, so nothing was checked."));
    return found->errors > 0 ? Failed : Success;
}

const Command lintCommand("lint", QT_TRANSLATE_NOOP("Command", "Check a trace against the protocols' rules."),
                          LintCommand::run);

} // namespace
} // namespace drawbridge::app
