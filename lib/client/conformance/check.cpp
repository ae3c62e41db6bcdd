#include "lib/client/conformance/check.h"

#include "lib/client/conformance/examination.h"

namespace drawbridge::conformance {
namespace {

using lint::Rule;

/// The rules of lint for this protocol, less those that only a client can break and those that the probes set off.
QList<lint::RuleInfo> serverRules(Protocol protocol)
{
    constexpr std::array leftOut{Rule::LateReply,      Rule::NoReply,     Rule::UnmatchedReply, Rule::ResultsMismatch,
                                 Rule::DuplicateId,    Rule::IdChanged,   Rule::ValueMismatch,  Rule::UnexplainedChange,
                                 Rule::SensitiveValue, Rule::ErrorAnswer, Rule::CutOff};
    QList<lint::RuleInfo> rules;
    for (const lint::RuleInfo& rule : lint::allRules()) {
        const bool applies = rule.protocol == protocol || !rule.protocol;
        if (applies && std::ranges::find(leftOut, rule.rule) == leftOut.end())
            rules.append(rule);
    }
    return rules;
}

CheckResult outcomeOf(const lint::RuleInfo& rule, const lint::Analysis& analysis)
{
    const bool wasExercised = analysis.exercised[size_t(rule.rule)];
    CheckResult outcome{rule.name, rule.demand(), wasExercised ? Grade::Passed : Grade::NotExercised};
    for (const lint::Finding& finding : analysis.findings) {
        if (finding.rule != rule.rule || finding.byClient)
            continue;
        outcome.verdict = rule.severity == lint::Severity::Error ? Grade::Failed : Grade::Warned;
        outcome.note(finding.message);
    }
    if (!outcome.details.isEmpty())
        outcome.details.append(rule.remedy());
    return outcome;
}

Judgement judge(const Probe& probe, Examination& examination)
{
    examination.lockedOut.reset();
    examination.throttled = false;
    examination.flooded = false;
    Judgement judgement = probe.run(examination);
    if (examination.lockedOut)
        return {Grade::Failed, examination.lockedOut->message};
    if (examination.flooded)
        return {Grade::Failed,
                Probe::tr("The server sent over %L1 frames or %2 MiB on one connection, so the check hung up.")
                    .arg(Dialogue::maxFrames)
                    .arg(Dialogue::maxMebibytes)};
    if (examination.throttled && !judgement.passed())
        return {Grade::NotExercised, Probe::tr("A rate limit or the monthly ceiling got in the way. Try again later.")};
    return judgement;
}

void applyGate(const Gate& gate, CheckResult& outcome)
{
    if (gate.ignored.contains(outcome.name)) {
        outcome.verdict = Grade::Ignored;
    } else if (outcome.verdict == Grade::Warned && gate.strict) {
        outcome.verdict = Grade::Failed;
    } else if (outcome.verdict == Grade::NotExercised && gate.required.contains(outcome.name)) {
        outcome.verdict = Grade::Failed;
        outcome.note(Probe::tr("This rule is required, and was not exercised."));
    }
}

Result<void> validateGate(const Gate& gate, const QList<Probe>& probes, const QList<lint::RuleInfo>& rules)
{
    QStringList names;
    for (const Probe& probe : probes)
        names.append(probe.name);
    for (const lint::RuleInfo& rule : rules)
        names.append(rule.name);
    for (const QString& name : gate.required + gate.ignored) {
        if (!names.contains(name))
            return Error{Probe::tr("This protocol has no rule '%1'. Its rules are: %2").arg(name, names.join(", "))};
    }
    return {};
}

} // namespace

Result<Report> check(transport::Dialer& dialer, const Target& target, const Cases& cases, const Gate& gate,
                     const StepCounter& progress)
{
    if (target.key.isEmpty() && target.token.isEmpty())
        return Error{Probe::tr("Give a widget key for the widget protocol, or a token for the session protocol.")};
    const auto protocol = target.key.isEmpty() ? Protocol::Session : Protocol::Widget;
    const QList<Probe>& probes = target.key.isEmpty() ? sessionProbes() : widgetProbes();
    const QList<lint::RuleInfo> rules = serverRules(protocol);
    if (const Result<void> valid = validateGate(gate, probes, rules); !valid)
        return valid.error();

    Examination examination{dialer, target, cases, protocol};
    Report report{"check " + target.name()};
    bool responsive = true;
    for (const Probe& probe : probes) {
        if (progress)
            progress(report.outcomes.size(), probes.size());
        const Judgement judgement =
            responsive ? judge(probe, examination)
                       : Judgement{Grade::NotExercised, Probe::tr("Not run, because the first probe failed.")};
        if (isCancelled())
            return Error{Probe::tr("The check was cancelled.")};
        const bool isFirstProbe = report.outcomes.isEmpty();
        if (isFirstProbe) {
            if (examination.lockedOut)
                return *examination.lockedOut;
            // A server that fails this one would only make each of the others wait out its time.
            responsive = judgement.verdict != Grade::Failed;
        }
        report.outcomes.append({probe.name, Probe::tr(probe.demand), judgement.verdict});
        report.outcomes.last().note(judgement.detail);
    }
    examination.analyzer.finish();
    for (const lint::RuleInfo& rule : rules)
        report.outcomes.append(outcomeOf(rule, examination.analyzer.analysis()));
    for (CheckResult& outcome : report.outcomes)
        applyGate(gate, outcome);
    return report;
}

} // namespace drawbridge::conformance
