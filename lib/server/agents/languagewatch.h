#pragma once

#include <QByteArray>

namespace drawbridge::agents {

/// Detects the language of a reply as it grows.
class LanguageWatch
{
public:
    /// Each gives the language's code when it is newly known, and otherwise nothing.
    QByteArray add(QByteArrayView utf8);
    QByteArray finish();

private:
    QByteArray m_text;
    QByteArray m_language;
    qsizetype m_nextLook = 64;
};

} // namespace drawbridge::agents
