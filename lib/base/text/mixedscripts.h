#pragma once

// Words that borrow a letter from another alphabet, and so can pass for a word that they are not.

#include <QList>
#include <QStringView>

namespace drawbridge {

/// The places, in order, of the letters that are not of their word's script. It looks at each word that overlaps the
/// range from `from` to just before `to`. A word made wholly of look-alikes counts too, if it is in a Latin address.
/// The text may be JSON: the letter of an escape such as \n belongs to no word.
QList<qsizetype> strayLetters(QStringView text, qsizetype from, qsizetype to);
/// Whether the text has any. It stops at the first, and so is quicker.
bool hasStrayLetters(QStringView text);

} // namespace drawbridge
