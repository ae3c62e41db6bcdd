#include "app/command.h"
#include "app/gateoptions.h"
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

lint::Analysis withoutRules(lint::Analysis analysis, const QStringList& names)
{
    const auto isLeftOut = [&](const lint::Finding& finding) { return names.contains(ruleInfo(finding.rule).name); };
    for (const lint::Finding& finding : std::as_const(analysis.findings)) {
        qint64& count = finding.severity() == lint::Severity::Error ? analysis.errors : analysis.warnings;
        if (isLeftOut(finding))
            --count;
    }
    analysis.findings.removeIf(isLeftOut);
    return analysis;
}

int LintCommand::run(QCommandLineParser& parser)
{
    parser.addPositionalArgument("FILE", tr("A HAR or JSONL trace, or a recording."), "[FILE]");
    TraceInput::addOptions(parser);
    parser.addOption({"format", tr("text (the default) or json."), "FORMAT", "text"});
    parser.addOption({"rules", tr("List the rules, and read no trace.")});
    addGateOptions(parser);
    addJUnitOption(parser);
    parseArguments(parser, 0, 1);
    if (parser.isSet("rules")) {
        printLine(lint::ruleList());
        return Success;
    }
    const QString format = parser.value("format");
    if (format != u"text" && format != u"json")
        return fail(tr("--format must be text or json, not '%1'.").arg(format));
    const conformance::Gate gate = readGate(parser);
    if (const Result<void> valid = gate.validate(conformance::lintRuleNames()); !valid)
        return fail(valid.error().message);
    const QString file = parser.positionalArguments().value(0);
    TraceInput input;
    if (const Result<void> opened = input.open(parser, file); !opened)
        return fail(opened.error().message);

    const Result<lint::Analysis> found = inspect::analyse(input.recording(), input.dialect());
    if (!found)
        return fail(found.error().message);
    const lint::Analysis shown = withoutRules(*found, gate.ignored);
    printLine(format == u"json" ? QString::fromUtf8(lint::jsonReport(shown).pretty()) : lint::textReport(shown));

    conformance::Report report{("lint " + file).trimmed(), conformance::lintOutcomes(*found)};
    if (found->exercised.none()) {
        warn(tr(
            "No connection in the trace speaks the widget protocol or the session protocol, so nothing was checked."));
        report.outcomes.append(
            {"known-protocol", tr("The trace has frames of either protocol."), conformance::Grade::Warned});
    }
    gate.applyTo(report);
    for (const lint::RuleInfo& rule : lint::allRules()) {
        if (gate.required.contains(rule.name) && !found->exercised[size_t(rule.rule)])
            warn(tr("The rule %1 is required, and was not exercised.").arg(rule.name));
    }
    return exitStatusOf(report, parser);
}

const Command lintCommand("lint", QT_TRANSLATE_NOOP("Command", "Check a trace against the protocols' rules."),
                          LintCommand::run);

} // namespace
} // namespace drawbridge::app
