#include "lib/client/conformance/check.h"

#include "lib/client/conformance/examination.h"
#include "lib/client/simulator/settings.h"

namespace drawbridge::conformance {
namespace {

using lint::Rule;

/// The rules of lint for this protocol, less those that only a client can break and those that the probes set off.
QList<lint::RuleInfo> serverRules(Protocol protocol, bool isOverHttp)
{
    constexpr std::array ofSocketsOnly{Rule::ConnectedFirst, Rule::AuthFirst, Rule::PingPong, Rule::SubscribedFirst};
    constexpr std::array leftOut{Rule::LateReply,      Rule::NoReply,     Rule::UnmatchedReply, Rule::ResultsMismatch,
                                 Rule::DuplicateId,    Rule::IdChanged,   Rule::ValueMismatch,  Rule::UnexplainedChange,
                                 Rule::SensitiveValue, Rule::ErrorAnswer, Rule::CutOff};
    QList<lint::RuleInfo> rules;
    for (const lint::RuleInfo& rule : lint::allRules()) {
        const bool fitsTransport = !isOverHttp || std::ranges::find(ofSocketsOnly, rule.rule) == ofSocketsOnly.end();
        const bool applies = fitsTransport && (rule.protocol == protocol || !rule.protocol);
        if (applies && std::ranges::find(leftOut, rule.rule) == leftOut.end())
            rules.append(rule);
    }
    return rules;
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

QStringList namesOf(const QList<Probe>& probes, const QList<lint::RuleInfo>& rules)
{
    QStringList names;
    for (const Probe& probe : probes)
        names.append(probe.name);
    for (const lint::RuleInfo& rule : rules)
        names.append(rule.name);
    return names;
}

const QList<Probe>& probesFor(const Target& target)
{
    if (!target.key.isEmpty())
        return widgetProbes();
    return target.isOverHttp() ? httpSessionProbes() : sessionProbes();
}

} // namespace

Result<Report> check(transport::Dialer& dialer, const Target& target, const Cases& cases, const Gate& gate,
                     const StepCounter& progress)
{
    if (target.key.isEmpty() && target.token.isEmpty())
        return Error{Probe::tr("Give a widget key for the widget protocol, or a token for the session protocol.")};
    const auto protocol = target.key.isEmpty() ? Protocol::Session : Protocol::Widget;
    if (target.isOverHttp()) {
        if (const Result<QUrl> url = client::socketUrl(target.url.toString(), protocol); !url)
            return url.error();
    }
    const QList<Probe>& probes = probesFor(target);
    const QList<lint::RuleInfo> rules = serverRules(protocol, target.isOverHttp());
    if (const Result<void> valid = gate.validate(namesOf(probes, rules)); !valid)
        return valid.error();

    const Result<std::unique_ptr<Logbook>> opened = Logbook::open(dialer, target.tracePath, "check", target.dialect);
    if (!opened)
        return opened.error();
    Logbook& logbook = **opened;
    Examination examination{logbook, target, cases, protocol};
    Report report{.title = "check " + target.name(), .trace = logbook.path()};
    bool responsive = true;
    for (const Probe& probe : probes) {
        if (progress)
            progress(report.outcomes.size(), probes.size());
        const qint64 firstFrame = logbook.frameCount();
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
        noteFrames(report.outcomes.last(), firstFrame, logbook.frameCount());
    }
    const lint::Analysis& analysis = logbook.finish();
    for (const lint::RuleInfo& rule : rules)
        report.outcomes.append(outcomeOf(rule, analysis, Side::Server));
    gate.applyTo(report);
    return report;
}

} // namespace drawbridge::conformance
