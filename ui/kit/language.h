#pragma once

#include <QLocale>
#include <QTranslator>
#include <functional>

namespace drawbridge::ui {

/// While one exists, new windows speak its language and write numbers and dates in its way. Languages go by their
/// two-letter codes. Make it before a window and its threads, and destroy it after them.
class Language
{
public:
    explicit Language(const QString& code);
    ~Language();
    Q_DISABLE_COPY_MOVE(Language)

    /// Those that have a catalogue built in.
    static QStringList codes();
    /// The language's name for itself.
    static QString nameOf(const QString& code);
    /// The first of `tags`, such as "uk-UA", that has a catalogue, or else English.
    static QString bestFor(const QStringList& tags);
    /// Words a text in a language that need not be the one shown.
    static QString translate(const QString& code, const char* context, const char* text);

    /// What the user chose. Empty means the system's language.
    static QString choice();
    /// Remembers the choice for the next window.
    static void choose(const QString& code);
    static QString wanted();
    static QString shown();

    /// Calls `window`, which makes a window and runs the event loop, in the wanted language, and calls it again after
    /// each reopen(). Gives the exit status.
    static int run(const std::function<int()>& window);
    static void reopen();

private:
    QLocale m_formerLocale;
    QTranslator m_ours;
    QTranslator m_qt;
};

} // namespace drawbridge::ui
