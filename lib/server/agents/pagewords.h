#pragma once

// Puts a page's text into an answer. Answers are Markdown, in which that text must stay text.

#include "lib/protocol/widget/bridge.h"

namespace drawbridge::agents {

/// On one line, cut short if it is long, and with Markdown's marks escaped.
QString asPlainText(const QString& text);
QString inQuotes(const QString& text);

/// As in "a, b and 3 more", where `items` are the first of `total`.
QString asList(QStringList items, qsizetype total, const QString& conjunction);
/// The first few labels, in quotes.
QString listOfOptions(const QList<widget::Option>& options);

/// Whether the element is marked sensitive or is named like a password, so that no answer may have its value.
bool holdsSecret(const widget::Element& element);

} // namespace drawbridge::agents
