#pragma once

#include "ui/kit/tokens.h"

#include <QIcon>

namespace drawbridge::ui {

/// resources/icons/NAME.svg, tinted whenever it is painted, so it follows the theme.
QIcon icon(const QString& name, Color tint = Color::Secondary);
/// The same in a colour that never changes.
QIcon icon(const QString& name, const QColor& tint);
/// Paints a square icon of `size` pixels in the middle of `area`, from a cache: cheap enough for every row.
void paintIcon(QPainter& painter, const QRect& area, const QString& name, const QColor& tint,
               int size = metric::iconSize);

QIcon applicationIcon();

} // namespace drawbridge::ui
