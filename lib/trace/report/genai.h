#pragma once

// The agent's work in OpenTelemetry's conventions for generative AI.

#include "lib/trace/inspect/prompt.h"
#include "lib/trace/report/otlp.h"

namespace drawbridge::report {

/// Each of these gives a span its name, its kind, its attributes and its outcome.
void describeRequest(otlp::Span& out, const span::ModelRequest& request, const inspect::Prompt& prompt);
void describeCall(otlp::Span& out, const span::ToolRun& run);

/// A list of one message with this text, as gen_ai.input.messages holds. Empty for no text.
QString oneMessage(span::Role role, const QString& text);

} // namespace drawbridge::report
