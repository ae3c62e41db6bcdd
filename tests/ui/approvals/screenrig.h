#pragma once

#include "tests/support/controls.h"
#include "tests/support/deskrig.h"
#include "ui/approvals/approvalsscreen.h"
#include "ui/approvals/guardedbutton.h"
#include "ui/approvals/queuelist.h"
#include "ui/approvals/revealedtext.h"
#include "ui/kit/layouts.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QLineEdit>
#include <QWindow>

namespace drawbridge::testing {

/// Every visible label and text of a window, a line each.
inline QString wordsIn(const QWidget& window)
{
    QStringList lines;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->isVisible())
            lines.append(label->text());
        if (const auto* text = qobject_cast<const QTextEdit*>(widget); text && text->isVisible())
            lines.append(text->toPlainText());
    }
    return lines.join('\n');
}

inline bool comesToSay(const QWidget& window, const QString& words)
{
    return waitFor([&] { return wordsIn(window).contains(words); }, qPrintable(words));
}

/// The Approvals screen under a field that stands for the chat, which has the focus.
struct ScreenRig {
    explicit ScreenRig(const QByteArray& extraScenarios = {}, const QByteArray& rest = {},
                       const QByteArray& extraTools = {})
        : server(extraScenarios, rest, extraTools)
    {
        ui::Theme::install();
        server.signIn(person);
        QVBoxLayout* column = ui::columnOf(&window, 0);
        column->addWidget(chat = new QLineEdit);
        column->addWidget(screen = new ui::ApprovalsScreen(person.client));
        window.resize(1440, 860);
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        chat->setFocus();
        queue = screen->findChild<ui::QueueList*>();
        pointAt(chat, {5, 5});
    }

    QString currentKey() const { return queue->current() ? queue->current()->request.key : QString(); }
    bool comesToShow(const QString& key) const
    {
        return waitFor([&] { return currentKey() == key; }, "the request on screen");
    }
    void waitOutGuard() { person.clock.advance(ui::GuardedButton::guardTime()); }
    /// Asks, and waits until the request is on screen and can be decided.
    DeskRig::Asked askAndLook(const QString& message = "refund")
    {
        const DeskRig::Asked asked = server.ask(message);
        comesToShow(asked.key);
        waitOutGuard();
        return asked;
    }

    // These go through the window, so they reach whatever is under the pointer or has the focus.
    void pointAt(const QWidget* widget, QPoint point)
    {
        QTest::mouseMove(window.windowHandle(), widget->mapTo(&window, point));
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    /// A round trip, after which the server has seen whatever the screen sent before it.
    qsizetype waitingAtServer()
    {
        [[maybe_unused]] const auto page =
            person.ask<operators::History>(&operators::OperatorClient::readHistory, operators::ReadHistory());
        return server.host->engine().approvals().pending().size();
    }

    DeskRig server;
    Operator person;
    QWidget window;
    QLineEdit* chat = nullptr;
    ui::ApprovalsScreen* screen = nullptr;
    ui::QueueList* queue = nullptr;
};

} // namespace drawbridge::testing
