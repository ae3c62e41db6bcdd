#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

namespace drawbridge::ui {

enum class Scheme { Light, Dark };

enum class Color {
    Window, ///< Toolbar, headers and side panes.
    Base,   ///< Tables, fields and content.
    Raised, ///< Counts, chips and turn bars.
    Divider,
    Border, ///< Of controls.
    Text,
    Secondary, ///< Text that matters less.
    Accent,
    OnAccent,
    Selection,
    Paired, ///< Fill of the row that answers the selected one.
    Success,
    Warning,
    WarningFill,
    Error,
    ErrorFill,
    Client, ///< A frame that the client sent.
    Server,
};

QColor color(Color role, Scheme scheme);
/// Stock widgets under a widget with this palette keep to the scheme, whatever the application's is.
QPalette paletteOf(Scheme scheme);
Scheme schemeOf(const QPalette& palette);

/// The simulated page, which is always light.
namespace pageColor {
constexpr QRgb brand = 0x1F4A3D;
constexpr QRgb fieldBorder = 0xB4BBC6;
constexpr QRgb badgeText = 0x6440C4;
constexpr QRgb badgeFill = 0xEFEBFC;
constexpr QRgb spotlight = 0xCFDFFB;
} // namespace pageColor

/// Type sizes in pixels.
namespace textSize {
constexpr int badge = 11;
constexpr int small = 12; ///< Tables, code and secondary lines.
constexpr int body = 13;
constexpr int reading = 14; ///< The body of Approvals.
constexpr int title = 24;
} // namespace textSize

/// Lengths in pixels. Spacing is 4, 8, 12, 16, 24 or 40.
namespace metric {
constexpr int toolbarHeight = 40;
constexpr int headerHeight = 36;
constexpr int tallHeaderHeight = 44;
constexpr int rowHeight = 22;
constexpr int statusHeight = 24;
constexpr int buttonHeight = 26;
constexpr int tallButtonHeight = 40;
constexpr int panePadding = 12;
constexpr int roomyPadding = 16;
constexpr int badgeRadius = 3;
constexpr int controlRadius = 4;
constexpr int cardRadius = 6;
constexpr int iconSize = 14;
} // namespace metric

/// Inter, in the weights Normal, Medium and DemiBold.
QFont textFont(int pixels = textSize::body, QFont::Weight weight = QFont::Normal);
/// JetBrains Mono without ligatures: for frames, ids, times and JSON.
QFont monoFont(int pixels = textSize::small, QFont::Weight weight = QFont::Normal);

} // namespace drawbridge::ui
