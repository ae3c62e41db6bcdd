#pragma once

// Turns and the agent's work, each in one line.

#include "lib/protocol/spans.h"
#include "lib/trace/lint/analysis.h"

namespace drawbridge::inspect {

/// As in "Turn 3".
QString turnName(int index);
/// Its name, how it ended and how long it took.
QString turnOutcome(const lint::Analysis& analysis, int index);
/// Its time to first token and its tokens. Empty when it has had none.
QString turnFigures(const lint::TurnSpan& turn);
/// Both of those together.
QString turnText(const lint::Analysis& analysis, int index);

QString statusText(span::Status status);
QString outcomeText(Outcome outcome);
/// What a row of the trace says. It may be long, and hold any character.
QString spanSummary(const span::Record& record);

} // namespace drawbridge::inspect
