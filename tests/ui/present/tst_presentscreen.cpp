#include "tests/ui/present/presenting.h"
#include "ui/kit/banner.h"
#include "ui/kit/brandcolors.h"
#include "ui/kit/language.h"
#include "ui/present/noteswindow.h"
#include "ui/present/sequencestrip.h"

#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QScreen>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;

class PresentScreenTest : public Presenting
{
    Q_OBJECT

    static ui::NotesWindow* notesWindow()
    {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (auto* notes = qobject_cast<ui::NotesWindow*>(window); notes && notes->isVisible())
                return notes;
        }
        return nullptr;
    }

private slots:
    void aClickerStepsAndGoesBackAlsoFromTheInput()
    {
        for (const int scene : {0, 1}) {
            named<QPlainTextEdit>(*m_screen, "Message the agent")->setFocus();
            press(Qt::Key_PageDown);
            QVERIFY(awaitPause(player()));
            QCOMPARE(performance().pacer().scene(), scene);
        }
        press(Qt::Key_PageUp);
        QVERIFY(awaitPause(player()));
        QCOMPARE(performance().stage().prompt().counter(), "1 / 4");
        QCOMPARE(spokenLines(performance()).size(), 2);
    }

    void theButtonsPlayPauseAndReset()
    {
        click(*m_screen, "Play");
        QVERIFY(player().isPlaying());
        click(*m_screen, "2×");
        QCOMPARE(performance().pacer().rate(), 2);
        QVERIFY(waitFor([&] { return performance().pacer().scene() == 0; }, "the first scene"));
        click(*m_screen, "Pause");
        QCOMPARE(performance().pacer().rate(), 0);
        click(*m_screen, "Reset");
        QCOMPARE(performance().pacer().scene(), -1);
        press(Qt::Key_Space);
        QVERIFY(player().isPlaying());
    }

    void captionsAreInTheWindowsLanguage_data()
    {
        QTest::addColumn<QStringList>("captions");
        QTest::newRow("en") << QStringList{"Go", "The agent fills in **Name**."};
        QTest::newRow("uk") << QStringList{"Уперед", "Агент заповнює **поле**."};
        QTest::newRow("vi") << QStringList{"Go", "Agent điền **một trường**."};
    }

    void captionsAreInTheWindowsLanguage()
    {
        QFETCH(QStringList, captions);
        const ui::Language language(QTest::currentDataTag());
        m_screen->open(
            writeFile("words.yaml", "title: T\nscenes: [{caption: {uk: Уперед, en: Go}, say: Fill Name with Ada}]\n"));
        for (const QString& caption : captions) {
            QVERIFY(clickOn(1));
            QCOMPARE(performance().stage().caption(), caption);
        }
        player().stop();
    }

    void theStripCanBeHiddenForGood()
    {
        const auto isStripShown = [&] { return m_screen->findChild<ui::SequenceStrip*>()->isVisible(); };
        QVERIFY(isStripShown());
        press(Qt::Key_S);
        QVERIFY(!isStripShown());
        openScreen();
        QVERIFY(!isStripShown());
        press(Qt::Key_S);
        QVERIFY(isStripShown());
    }

    void theNotesFollowTheDemoAndTakeTheClicker()
    {
        m_screen->open(writeFile("noted.yaml", "title: T\nnotes: Say hello\nscenes:\n"
                                               "- {caption: One, notes: <b>First</b> note}\n"
                                               "- {caption: '**Two**'}\n"));
        press(Qt::Key_N);
        ui::NotesWindow* notes = notesWindow();
        QVERIFY(notes);
        QCOMPARE(wordsIn(*notes), (QStringList{"T", "Say hello", "→  One"}));
        notes->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(notes));
        QTest::keyClick(notes->windowHandle(), Qt::Key_PageDown);
        QVERIFY(awaitPause(player()));
        QCOMPARE(wordsIn(*notes), (QStringList{"1 / 2   T", "One", "<b>First</b> note", "→  Two"}));
        QVERIFY(wordsIn(*m_screen).filter("note").isEmpty());
        QTest::keyClick(notes->windowHandle(), Qt::Key_Home);
        QCOMPARE(performance().pacer().scene(), -1);
        m_screen->hide();
        QVERIFY(!notesWindow());
    }

    void theNotesGoToTheOtherScreen()
    {
        const QList<QScreen*> screens = QGuiApplication::screens();
        if (screens.size() != 2)
            QSKIP("CTest gives this file two screens.");
        for (const int stage : {0, 1}) {
            m_screen->move(screens[stage]->geometry().topLeft() + QPoint(10, 10));
            QVERIFY(waitFor([&] { return m_screen->screen() == screens[stage]; }, "the stage on that screen"));
            press(Qt::Key_N);
            QVERIFY(screens[1 - stage]->geometry().contains(notesWindow()->geometry().center()));
            press(Qt::Key_N);
        }
    }

    void aBrandDressesTheStageWhileItsDemoShows()
    {
        const QString logoFile = writeFile("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 1'>"
                                                       "<rect width='2' height='1' fill='#123456'/></svg>");
        const QColor ownAccent = ui::color(ui::Color::Accent);
        m_screen->open(writeFile("brand.yaml", "demos: [refund]\nbrand: {logo: " + logoFile.toUtf8() +
                                                   ", color: '#9a3412', "
                                                   "background: '#101820', visitor: Member, operator: Night desk}\n"));
        QVERIFY(clickOn(3));
        QCOMPARE(ui::color(ui::Color::Accent), QColor("#9a3412"));
        QCOMPARE(m_screen->grab().toImage().pixelColor(4, 4), QColor("#101820"));
        const QImage logo = named<QWidget>(*m_screen, "Logo")->grab().toImage();
        QCOMPARE(logo.pixelColor(logo.rect().center()), QColor("#123456"));
        QVERIFY(wordsIn(*m_screen).contains("Member"));
        QVERIFY(wordsIn(*m_screen).contains("Edited and approved by Night desk"));
        m_screen->hide();
        QCOMPARE(ui::color(ui::Color::Accent), ownAccent);
    }

    void anyBrandColourStaysReadable()
    {
        using enum ui::Color;
        QRandomGenerator random(18);
        QList<QColor> brands{Qt::white, Qt::black, Qt::yellow, Qt::blue};
        while (brands.size() < 60)
            brands.append(QColor(random.generate()));
        for (const QColor& brand : std::as_const(brands)) {
            const ui::BrandColors colors(brand);
            for (const ui::Scheme scheme : {ui::Scheme::Light, ui::Scheme::Dark}) {
                for (const auto& [ink, fill] : {std::pair(Accent, Selection), std::pair(Accent, Base),
                                                std::pair(OnAccent, Accent), std::pair(Text, Selection)})
                    QVERIFY2(ui::contrastOf(color(ink, scheme), color(fill, scheme)) >= 4.5, qPrintable(brand.name()));
            }
        }
    }

    void aLogoThatIsNoPictureIsReported()
    {
        const QByteArray logo = writeFile("logo.png", "not a picture").toUtf8();
        m_screen->open(writeFile("blank.yaml", "demos: [refund]\nbrand: {logo: " + logo + "}\n"));
        QVERIFY(m_screen->findChild<ui::Banner*>()->text().contains("logo.png is not a PNG"));
        QVERIFY(player().performance());
    }

    void aFindingAndEveryControlFitAProjector()
    {
        m_screen->open(demo::pathOfDemo("late-reply"));
        QVERIFY(playToEnd(performance()));
        QCOMPARE(m_screen->size(), QSize(1024, 768));
        QVERIFY(named<QWidget>(*m_screen, "Lint finding")->accessibleDescription().startsWith("Late reply"));
        for (const char* name : {"Lint finding", "Scenario", "Step", "Save as a video", "Show", "Full screen (F11)",
                                 "Sequence of frames"}) {
            const QWidget* part = named<QWidget>(*m_screen, name);
            QVERIFY2(m_screen->rect().contains(QRect(part->mapTo(m_screen.get(), QPoint()), part->size())), name);
            QVERIFY2(part->width() >= part->minimumSizeHint().width(), name);
        }
    }

    void aBadFileLeavesTheDemoInPlace()
    {
        m_screen->open(writeFile("typo.yaml", "titel: T\n"));
        QVERIFY(m_screen->findChild<ui::Banner*>()->text().contains("typo.yaml:1"));
        QCOMPARE(player().titles().first(), "Checkout with a held press");
        QVERIFY(player().performance());
    }

    void leavingEndsTheServerAndFullScreen()
    {
        QSignalSpy presenting(m_screen.get(), &ui::PresentScreen::presentingChanged);
        press(Qt::Key_F11);
        QVERIFY(m_screen->isFullScreen());
        m_screen->hide();
        QVERIFY(!m_screen->isFullScreen());
        QVERIFY(!player().performance());
        QCOMPARE(presenting.takeFirst(), QVariantList{false});
    }
};

DRAWBRIDGE_TEST(PresentScreenTest)
#include "tst_presentscreen.moc"
