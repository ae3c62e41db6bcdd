#pragma once

#include <QByteArrayList>
#include <QString>

namespace drawbridge::trace {

/// Finds text in UTF-8 in any letter case, with accents composed or not, and also where JSON escapes it.
class TextSearch
{
public:
    explicit TextSearch(const QString& text);

    bool isIn(QByteArrayView utf8) const;

private:
    bool isSpelledIn(QByteArrayView utf8) const;

    /// The text in folded case, composed and decomposed.
    QByteArrayList m_spellings;
    bool m_ascii = true;
};

} // namespace drawbridge::trace
