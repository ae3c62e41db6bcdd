#pragma once

#include <QSize>

namespace drawbridge::page {

struct Description;
struct Node;

/// Logical pixels that the widgets need too.
namespace metrics {
constexpr int margin = 16;
constexpr int brandHeight = 38;
constexpr int optionHeight = 24;
/// Between the lines of a multilingual field.
constexpr int languageGap = 4;
constexpr int noticePadding = 8;
} // namespace metrics

/// Sets the geometry of every shown node. No font is consulted, so a page is the same with and without a window.
void layOut(Node& root, const Description& description, QSize viewport);

} // namespace drawbridge::page
