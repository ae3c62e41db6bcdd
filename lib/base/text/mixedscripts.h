#pragma once

// Words that borrow a letter from another alphabet, and so can pass for a word that they are not.

#include <QList>
#include <QStringView>

namespace drawbridge {

/// The places, in order, of the letters that are not of their word's script, in each word that has a part from `from`
/// and before `to`. A word that is wholly of look-alikes counts too where it is part of a Latin address.
/// The text may be JSON: the letter of an escape such as \n belongs to no word.
QList<qsizetype> strayLetters(QStringView text, qsizetype from, qsizetype to);
/// Stops at the first.
bool hasStrayLetters(QStringView text);

} // namespace drawbridge
