#pragma once

#include <QString>

namespace drawbridge {

/// Words with two kinds of reader: peers and stored records get them in English, and the user in the window's language.
struct Phrase {
    Phrase() = default;
    /// For words that are meant for only one of the two.
    Phrase(const QString& text) : english(text), translated(text) {}
    Phrase(const char* text) : Phrase(QString::fromUtf8(text)) {}

    /// As QCoreApplication::translate(), by whose name lupdate finds the text.
    static Phrase translate(const char* context, const char* text);

    /// As QString::arg().
    Phrase arg(const Phrase& first) const;
    Phrase arg(const Phrase& first, const Phrase& second) const;

    QString english;
    QString translated;

private:
    Phrase(QString english, QString translated) : english(std::move(english)), translated(std::move(translated)) {}
};

} // namespace drawbridge
