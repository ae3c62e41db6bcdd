#include "ui/kit/tokens.h"

#include "ui/kit/brandcolors.h"

namespace drawbridge::ui {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

Shades shadesOf(Color role)
{
    switch (role) {
    case Color::Window:
        return {0xF4F5F7, 0x14161B};
    case Color::Base:
        return {0xFFFFFF, 0x1A1D23};
    case Color::Raised:
        return {0xEBEDF1, 0x262A33};
    case Color::Divider:
        return {0xDADEE4, 0x2E333D};
    case Color::Border:
        return {0x858E9C, 0x687282};
    case Color::Text:
        return {0x1A1E26, 0xE5E8ED};
    case Color::Secondary:
        return {0x565F6D, 0x9DA6B4};
    case Color::Accent:
        return {0x1D5BCB, 0x82B1FF};
    case Color::OnAccent:
        return {0xFFFFFF, 0x0E1420};
    case Color::Selection:
        return {0xE5EEFD, 0x21334F};
    case Color::Paired:
        return {0xF2F6FE, 0x1D2737};
    case Color::Success:
        return {0x166B3D, 0x6BD3A0};
    case Color::Warning:
        return {0x855000, 0xF0BC66};
    case Color::WarningFill:
        return {0xFDF2DA, 0x332A1A};
    case Color::Error:
        return {0xB82828, 0xFF918C};
    case Color::ErrorFill:
        return {0xFCEBEA, 0x382124};
    case Color::Client:
        return {0x096873, 0x62D0D6};
    case Color::Server:
        return {0x6440C4, 0xBBA9FF};
    }
    return {};
}

QFont fontOf(const QString& family, int pixels, QFont::Weight weight)
{
    QFont font(family);
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

} // namespace

QColor color(Color role, Scheme scheme)
{
    if (const std::optional<QColor> branded = BrandColors::inForce(role, scheme))
        return *branded;
    const Shades pair = shadesOf(role);
    return {scheme == Scheme::Dark ? pair.dark : pair.light};
}

QPalette paletteOf(Scheme scheme)
{
    QPalette palette;
    const auto set = [&](Color token, std::initializer_list<QPalette::ColorRole> roles,
                         QPalette::ColorGroup group = QPalette::All) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(group, role, color(token, scheme));
    };
    const auto texts = {QPalette::WindowText,  QPalette::Text,       QPalette::ButtonText,
                        QPalette::ToolTipText, QPalette::BrightText, QPalette::HighlightedText};
    set(Color::Window, {QPalette::Window, QPalette::AlternateBase});
    set(Color::Base, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light});
    set(Color::Raised, {QPalette::Midlight});
    set(Color::Divider, {QPalette::Mid});
    set(Color::Border, {QPalette::Dark, QPalette::Shadow});
    set(Color::Text, texts);
    set(Color::Border, texts, QPalette::Disabled);
    set(Color::Secondary, {QPalette::PlaceholderText});
    set(Color::Border, {QPalette::PlaceholderText}, QPalette::Disabled);
    set(Color::Selection, {QPalette::Highlight});
    set(Color::Accent, {QPalette::Link, QPalette::LinkVisited});
    return palette;
}

Scheme schemeOf(const QPalette& palette)
{
    return palette.color(QPalette::Active, QPalette::Base).lightness() < 128 ? Scheme::Dark : Scheme::Light;
}

QFont textFont(int pixels, QFont::Weight weight)
{
    QFont font = fontOf("Inter", pixels, weight);
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    return font;
}

QFont monoFont(int pixels, QFont::Weight weight)
{
    QFont font = fontOf("JetBrains Mono", pixels, weight);
    font.setStyleHint(QFont::Monospace, QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

} // namespace drawbridge::ui
