#pragma once

#include "tests/lib/runtime/demo/showing.h"
#include "tests/support/controls.h"
#include "tests/support/testing.h"
#include "ui/kit/preferences.h"
#include "ui/kit/theme.h"
#include "ui/present/presentscreen.h"

#include <QLabel>

namespace drawbridge::testing {

/// The base of tests that use Present as a presenter does. Each test starts at the tour, on a small projector.
class Presenting : public QObject
{
    Q_OBJECT

protected:
    demo::Player& player() { return m_screen->player(); }
    demo::Performance& performance() { return *player().performance(); }
    void press(Qt::Key key) { QTest::keyClick(m_screen->windowHandle(), key); }

    void openScreen(QSize size = {1024, 768})
    {
        m_screen.reset();
        m_screen = std::make_unique<ui::PresentScreen>();
        m_screen->resize(size);
        m_screen->show();
        m_screen->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_screen.get()));
        player().setSpeed(testSpeed);
    }

    /// Presses the clicker's forward button this many times, and waits for each pause.
    bool clickOn(int count)
    {
        for (int click = 0; click < count; ++click) {
            press(Qt::Key_PageDown);
            if (!awaitPause(player()))
                return false;
        }
        return true;
    }

    /// Waits until the button has appeared and its guard is over.
    bool clickWhenEnabled(const QString& text)
    {
        const auto isReady = [&](const QAbstractButton* button) {
            return button->isVisible() && button->isEnabled() && button->text() == text;
        };
        const auto hasCome = [&] { return std::ranges::any_of(m_screen->findChildren<QAbstractButton*>(), isReady); };
        if (!waitFor(hasCome, qPrintable(text)))
            return false;
        click(*m_screen, text);
        return true;
    }

    /// The texts of the labels in sight, from the top down.
    static QStringList wordsIn(const QWidget& window)
    {
        QList<QLabel*> labels = window.findChildren<QLabel*>();
        labels.removeIf([](const QLabel* label) { return !label->isVisible() || label->text().isEmpty(); });
        std::ranges::stable_sort(labels, {}, [&](const QLabel* label) { return label->mapTo(&window, QPoint()).y(); });
        QStringList words;
        for (const QLabel* label : std::as_const(labels))
            words.append(label->text());
        return words;
    }

    std::unique_ptr<ui::PresentScreen> m_screen;

private slots:
    void initTestCase() { ui::Theme::install(); }

    void init()
    {
        ui::Preferences().clear();
        ui::Preferences().setValue("present/fullScreen", false);
        openScreen();
    }

    void cleanup() { m_screen.reset(); }
};

} // namespace drawbridge::testing
