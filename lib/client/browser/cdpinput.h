#pragma once

// The commands of the DevTools domain "Input".

#include "lib/client/browser/devtools.h"

namespace drawbridge::browser::cdp {

/// The bits of `modifiers`.
enum Modifier { Alt = 1, Control = 2, Meta = 4, Shift = 8 };

enum class MouseAction { Press, Release, Move, Wheel };
constexpr auto enumNames(MouseAction)
{
    using enum MouseAction;
    return std::to_array<Name<MouseAction>>(
        {{Press, "mousePressed"}, {Release, "mouseReleased"}, {Move, "mouseMoved"}, {Wheel, "mouseWheel"}});
}

enum class MouseButton { None, Left, Middle, Right };
constexpr auto enumNames(MouseButton)
{
    using enum MouseButton;
    return std::to_array<Name<MouseButton>>({{None, "none"}, {Left, "left"}, {Middle, "middle"}, {Right, "right"}});
}

enum class KeyAction { Down, Up };
constexpr auto enumNames(KeyAction)
{
    using enum KeyAction;
    return std::to_array<Name<KeyAction>>({{Down, "keyDown"}, {Up, "keyUp"}});
}

struct MouseEvent {
    static constexpr auto method = "Input.dispatchMouseEvent";
    using Reply = NoFields;
    MouseAction type = MouseAction::Move;
    double x = 0;
    double y = 0;
    int modifiers = 0;
    MouseButton button = MouseButton::None;
    int buttons = 0;
    int clickCount = 0;
    double deltaX = 0;
    double deltaY = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("type", self.type);
        field.always("x", self.x);
        field.always("y", self.y);
        field.always("modifiers", self.modifiers);
        field.always("button", self.button);
        field.always("buttons", self.buttons);
        field.always("clickCount", self.clickCount);
        field.always("deltaX", self.deltaX);
        field.always("deltaY", self.deltaY);
    }
};

struct KeyEvent {
    static constexpr auto method = "Input.dispatchKeyEvent";
    KeyAction type = KeyAction::Down;
    int modifiers = 0;
    QString key;
    QString code;
    QString text;
    int windowsVirtualKeyCode = 0;
    bool autoRepeat = false;

    static void describe(auto& self, auto& field)
    {
        field.always("type", self.type);
        field.always("modifiers", self.modifiers);
        field.always("key", self.key);
        field.optional("code", self.code);
        field.optional("text", self.text);
        field.always("windowsVirtualKeyCode", self.windowsVirtualKeyCode);
        field.always("autoRepeat", self.autoRepeat);
    }
};

struct InsertText {
    static constexpr auto method = "Input.insertText";
    QString text;

    static void describe(auto& self, auto& field) { field.always("text", self.text); }
};

struct SetComposition {
    static constexpr auto method = "Input.imeSetComposition";
    QString text;
    int selectionStart = 0;
    int selectionEnd = 0;

    static void describe(auto& self, auto& field)
    {
        field.always("text", self.text);
        field.always("selectionStart", self.selectionStart);
        field.always("selectionEnd", self.selectionEnd);
    }
};

} // namespace drawbridge::browser::cdp
