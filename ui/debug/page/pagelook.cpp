#include "ui/debug/page/pagelook.h"

#include "ui/kit/icons.h"
#include "ui/kit/painting.h"
#include "ui/kit/style.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>
#include <QWidget>

namespace drawbridge::ui {
namespace {

Zoom zoomOf(const QWidget* widget)
{
    return {widget ? qMax(1.0, qreal(widget->font().pixelSize()) / textSize::body) : 1};
}

class PageStyle : public Style
{
public:
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        const int stock = Style::pixelMetric(metric, option, widget);
        const bool grows = metric == PM_IndicatorWidth || metric == PM_IndicatorHeight ||
                           metric == PM_ExclusiveIndicatorWidth || metric == PM_ExclusiveIndicatorHeight;
        return grows ? zoomOf(widget)(stock) : stock;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const QRect& area = option->rect;
        const bool on = option->state.testFlag(State_On);
        const QColor brand = option->state.testFlag(State_Enabled) ? pageColor::brand : pageColor::fieldBorder;
        if (element == PE_PanelLineEdit || element == PE_Frame) {
            paintField(*painter, *option);
        } else if (element == PE_IndicatorCheckBox && on) {
            paintBox(*painter, area, brand, Qt::transparent, metric::badgeRadius);
            paintIcon(*painter, area, "check", Qt::white, area.height() * 3 / 4);
        } else if (element == PE_IndicatorRadioButton && on) {
            paintBox(*painter, area, Qt::white, brand, area.height() * 0.35, area.height() * 0.3);
        } else {
            Style::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        if (control != CC_ComboBox)
            return Style::drawComplexControl(control, option, painter, widget);
        const QRect& area = option->rect;
        paintField(*painter, *option);
        paintIcon(*painter, area.adjusted(area.width() - area.height(), 0, 0, 0), "chevron-down",
                  option->palette.color(QPalette::Text), zoomOf(widget)(metric::iconSize));
    }

private:
    /// The palette's Mid is the border, which an error turns red.
    static void paintField(QPainter& painter, const QStyleOption& option)
    {
        const bool focused = option.state.testFlag(State_HasFocus);
        const bool open = option.state.testFlag(State_Enabled) && !option.state.testFlag(State_ReadOnly);
        paintBox(painter, option.rect, lightColor(open ? Color::Base : Color::Window),
                 focused ? QColor(pageColor::brand) : option.palette.color(QPalette::Mid), metric::controlRadius,
                 focused ? 2 : 1);
    }
};

} // namespace

QRect Zoom::operator()(const QRect& area) const
{
    constexpr QPoint one(1, 1);
    return {(*this)(area.topLeft()), (*this)(area.bottomRight() + one) - one};
}

QFont Zoom::font(int pixels, QFont::Weight weight) const
{
    return textFont(int(pixels * factor), weight);
}

QColor lightColor(Color role)
{
    return color(role, Scheme::Light);
}

void applyPageStyle(QWidget* control)
{
    static QStyle* const style = [] {
        auto* made = new PageStyle;
        made->setParent(qApp);
        return made;
    }();
    control->setStyle(style);
}

} // namespace drawbridge::ui
