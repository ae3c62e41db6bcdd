#pragma once

#include "lib/trace/index/rowtext.h"
#include "ui/kit/tokens.h"

namespace drawbridge::ui {

/// How a finding is drawn, in the table, the timeline and the status bar.
struct ToneLook {
    const char* icon;
    Color ink;
    Color fill;
};

constexpr ToneLook toneLook(traceindex::Tone tone)
{
    return tone == traceindex::Tone::Error ? ToneLook{"error", Color::Error, Color::ErrorFill}
                                           : ToneLook{"warning", Color::Warning, Color::WarningFill};
}

} // namespace drawbridge::ui
