#include "lib/trace/lint/filterfacts.h"

namespace drawbridge::lint {

trace::FilterFacts filterFacts(qint64 entry, const Facts& facts, const Analysis& analysis)
{
    trace::FilterFacts known;
    known.conversation = analysis.conversations.value(analysis.conversationOf(facts));
    const qint64 latency = facts.exchange == none ? facts.latency : analysis.exchanges.at(facts.exchange).latency;
    if (latency != none)
        known.latencyMs = double(latency) / 1000;
    for (const Finding& finding : analysis.findingsOf(entry))
        known.findings.append({ruleInfo(finding.rule).name, finding.severity() == Severity::Error});
    return known;
}

} // namespace drawbridge::lint
