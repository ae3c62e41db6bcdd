#pragma once

#include <QStringView>

namespace drawbridge {

/// The code point that starts there. Half of a surrogate pair on its own is given as it is.
char32_t characterAt(QStringView text, qsizetype at);

/// Where to cut a text at about `at`: never inside a surrogate pair, nor past the end.
qsizetype characterStart(QStringView text, qsizetype at);

/// Counts code points, so that a surrogate pair counts once.
qsizetype characterCount(QStringView text);

/// Whether a reader cannot see it, or cannot tell it from a plain space. Controls count, the line feed too.
bool isHiddenCharacter(char32_t character);

} // namespace drawbridge
