#pragma once

#include "tests/support/chatting.h"
#include "ui/debug/chat/chatpane.h"
#include "ui/kit/focus.h"
#include "ui/kit/theme.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTextEdit>

namespace drawbridge::testing {

/// Tab moves as it does in the console's window.
struct ChatWindow : ui::ChatPane {
    using ChatPane::ChatPane;
    bool focusNextPrevChild(bool next) override { return ui::moveFocusWithin(*this, next); }
};

/// A ChatPane on screen, whose embedded server the test plays.
struct PaneRig : ChatWorld {
    explicit PaneRig(Protocol protocol = Protocol::Widget)
    {
        ui::Theme::install();
        ui::ChatProfile{.protocol = protocol, .settings = {.visitorId = "visitor-7f3a"}}.remember();
        pane = std::make_unique<ChatWindow>(dialer, simulated, clock);
        pane->setEmbeddedServer({server.httpUrl(), "wk_1", [](const QString& subject) { return "for " + subject; }});
        pane->resize(580, 700);
        pane->show();
        pane->activateWindow();
        pane->setFocus();
        waitFor([this] { return input()->hasFocus(); }, "the focus");
        peer = &server.nextPeer();
    }

    QPlainTextEdit* input() const { return qobject_cast<QPlainTextEdit*>(pane->focusProxy()->focusProxy()); }
    void say(const QString& text) const
    {
        QTest::keyClicks(input(), text);
        QTest::keyClick(input(), Qt::Key_Return);
    }

    /// The visible buttons with this text.
    QList<QAbstractButton*> buttons(const QString& text) const
    {
        QList<QAbstractButton*> all = pane->findChildren<QAbstractButton*>();
        all.removeIf([&](const QAbstractButton* each) { return !each->isVisible() || each->text() != text; });
        return all;
    }
    QAbstractButton* button(const QString& text) const
    {
        if (!waitFor([&] { return !buttons(text).isEmpty(); }, qPrintable(text)))
            qFatal("no button %s in: %s", qPrintable(text), qPrintable(shown()));
        return buttons(text).first();
    }
    /// Waits until the button takes input, and clicks it.
    void press(const QString& text) const
    {
        waitFor([&] { return button(text)->isEnabled(); }, "the guard's end");
        QTest::mouseClick(button(text), Qt::LeftButton);
    }

    /// All the text that the pane shows, outside its buttons.
    QString shown() const
    {
        QStringList texts;
        for (const QWidget* each : pane->findChildren<QWidget*>()) {
            if (const auto* label = qobject_cast<const QLabel*>(each); label && label->isVisible())
                texts.append(label->text());
            if (const auto* edit = qobject_cast<const QTextEdit*>(each); edit && edit->isVisible())
                texts.append(edit->toPlainText());
        }
        return texts.join('\n');
    }
    bool shows(const QString& text) const
    {
        return waitFor([&] { return shown().contains(text); }, qPrintable(text));
    }

    std::unique_ptr<ui::ChatPane> pane;
    Peer* peer;
};

} // namespace drawbridge::testing
