#include "ui/kit/language.h"

#include "ui/kit/preferences.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace drawbridge::ui {
namespace {

constexpr auto languageKey = "language";
constexpr auto sourceLanguage = "en";
/// The event loop ends with this to ask for a new window. No process can exit with it, as it is past 255.
constexpr int reopenStatus = 1000;

QString cataloguePath(const QString& code)
{
    return QString(":/translations/drawbridge_%1.qm").arg(code);
}

QString codeOf(const QLocale& locale)
{
    return QLocale::languageToCode(locale.language());
}

} // namespace

Language::Language(const QString& code)
{
    // The system's own formats are kept where they are of this language, as with British English.
    QLocale::setDefault(codeOf(QLocale::system()) == code ? QLocale::system() : QLocale(code));
    if (m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_ours.load(cataloguePath(code)))
        QCoreApplication::installTranslator(&m_ours);
}

Language::~Language()
{
    QLocale::setDefault(m_formerLocale);
}

QStringList Language::codes()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().section('_', 1));
    return codes;
}

QString Language::nameOf(const QString& code)
{
    // Qt calls it "American English".
    if (code == sourceLanguage)
        return "English";
    const QString name = QLocale(code).nativeLanguageName();
    return name.left(1).toUpper() + name.mid(1);
}

QString Language::bestFor(const QStringList& tags)
{
    const QStringList known = codes();
    for (const QString& tag : tags) {
        if (QString code = codeOf(QLocale(tag)); known.contains(code))
            return code;
    }
    return sourceLanguage;
}

QString Language::translate(const QString& code, const char* context, const char* text)
{
    QTranslator catalogue;
    const QString translated = catalogue.load(cataloguePath(code)) ? catalogue.translate(context, text) : QString();
    return translated.isEmpty() ? QString(text) : translated;
}

QString Language::choice()
{
    const QString code = Preferences().value(languageKey).toString();
    return codes().contains(code) ? code : QString();
}

void Language::choose(const QString& code)
{
    Preferences().setValue(languageKey, code);
}

QString Language::wanted()
{
    const QString chosen = choice();
    return chosen.isEmpty() ? bestFor(QLocale::system().uiLanguages()) : chosen;
}

QString Language::shown()
{
    return bestFor({QLocale().name()});
}

int Language::run(const std::function<int()>& window)
{
    int status = reopenStatus;
    while (status == reopenStatus) {
        const Language language(wanted());
        status = window();
    }
    return status;
}

void Language::reopen()
{
    QCoreApplication::exit(reopenStatus);
}

} // namespace drawbridge::ui
