#include "tests/lib/runtime/demo/showing.h"
#include "tests/support/controls.h"
#include "tests/support/testing.h"
#include "ui/kit/banner.h"
#include "ui/kit/preferences.h"
#include "ui/kit/theme.h"
#include "ui/present/presentscreen.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;

class PresentScreenTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<ui::PresentScreen> m_screen;

    demo::Player& player() { return m_screen->player(); }
    demo::Performance& performance() { return *player().performance(); }
    void press(Qt::Key key) { QTest::keyClick(m_screen->windowHandle(), key); }

private slots:
    void initTestCase() { ui::Theme::install(); }

    void init()
    {
        ui::Preferences().setValue("present/fullScreen", false);
        m_screen = std::make_unique<ui::PresentScreen>();
        m_screen->resize(1024, 768);
        m_screen->show();
        m_screen->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_screen.get()));
        player().setSpeed(testSpeed);
    }

    void cleanup() { m_screen.reset(); }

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
        QCOMPARE(performance().stage().caption().badge, "Scene 1 of 4");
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

    void thePresenterCanDecideInTheOperatorsPlace()
    {
        m_screen->open(builtInDemo("refund"));
        press(Qt::Key_PageDown);
        QVERIFY(awaitPause(player()));
        QVERIFY(waitFor([&] { return named<QPushButton>(*m_screen, "Reject")->isEnabled(); }, "the end of the guard"));
        click(*m_screen, "Reject");
        QVERIFY(playToEnd(performance()));
        QVERIFY(spokenLines(performance()).last().startsWith("I could not make the refund"));
    }

    void aFindingAndEveryControlFitAProjector()
    {
        m_screen->open(builtInDemo("late-reply"));
        QVERIFY(playToEnd(performance()));
        QCOMPARE(m_screen->size(), QSize(1024, 768));
        QVERIFY(named<QWidget>(*m_screen, "Lint finding")->accessibleDescription().startsWith("Late reply"));
        for (const char* name : {"Lint finding", "Scenario", "Step", "Full screen (F11)", "Sequence of frames"}) {
            const QWidget* part = named<QWidget>(*m_screen, name);
            QVERIFY2(m_screen->rect().contains(QRect(part->mapTo(m_screen.get(), QPoint()), part->size())), name);
            QVERIFY2(part->width() >= part->minimumSizeHint().width(), name);
        }
    }

    void aBadFileLeavesTheDemoInPlace()
    {
        m_screen->open(writeFile("typo.yaml", "titel: T\n"));
        QVERIFY(m_screen->findChild<ui::Banner*>()->text().contains("typo.yaml:1"));
        QCOMPARE(player().titles().size(), 5);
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
