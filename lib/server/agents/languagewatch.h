#pragma once

#include <QByteArray>

namespace drawbridge::agents {

/// Detects the language of a reply as it grows. Its calls give the language's code when that is newly known, and
/// otherwise nothing.
class LanguageWatch
{
public:
    /// Takes more text, and looks at it each time that it has grown fourfold.
    QByteArray add(QByteArrayView utf8);
    /// At the reply's end. Looks once more at a reply that is so short that its last words may decide.
    QByteArray finish();

private:
    QByteArray detect();

    QByteArray m_text;
    QByteArray m_language;
    qsizetype m_sizeOfNextLook = 64;
};

} // namespace drawbridge::agents
