#include "ui/debug/page/browserinput.h"

#include <QKeyEvent>

namespace drawbridge::ui {
namespace {

namespace cdp = browser::cdp;

struct NamedKey {
    Qt::Key qt;
    /// KeyboardEvent.key.
    const char* name;
    /// KeyboardEvent.keyCode, by which the browser also finds what the key does in a field.
    int keyCode;
};

constexpr auto namedKeys = std::to_array<NamedKey>({
    {Qt::Key_Backspace, "Backspace", 8}, {Qt::Key_Tab, "Tab", 9},
    {Qt::Key_Backtab, "Tab", 9},         {Qt::Key_Return, "Enter", 13},
    {Qt::Key_Enter, "Enter", 13},        {Qt::Key_Shift, "Shift", 16},
    {Qt::Key_Control, "Control", 17},    {Qt::Key_Alt, "Alt", 18},
    {Qt::Key_Escape, "Escape", 27},      {Qt::Key_PageUp, "PageUp", 33},
    {Qt::Key_PageDown, "PageDown", 34},  {Qt::Key_End, "End", 35},
    {Qt::Key_Home, "Home", 36},          {Qt::Key_Left, "ArrowLeft", 37},
    {Qt::Key_Up, "ArrowUp", 38},         {Qt::Key_Right, "ArrowRight", 39},
    {Qt::Key_Down, "ArrowDown", 40},     {Qt::Key_Insert, "Insert", 45},
    {Qt::Key_Delete, "Delete", 46},      {Qt::Key_Meta, "Meta", 91},
});
constexpr int keyCodeOfF1 = 112;

int browserModifiers(Qt::KeyboardModifiers held)
{
    int bits = 0;
    bits |= held.testFlag(Qt::AltModifier) ? cdp::Alt : 0;
    bits |= held.testFlag(Qt::ControlModifier) ? cdp::Control : 0;
    bits |= held.testFlag(Qt::MetaModifier) ? cdp::Meta : 0;
    bits |= held.testFlag(Qt::ShiftModifier) ? cdp::Shift : 0;
    return bits;
}

cdp::MouseButton browserButton(Qt::MouseButtons buttons)
{
    if (buttons.testFlag(Qt::LeftButton))
        return cdp::MouseButton::Left;
    if (buttons.testFlag(Qt::RightButton))
        return cdp::MouseButton::Right;
    return buttons.testFlag(Qt::MiddleButton) ? cdp::MouseButton::Middle : cdp::MouseButton::None;
}

/// The Latin letter or digit of a key, or else its own code. With Control held, another layout's letters arrive as the
/// control characters of the Latin ones.
int latinKey(const QKeyEvent& event)
{
    const int typed = event.text().size() == 1 ? event.text()[0].unicode() : 0;
    const bool isControlLetter = typed >= 1 && typed <= 26 && event.modifiers().testFlag(Qt::ControlModifier);
    return isControlLetter ? Qt::Key_A + typed - 1 : event.key();
}

void describeCharacter(const QKeyEvent& event, cdp::KeyEvent& key)
{
    const int latin = latinKey(event);
    if (latin >= Qt::Key_A && latin <= Qt::Key_Z)
        key.code = QString("Key") + QChar(latin);
    else if (latin >= Qt::Key_0 && latin <= Qt::Key_9)
        key.code = QString("Digit") + QChar(latin);
    else if (latin == Qt::Key_Space)
        key.code = "Space";
    // Qt and the web give these the same numbers.
    key.windowsVirtualKeyCode = key.code.isEmpty() ? 0 : latin;

    const QString text = event.text();
    const bool isPrintable = !text.isEmpty() && text[0].category() != QChar::Other_Control;
    if (isPrintable)
        key.key = text;
    else
        key.key = key.code.isEmpty() ? QString("Unidentified") : QString(QChar(latin).toLower());
    const bool isCommand = event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (isPrintable && !isCommand)
        key.text = text;
}

} // namespace

cdp::KeyEvent browserKey(const QKeyEvent& event)
{
    cdp::KeyEvent key{.modifiers = browserModifiers(event.modifiers()), .autoRepeat = event.isAutoRepeat()};
    const auto* named = std::ranges::find(namedKeys, event.key(), &NamedKey::qt);
    if (named != namedKeys.end()) {
        key.key = named->name;
        key.code = named->name;
        key.windowsVirtualKeyCode = named->keyCode;
        key.text = key.key == u"Enter" ? "\r" : "";
    } else if (event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F12) {
        const int index = event.key() - Qt::Key_F1;
        key.key = 'F' + QString::number(index + 1);
        key.code = key.key;
        key.windowsVirtualKeyCode = keyCodeOfF1 + index;
    } else {
        describeCharacter(event, key);
    }
    if (event.type() == QEvent::KeyRelease) {
        key.type = cdp::KeyAction::Up;
        key.text.clear();
    }
    return key;
}

cdp::MouseEvent browserMouse(cdp::MouseAction action, const QSinglePointEvent& event, qreal scale)
{
    const QPointF point = event.position() / scale;
    // Qt and the web give these three the same bits.
    const Qt::MouseButtons held = event.buttons() & (Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    return {.type = action,
            .x = point.x(),
            .y = point.y(),
            .modifiers = browserModifiers(event.modifiers()),
            .button = browserButton(action == cdp::MouseAction::Move ? held : event.button()),
            .buttons = int(held.toInt())};
}

Qt::CursorShape cursorNamed(const QString& css)
{
    static const QHash<QString, Qt::CursorShape> shapes{
        {"pointer", Qt::PointingHandCursor},  {"text", Qt::IBeamCursor},
        {"not-allowed", Qt::ForbiddenCursor}, {"wait", Qt::WaitCursor},
        {"progress", Qt::BusyCursor},         {"help", Qt::WhatsThisCursor},
        {"crosshair", Qt::CrossCursor},       {"move", Qt::SizeAllCursor},
        {"grab", Qt::OpenHandCursor},         {"grabbing", Qt::ClosedHandCursor},
        {"col-resize", Qt::SplitHCursor},     {"row-resize", Qt::SplitVCursor},
        {"ew-resize", Qt::SizeHorCursor},     {"ns-resize", Qt::SizeVerCursor}};
    return shapes.value(css, Qt::ArrowCursor);
}

} // namespace drawbridge::ui
