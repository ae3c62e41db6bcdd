#pragma once

// Small pieces that the inspector's panels share.

#include "ui/kit/tokens.h"

class QHBoxLayout;
class QPainter;
class QRect;
class QVBoxLayout;
class QWidget;

namespace drawbridge::ui {

class Label;

/// Text that wraps.
Label* makeParagraph(const QString& text, Color color = Color::Secondary,
                     const QFont& font = textFont(textSize::small));
/// Text on one line, which is shortened where there is no room.
Label* makeShortLine(const QString& text, Color color, const QFont& font);

Label* makePanelHeading(const QString& text);
/// Adds a line with one widget at each end.
QHBoxLayout* addLine(QVBoxLayout* column, QWidget* left, QWidget* right);
void addDivider(QVBoxLayout* column);

/// For a splitter with a text and the panel beside it. Sizes larger than any window count as proportions.
inline const QList<int> textAndSideSizes{5300, 3300};

/// Replaces `holder`, if there is one, with a widget at `index` of `layout`, and gives its empty column.
QVBoxLayout* renewColumn(QWidget*& holder, QVBoxLayout* layout, int index);

void drawElided(QPainter& painter, const QRect& area, const QString& text, Color role, const QFont& font,
                Qt::Alignment alignment = Qt::AlignLeft);

/// As in "#23 page_do".
QString frameTitle(qint64 frame, const QString& type);

} // namespace drawbridge::ui
