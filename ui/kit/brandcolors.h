#pragma once

#include "ui/kit/tokens.h"

#include <optional>

namespace drawbridge::ui {

/// As WCAG counts it, from 1 to 21.
double contrastOf(const QColor& first, const QColor& second);

/// While one lives, the accent and the selection's fill are shades of its colour. The newest one counts.
class BrandColors
{
public:
    explicit BrandColors(const QColor& brand);
    ~BrandColors();
    Q_DISABLE_COPY_MOVE(BrandColors)

    /// Nothing for a role that no brand changes, and while there is no brand.
    static std::optional<QColor> inForce(Color role, Scheme scheme);

private:
    struct BrandShades {
        QColor accent;
        QColor selection;
    };

    static BrandShades shadesIn(Scheme scheme, const QColor& brand);

    BrandShades m_light;
    BrandShades m_dark;
};

} // namespace drawbridge::ui
