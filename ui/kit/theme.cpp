#include "ui/kit/theme.h"

#include "ui/kit/icons.h"
#include "ui/kit/preferences.h"
#include "ui/kit/style.h"

#include <QApplication>
#include <QMetaEnum>
#include <QStyleHints>
#include <QToolTip>
#include <freetype/ftmodapi.h>

/// Qt exports this, but declares it only in a private header.
FT_Library qt_getFreetype();

namespace drawbridge::ui {
namespace {

/// Qt thickens the stems of PostScript outlines, which Inter has, and counts on gamma to thin them again. That works
/// for dark text only: light text comes out a whole weight heavier. This holds for the fonts that are loaded later.
void drawFontsAtTheirOwnWeight()
{
    const FT_Bool on = 1;
    FT_Property_Set(qt_getFreetype(), "cff", "no-stem-darkening", &on);
}

} // namespace

Theme::Theme() : m_schemeAtStart(schemeOf(QApplication::palette())), m_scheme(m_schemeAtStart)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Theme::apply);
#endif
}

Theme& Theme::instance()
{
    static Theme theme;
    return theme;
}

void Theme::install()
{
    Theme& theme = instance();
    const int remembered =
        QMetaEnum::fromType<Choice>().keyToValue(Preferences().value("theme", "System").toByteArray());
    theme.m_choice = remembered < 0 ? Choice::System : Choice(remembered);
    drawFontsAtTheirOwnWeight();
    QApplication::setStyle(new Style);
    QApplication::setFont(textFont());
    QApplication::setWindowIcon(applicationIcon());
    QToolTip::setFont(textFont(textSize::small));
    theme.apply();
}

void Theme::choose(Choice choice)
{
    m_choice = choice;
    Preferences().setValue("theme", QString(QMetaEnum::fromType<Choice>().valueToKey(int(choice))));
    apply();
}

Scheme Theme::systemScheme() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Scheme::Dark : Scheme::Light;
#endif
    return m_schemeAtStart;
}

void Theme::apply()
{
    switch (m_choice) {
    case Choice::System:
        m_scheme = systemScheme();
        break;
    case Choice::Light:
        m_scheme = Scheme::Light;
        break;
    case Choice::Dark:
        m_scheme = Scheme::Dark;
        break;
    }
    QApplication::setPalette(paletteOf(m_scheme));
    QToolTip::setPalette(paletteOf(m_scheme));
    emit changed();
    for (QWidget* window : QApplication::topLevelWidgets())
        window->update();
}

QColor color(Color role)
{
    return color(role, Theme::instance().scheme());
}

} // namespace drawbridge::ui
