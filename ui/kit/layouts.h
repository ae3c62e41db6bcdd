#pragma once

// The few arrangements that most panes are made of.

#include "ui/kit/label.h"

#include <QBoxLayout>
#include <optional>

namespace drawbridge::ui {

/// With a parent, the layout becomes that widget's own.
QVBoxLayout* columnOf(QWidget* parent, int spacing, const QMargins& margins = {});
QHBoxLayout* rowOf(QWidget* parent, int spacing, const QMargins& margins = {});

Label* wrappedLabel(const QString& text, Color role, const QFont& font);
/// An icon and a sentence beside it. The icon has the colour of the text, unless it has a tint.
QWidget* iconNote(const QString& iconName, const QString& text, Color role, const QFont& font,
                  std::optional<Color> tint = {});

/// Removes and destroys everything in a layout that holds only widgets and spacing.
void emptyLayout(QLayout& layout);

/// Takes the focus away if it is inside `area`. Qt would otherwise hand it to the next widget when the focused one
/// is hidden or disabled, and that may be a decision.
void releaseFocus(const QWidget& area);

} // namespace drawbridge::ui
