#pragma once

#include <QByteArray>

namespace drawbridge::agents {

/// Detects the language of a reply as it grows.
class LanguageWatch
{
public:
    /// Takes more text, and calls detect() each time that the text has grown fourfold.
    QByteArray add(QByteArrayView utf8);
    /// Gives the language's code when it is newly known, and otherwise nothing.
    QByteArray detect();

private:
    QByteArray m_text;
    QByteArray m_language;
    qsizetype m_sizeOfNextLook = 64;
};

} // namespace drawbridge::agents
