#pragma once

#include "lib/base/json/json.h"
#include "lib/trace/lint/analysis.h"

namespace drawbridge::lint {

/// The findings for a person: each rule's demand and remedy come once, under its first finding.
QString textReport(const Analysis& analysis);
/// An array with an object for each finding.
Json jsonReport(const Analysis& analysis);
/// Each rule's name, severity and demand.
QString ruleList();

} // namespace drawbridge::lint
