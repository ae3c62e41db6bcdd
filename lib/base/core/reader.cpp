#include "lib/base/core/reader.h"

#include <QCoreApplication>
#include <QDir>
#include <QTranslator>
#include <map>

namespace drawbridge {
namespace {

thread_local const ReaderLanguage* threadsReader = nullptr;

/// Each is loaded once. Looking a text up changes nothing in a catalogue, so all threads share them.
struct Catalogues {
    std::map<QString, QTranslator> byCode;

    Catalogues()
    {
        for (const QString& code : ReaderLanguage::codes()) {
            if (!byCode[code].load(ReaderLanguage::cataloguePath(code)))
                byCode.erase(code);
        }
    }
};

const QTranslator* catalogueOf(const QString& code)
{
    // Never destroyed, as a QTranslator's destructor calls on an application that is gone by then.
    static const auto* const catalogues = new Catalogues;
    const auto found = catalogues->byCode.find(code);
    return found == catalogues->byCode.end() ? nullptr : &found->second;
}

} // namespace

ReaderLanguage::ReaderLanguage(const QString& code)
    : m_locale(catalogueOf(code) ? code : QStringLiteral("en")),
      m_catalogue(catalogueOf(QLocale::languageToCode(m_locale.language()))), m_outer(threadsReader)
{
    threadsReader = this;
}

ReaderLanguage::~ReaderLanguage()
{
    threadsReader = m_outer;
}

QStringList ReaderLanguage::codes()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name))
        codes.append(file.baseName().section('_', 1));
    return codes;
}

QString ReaderLanguage::cataloguePath(const QString& code)
{
    return QString(":/translations/drawbridge_%1.qm").arg(code);
}

QLocale ReaderLanguage::locale()
{
    return threadsReader ? threadsReader->m_locale : QLocale();
}

QString ReaderLanguage::code()
{
    return QLocale::languageToCode(locale().language());
}

QString ReaderLanguage::translate(const char* context, const char* text, const char* comment, int count)
{
    if (!threadsReader)
        return QCoreApplication::translate(context, text, comment, count);
    const QTranslator* catalogue = threadsReader->m_catalogue;
    QString words = catalogue ? catalogue->translate(context, text, comment, count) : QString();
    if (words.isEmpty())
        words = QString::fromUtf8(text);
    if (count >= 0)
        words.replace("%Ln", locale().toString(count)).replace("%n", QString::number(count));
    return words;
}

} // namespace drawbridge
