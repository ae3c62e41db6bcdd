#include "ui/present/takeover.h"

#include "lib/runtime/demo/livedemo.h"
#include "ui/debug/chat/chatinput.h"
#include "ui/debug/page/framedpage.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace drawbridge::ui {
namespace {

bool bringsText(const QEvent& event)
{
    if (event.type() == QEvent::InputMethod) {
        const auto& input = static_cast<const QInputMethodEvent&>(event);
        return !input.commitString().isEmpty() || !input.preeditString().isEmpty();
    }
    if (event.type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return !key.text().isEmpty() && key.key() != Qt::Key_Escape && key.key() != Qt::Key_Tab;
}

} // namespace

Takeover::Takeover(demo::LiveDemo& demo, QWidget& stage, FramedPage& page, ChatInput& input)
    : QObject(&stage), m_demo(demo), m_stage(stage), m_page(page), m_input(input)
{
    connect(&demo.stage(), &demo::Stage::draftChanged, this, [this](const QString& text) {
        const QScopedValueRollback typing(m_isScriptTyping, true);
        m_input.setText(text);
    });
    connect(input.findChild<QPlainTextEdit*>(), &QPlainTextEdit::textChanged, this, [this] {
        if (!m_isScriptTyping)
            m_demo.leaveScript();
    });
    // A page makes and drops its controls as it scrolls, so they cannot be watched one by one.
    qApp->installEventFilter(this);
}

/// Only what can change the page counts. Its background and its scroll bars cannot.
bool Takeover::isPartOfPage(const QWidget& widget) const
{
    const bool takesText = widget.testAttribute(Qt::WA_InputMethodEnabled);
    const bool takesPress = qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QComboBox*>(&widget);
    return m_page.isAncestorOf(&widget) && (takesText || takesPress);
}

bool Takeover::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::MouseButtonPress;
    if (!watched->isWidgetType() || (!isPress && !bringsText(*event)))
        return false;
    const auto& widget = *static_cast<QWidget*>(watched);
    // The script's half of a message must be gone before the presenter's key arrives.
    const bool typesOverScript = !isPress && m_demo.isTyping() && m_input.isAncestorOf(&widget);
    const bool pressesButton = isPress && qobject_cast<QAbstractButton*>(watched) && m_stage.isAncestorOf(&widget);
    if (typesOverScript || isPartOfPage(widget))
        m_demo.leaveScript();
    else if (pressesButton && m_demo.pacer().isPlaying())
        m_demo.pacer().pause();
    return false;
}

} // namespace drawbridge::ui
