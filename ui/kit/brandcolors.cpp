#include "ui/kit/brandcolors.h"

#include <QApplication>
#include <QColorSpace>
#include <QColorTransform>
#include <QWidget>

namespace drawbridge::ui {
namespace {

QList<const BrandColors*>& livingBrands()
{
    static QList<const BrandColors*> brands;
    return brands;
}

double luminanceOf(const QColor& color)
{
    const QColor linear = QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(color);
    return 0.2126 * linear.redF() + 0.7152 * linear.greenF() + 0.0722 * linear.blueF();
}

QColor blended(const QColor& from, const QColor& to, int percent)
{
    const auto part = [percent](int start, int end) { return start + (end - start) * percent / 100; };
    return {part(from.red(), to.red()), part(from.green(), to.green()), part(from.blue(), to.blue())};
}

void repaintWindows()
{
    for (QWidget* window : QApplication::topLevelWidgets())
        window->update();
}

} // namespace

double contrastOf(const QColor& first, const QColor& second)
{
    const double ratio = (luminanceOf(first) + 0.05) / (luminanceOf(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

BrandColors::BrandColors(const QColor& brand)
    : m_light(shadesIn(Scheme::Light, brand)), m_dark(shadesIn(Scheme::Dark, brand))
{
    livingBrands().append(this);
    repaintWindows();
}

BrandColors::~BrandColors()
{
    livingBrands().removeOne(this);
    repaintWindows();
}

BrandColors::BrandShades BrandColors::shadesIn(Scheme scheme, const QColor& brand)
{
    constexpr double readable = 4.5;
    const bool isLight = scheme == Scheme::Light;
    BrandShades shades{brand, blended(color(Color::Base, scheme), brand, isLight ? 12 : 22)};
    const auto isReadable = [&] {
        return contrastOf(shades.accent, shades.selection) >= readable &&
               contrastOf(shades.accent, color(Color::Raised, scheme)) >= readable;
    };
    // The accent is also a colour of text, so it moves away from the fills until it can be read on them.
    for (int percent = 2; percent <= 100 && !isReadable(); percent += 2)
        shades.accent = blended(brand, isLight ? Qt::black : Qt::white, percent);
    return shades;
}

std::optional<QColor> BrandColors::inForce(Color role, Scheme scheme)
{
    if ((role != Color::Accent && role != Color::Selection) || livingBrands().isEmpty())
        return std::nullopt;
    const BrandColors& newest = *livingBrands().last();
    const BrandShades& shades = scheme == Scheme::Light ? newest.m_light : newest.m_dark;
    return role == Color::Accent ? shades.accent : shades.selection;
}

} // namespace drawbridge::ui
