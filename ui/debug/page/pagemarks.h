#pragma once

// What is drawn over a page, simulated or real.

#include "ui/debug/page/pagelook.h"

class QPainter;

namespace drawbridge::ui {

/// In the page's logical pixels.
constexpr int idBadgeHeight = 15;

/// What the steps of the latest request did to an element, which decides how it is marked.
struct Touch {
    bool ok = true;
    /// The latest step touched it.
    bool current = false;
};

void paintStepOutline(QPainter& painter, const QRect& control, Touch mark, bool spotlight);

/// Sets the badges' font, and gives the width of one with this text, in the page's logical pixels.
int prepareIdBadge(QPainter& painter, const QString& text, Zoom zoom);
void paintIdBadge(QPainter& painter, const QRect& badge, const QString& text, Touch mark);

} // namespace drawbridge::ui
