#include "lib/client/conformance/gate.h"

#include "lib/client/conformance/examination.h"

namespace drawbridge::conformance {

Result<void> Gate::validate(const QStringList& rules) const
{
    for (const QString& name : required + ignored) {
        if (!rules.contains(name))
            return Error{Probe::tr("This test has no rule '%1'. Its rules are: %2").arg(name, rules.join(", "))};
    }
    return {};
}

void Gate::applyTo(Report& report) const
{
    for (CheckResult& outcome : report.outcomes) {
        if (ignored.contains(outcome.name)) {
            outcome.verdict = Grade::Ignored;
        } else if (outcome.verdict == Grade::Warned && strict) {
            outcome.verdict = Grade::Failed;
        } else if (outcome.verdict == Grade::NotExercised && required.contains(outcome.name)) {
            outcome.verdict = Grade::Failed;
            outcome.note(Probe::tr("This rule is required, and was not exercised."));
        }
    }
}

CheckResult outcomeOf(const lint::RuleInfo& rule, const lint::Analysis& analysis, std::optional<Side> blamed)
{
    const bool wasExercised = analysis.exercised[size_t(rule.rule)];
    CheckResult outcome{rule.name, rule.demand(), wasExercised ? Grade::Passed : Grade::NotExercised};
    // Each message comes once, with the first frame that it is true of.
    QSet<QString> told;
    for (const lint::Finding& finding : analysis.findings) {
        const Side side = finding.byClient ? Side::Client : Side::Server;
        if (finding.rule != rule.rule || blamed.value_or(side) != side || told.contains(finding.message))
            continue;
        told.insert(finding.message);
        outcome.verdict = rule.severity == lint::Severity::Error ? Grade::Failed : Grade::Warned;
        outcome.note(QString("#%1 %2").arg(QString::number(finding.frame), finding.message));
        if (outcome.frames.size() < CheckResult::maxDetails)
            outcome.frames.append(finding.frame);
    }
    if (!outcome.details.isEmpty())
        outcome.details.append(rule.remedy());
    return outcome;
}

QStringList lintRuleNames()
{
    QStringList names;
    for (const lint::RuleInfo& rule : lint::allRules())
        names.append(rule.name);
    return names;
}

QList<CheckResult> lintOutcomes(const lint::Analysis& analysis)
{
    QList<CheckResult> outcomes;
    for (const lint::RuleInfo& rule : lint::allRules())
        outcomes.append(outcomeOf(rule, analysis, std::nullopt));

    // Lint only counts the findings past its limit, so nobody can tell that they are of an ignored rule.
    const qint64 listedErrors = std::ranges::count(analysis.findings, lint::Severity::Error, &lint::Finding::severity);
    if (analysis.errors + analysis.warnings > analysis.findings.size()) {
        outcomes.append({"unlisted-findings", Probe::tr("There are few enough findings to list them all."),
                         analysis.errors > listedErrors ? Grade::Failed : Grade::Warned});
    }
    return outcomes;
}

void noteFrames(CheckResult& outcome, qint64 first, qint64 end)
{
    const bool isTrouble = outcome.verdict == Grade::Failed || outcome.verdict == Grade::Warned;
    if (!isTrouble || end <= first)
        return;
    outcome.frames << first << end - 1;
    if (end == first + 1)
        outcome.note(Probe::tr("See frame #%1.").arg(first));
    else
        outcome.note(Probe::tr("See frames #%1 to #%2.").arg(first).arg(end - 1));
}

} // namespace drawbridge::conformance
