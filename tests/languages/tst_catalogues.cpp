#include "tests/support/testing.h"
#include "ui/kit/language.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

struct CatalogueEntry {
    QString source;
    QStringList forms;
    bool finished = true;
    QString context;
};

QList<CatalogueEntry> entriesOf(QFile& catalogue)
{
    QList<CatalogueEntry> entries;
    bool plural = false;
    QString context;
    for (QXmlStreamReader xml(&catalogue); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString element = xml.name().toString();
        if (element == "name")
            context = xml.readElementText();
        if (element == "message")
            plural = xml.attributes().hasAttribute("numerus");
        if (element == "source")
            entries.append({.source = xml.readElementText(), .context = context});
        if (element == "translation")
            entries.last().finished = !xml.attributes().hasAttribute("type");
        if (element == (plural ? "numerusform" : "translation"))
            entries.last().forms.append(xml.readElementText());
    }
    return entries;
}

/// What a translation must keep, in any order: placeholders, a mnemonic, emphasis and file patterns.
QStringList marksIn(const QString& text)
{
    static const QRegularExpression mark("%L?[0-9n]|&(?=[^ ])|[*][*]|[*][.][a-z]+|;;");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks.append(match.captured());
    marks.sort();
    return marks;
}

} // namespace

class CataloguesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QDir kept(QFINDTESTDATA("../../resources/translations"));
        for (const QString& name : kept.entryList(QDir::Files))
            QVERIFY(QFile::copy(kept.filePath(name), m_updated.filePath(name)));
        QProcess update;
        update.start(QFINDTESTDATA("../../packaging/dev/translations.sh"), {m_updated.path()});
        QVERIFY(update.waitForFinished(-1));
        // lupdate only warns when it files a text under a context that the program will not ask for.
        QCOMPARE(update.readAllStandardError(), "");
        QCOMPARE(update.exitCode(), 0);
    }

    void everyTextInTheSourcesIsTranslated_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString& code : ui::Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyTextInTheSourcesIsTranslated()
    {
        QFETCH(QString, code);
        QFile catalogue(m_updated.filePath("drawbridge_" + code + ".ts"));
        QVERIFY(catalogue.open(QIODevice::ReadOnly));
        const QList<CatalogueEntry> entries = entriesOf(catalogue);
        QVERIFY(!entries.isEmpty());

        QStringList problems;
        for (const CatalogueEntry& entry : entries) {
            const auto keepsMarks = [&](const QString& form) { return marksIn(form) == marksIn(entry.source); };
            if (!entry.finished || entry.forms.contains(QString()))
                problems.append("not translated: " + entry.source);
            else if (!std::ranges::all_of(entry.forms, keepsMarks))
                problems.append("other placeholders: " + entry.source);
        }
        QVERIFY2(problems.isEmpty(), qPrintable("See docs/architecture.md.\n" + problems.join('\n')));
    }

    void theWebDeskTranslatesAsTheWindowDoes_data() { everyTextInTheSourcesIsTranslated_data(); }
    void theWebDeskTranslatesAsTheWindowDoes()
    {
        QFETCH(QString, code);
        QFile catalogue(m_updated.filePath("drawbridge_" + code + ".ts"));
        QVERIFY(catalogue.open(QIODevice::ReadOnly));
        QMultiHash<QString, QStringList> inWindow;
        QHash<QString, QStringList> onWebDesk;
        for (const CatalogueEntry& entry : entriesOf(catalogue)) {
            if (entry.context == u"WebDesk")
                onWebDesk.insert(entry.source, entry.forms);
            else
                inWindow.insert(entry.source, entry.forms);
        }
        QCOMPARE(onWebDesk.isEmpty(), code == u"en");
        QStringList unlike;
        for (auto each = onWebDesk.cbegin(); each != onWebDesk.cend(); ++each) {
            if (inWindow.contains(each.key()) && !inWindow.contains(each.key(), each.value()))
                unlike.append(each.key());
        }
        QVERIFY2(unlike.isEmpty(), qPrintable(unlike.join('\n')));
    }

private:
    QDir m_updated{scratchFolder()};
};

DRAWBRIDGE_TEST(CataloguesTest)
#include "tst_catalogues.moc"
