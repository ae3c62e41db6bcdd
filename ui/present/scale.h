#pragma once

#include "ui/kit/tokens.h"

#include <QMargins>
#include <QSize>
#include <algorithm>
#include <cmath>

namespace drawbridge::ui {

/// Present is drawn for 1440 × 860 pixels, and grows or shrinks as a whole, down to a size that a projector can show.
struct Scale {
    static constexpr int body = 18;
    static constexpr int caption = 26;
    static constexpr int control = 15;
    static constexpr int frameName = 14;
    static constexpr qreal smallest = 0.8;

    qreal factor = 1;

    /// In tenths, so that dragging a window's edge seldom changes it.
    static Scale fitting(QSize size)
    {
        const qreal exact = std::min(size.width() / 1440.0, size.height() / 860.0);
        return {std::clamp(std::floor(10 * exact) / 10, smallest, 3.0)};
    }

    int operator()(int pixels) const { return qRound(pixels * factor); }
    QMargins margins(int horizontal, int vertical) const
    {
        return QMargins(horizontal, vertical, horizontal, vertical) * factor;
    }
    QFont text(int pixels, QFont::Weight weight = QFont::Normal) const { return textFont((*this)(pixels), weight); }
    bool operator==(const Scale&) const = default;
};

} // namespace drawbridge::ui
