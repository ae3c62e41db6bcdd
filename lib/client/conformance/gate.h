#pragma once

// How the results of any test are made from lint's findings, and turned into a gate.

#include "lib/client/conformance/report.h"
#include "lib/protocol/frametype.h"
#include "lib/trace/lint/analysis.h"

namespace drawbridge::conformance {

/// What turns a check into a gate. The lists hold the names of rules.
struct Gate {
    /// Fail when they were not exercised.
    QStringList required;
    /// Never fail.
    QStringList ignored;
    /// Warnings fail.
    bool strict = false;

    /// A name that is not among the test's `rules` is a mistake.
    Result<void> validate(const QStringList& rules) const;
    void applyTo(Report& report) const;
};

/// The result for one of lint's rules. With `blamed`, only the findings that are that side's to mend count.
CheckResult outcomeOf(const lint::RuleInfo& rule, const lint::Analysis& analysis, std::optional<Side> blamed);

/// The names of all of lint's rules, and the result for each of them, whichever side is to blame.
QStringList lintRuleNames();
QList<CheckResult> lintOutcomes(const lint::Analysis& analysis);

/// Says where in the trace something happened: from frame `first`, up to but not with `end`.
void noteFrames(CheckResult& outcome, qint64 first, qint64 end);

} // namespace drawbridge::conformance
