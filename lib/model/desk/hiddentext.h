#pragma once

// Characters that a person cannot see, or that change how their neighbours look, made visible.
// A letter from another alphabet than the rest of its word counts as one: it is seen, but not for what it is.

#include "lib/base/json/json.h"

namespace drawbridge::operators {

/// A stretch of ordinary text, or one hidden character `count` times over.
struct TextRun {
    QString text;
    std::optional<char32_t> hidden;
    int count = 1;
};

/// A line feed is ordinary text. A space is hidden only at either end, where nothing would show it.
QList<TextRun> splitHidden(QStringView text);

/// What the box that stands for a hidden run says, as in "U+200B×3".
QString boxWords(const TextRun& run);
/// As splitHidden(), but a text with too many runs to box comes as one ordinary run, with escapes.
QList<TextRun> runsToDraw(QStringView text);

/// Someone else's text, with its hidden characters still in it. Whoever draws it must use runsToDraw().
struct Revealed {
    QString text;

    bool isEmpty() const { return text.isEmpty(); }
    bool operator==(const Revealed&) const = default;
};
/// A list of strings, in which each box is {"box": WORDS}.
Json toJson(const Revealed& revealed);

/// Of a hidden character: whether it is a letter in a word of another alphabet.
bool isStrayLetter(char32_t hidden);

/// As in "U+200B".
QString codePointName(char32_t character);

/// A sentence that says what is hidden in the text; empty when nothing is.
/// One space at the end is a slip of typing, so it gets its box and no warning.
QString hiddenWarning(QStringView text);
/// The same for the first key or text in `value` that hides anything.
QString firstHiddenWarning(const Json& value);

/// Hidden characters spelled like [U+200B]. unescapeHidden() gives back exactly what went in.
QString escapeHidden(QStringView text);
QString unescapeHidden(const QString& text);
/// A part of escapeHidden(text). Both places must be the starts of characters, or the end.
QString escapeHidden(QStringView text, qsizetype from, qsizetype to);

/// The start of a text, for a list or a title: on one line, with escapes, and an ellipsis if there is more.
QString glimpse(QStringView text);

/// Indented JSON of the same value, with each hidden character as a \u escape.
QString revealedJson(const Json& value);

} // namespace drawbridge::operators
