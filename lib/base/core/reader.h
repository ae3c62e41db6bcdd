#pragma once

// Whom words are made for. That is the person at the window, except while the server words something for a web desk,
// which has a language of its own.

#include <QLocale>

class QTranslator;

namespace drawbridge {

/// While one lives, what its thread words for a reader is in its language, whatever the window's is.
class ReaderLanguage
{
public:
    /// `code` is as in "uk". One that has no catalogue gives English.
    explicit ReaderLanguage(const QString& code);
    ~ReaderLanguage();
    Q_DISABLE_COPY_MOVE(ReaderLanguage)

    /// The languages that have a catalogue, sorted.
    static QStringList codes();
    static QString cataloguePath(const QString& code);

    /// Each of these three is of the thread's reader.
    static QLocale locale();
    static QString code();
    /// As QCoreApplication::translate().
    static QString translate(const char* context, const char* text, const char* comment = nullptr, int count = -1);

private:
    QLocale m_locale;
    const QTranslator* m_catalogue;
    const ReaderLanguage* m_outer;
};

} // namespace drawbridge

/// As Q_DECLARE_TR_FUNCTIONS, for words that follow a ReaderLanguage.
#define DECLARE_READER_TR(context)                                                                                     \
public:                                                                                                                \
    static QString tr(const char* text, const char* comment = nullptr, int count = -1)                                 \
    {                                                                                                                  \
        return drawbridge::ReaderLanguage::translate(#context, text, comment, count);                                  \
    }
