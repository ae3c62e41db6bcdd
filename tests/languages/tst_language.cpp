#include "tests/support/controls.h"
#include "tests/support/menus.h"
#include "tests/support/peers.h"
#include "ui/kit/language.h"
#include "ui/kit/preferences.h"
#include "ui/kit/theme.h"
#include "ui/shell/console.h"
#include "ui/shell/languagemenu.h"
#include "ui/shell/workbench.h"

#include <QApplication>
#include <QTimer>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::ui;

namespace {

void chooseLanguage(const QWidget& window, const QString& name)
{
    auto* menu = window.findChild<LanguageMenu*>();
    menu->popup({});
    for (QAction* action : menu->actions()) {
        if (action->text() == name)
            chooseItem(menu, action);
    }
    // The notice's buttons are shown from the event loop.
    QCoreApplication::sendPostedEvents();
}

/// What the console's server says to frames that it cannot take.
QStringList refusalsIn(const QString& code)
{
    const Language language(code);
    Console console({.port = 0});
    std::ignore = console.openWorkspace({}, scratchFolder());
    const auto peer = connectTo({QUrl("ws://" + console.workbench()->address().authority() + "/ws")});
    peer->link().send("not JSON");
    QStringList messages{peer->take("error")["message"].string()};
    for (const char* frame : {"[]", "{'widget_key':'wk_demo','message':7}", "{'widget_key':'wk_demo','message':' '}",
                              "{'widget_key':'wk_none','message':'Hello'}"}) {
        peer->send(frame);
        messages.append(peer->take("error")["message"].string());
    }
    return messages;
}

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { Theme::install(); }
    void init() { Preferences().clear(); }

    void theSystemsFirstKnownLanguageIsTaken_data()
    {
        QTest::addColumn<QStringList>("tags");
        QTest::addColumn<QString>("code");
        QTest::newRow("with a country") << QStringList{"uk-UA"} << "uk";
        QTest::newRow("with a script") << QStringList{"vi-Latn-VN", "en"} << "vi";
        QTest::newRow("second choice") << QStringList{"pl-PL", "uk", "en"} << "uk";
        QTest::newRow("English first") << QStringList{"en-GB", "uk"} << "en";
        QTest::newRow("unknown") << QStringList{"de-DE"} << "en";
        QTest::newRow("none") << QStringList{"C"} << "en";
    }

    void theSystemsFirstKnownLanguageIsTaken()
    {
        QFETCH(QStringList, tags);
        QTEST(Language::bestFor(tags), "code");
    }

    void aChoiceWithNoCatalogueMeansTheSystem()
    {
        Language::choose("tlh");
        QCOMPARE(Language::choice(), "");
    }

    void countsFollowTheLanguage_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("text");
        QTest::newRow("en, one") << "en" << 1 << "1 error";
        QTest::newRow("en, many") << "en" << 21000 << "21,000 errors";
        QTest::newRow("uk, one") << "uk" << 21 << "21 помилка";
        QTest::newRow("uk, few") << "uk" << 3 << "3 помилки";
        QTest::newRow("uk, many") << "uk" << 21000 << "21\u00a0000 помилок";
        QTest::newRow("vi") << "vi" << 21000 << "21.000 lỗi";
    }

    void countsFollowTheLanguage()
    {
        QFETCH(QString, code);
        QFETCH(int, count);
        const Language language(code);
        QTEST(QCoreApplication::translate("drawbridge::ui::TraceStatus", "%Ln errors", nullptr, count), "text");
    }

    void theMarkOfAnUnverifiedVisitorStandsBeforeTheName()
    {
        // The queue shortens a line at its end, where a long name would push the mark out of sight.
        for (const QString& code : Language::codes())
            QVERIFY2(Language::translate(code, "Words", "unverified %1").endsWith("%1"), qPrintable(code));
    }

    void theWindowFollowsTheSwitch()
    {
        Language::choose("en");
        QStringList seen;
        const int status = Language::run([&] {
            MainWindow window;
            window.show();
            seen.append(window.findChild<LanguageMenu*>()->title());
            if (seen.size() > 1)
                return 7;
            QTimer::singleShot(0, &window, [&] {
                chooseLanguage(window, "Українська");
                click(window, "Перевідкрити зараз");
            });
            return QApplication::exec();
        });
        QCOMPARE(status, 7);
        QCOMPARE(seen, (QStringList{"&Language", "&Мова"}));
        QCOMPARE(Language::wanted(), "uk");
        QCOMPARE(LanguageMenu::tr("&Language"), "&Language");
    }

    void theOfferGoesWhenTheShownLanguageIsChosenAgain()
    {
        const Language language("vi");
        MainWindow window;
        window.show();
        chooseLanguage(window, "English");
        QVERIFY(window.findChild<Banner*>()->isVisible());
        QVERIFY(window.findChild<Banner*>()->text().startsWith("The language changes"));
        chooseLanguage(window, "Tiếng Việt");
        QVERIFY(!window.findChild<Banner*>()->isVisible());
    }

    void peersAreRefusedInTheSameWordsInEveryLanguage()
    {
        const QStringList english = refusalsIn("en");
        QVERIFY(english[2].contains("must be a string"));
        QCOMPARE(refusalsIn("uk"), english);
        QCOMPARE(refusalsIn("vi"), english);
    }

    void aMistakeInTheUsersOwnFileIsTranslated()
    {
        const Language language("uk");
        const auto loaded = workspace::loadWorkspace(writeFile("w.yaml", "sites: 3"));
        QVERIFY2(loaded.error().message.endsWith("очікується список, а не число"), qPrintable(loaded.error().message));
    }
};

DRAWBRIDGE_TEST(LanguageTest)
#include "tst_language.moc"
