#include "ui/kit/style.h"

#include "ui/kit/icons.h"
#include "ui/kit/painting.h"

#include <QAbstractItemView>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace drawbridge::ui {
namespace {

constexpr const char* primaryProperty = "primary";

bool isPrimary(const QWidget* widget)
{
    return widget && widget->property(primaryProperty).toBool() && widget->isEnabled();
}

/// Draws the parts of one widget, in the scheme and the state that its option gives.
class PartPainter
{
public:
    PartPainter(const QStyleOption& option, QPainter& painter)
        : m_option(option), m_painter(painter), m_scheme(schemeOf(option.palette))
    {
        m_painter.save();
    }
    ~PartPainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PartPainter)

    QColor shade(Color role) const { return color(role, m_scheme); }
    bool is(QStyle::State flags) const { return (m_option.state & flags) == flags; }
    bool hovered() const { return is(QStyle::State_MouseOver | QStyle::State_Enabled); }
    bool focusedByKeyboard() const { return is(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange); }
    QColor border() const { return shade(is(QStyle::State_Enabled) ? Color::Border : Color::Divider); }
    QColor ink(Color role) const { return shade(is(QStyle::State_Enabled) ? role : Color::Border); }

    void fill(const QRect& area, Color role) { m_painter.fillRect(area, shade(role)); }
    void symbol(const QRect& area, const QString& name, Color role = Color::Secondary, int size = 12)
    {
        paintIcon(m_painter, area, name, ink(role), size);
    }
    void text(const QRect& area, int flags, const QString& words, Color role)
    {
        m_painter.setPen(ink(role));
        m_painter.drawText(area, flags | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextHideMnemonic, words);
    }
    void focusRing(const QRect& area, Color role = Color::Accent)
    {
        if (focusedByKeyboard())
            paintBox(m_painter, area, Qt::transparent, shade(role), metric::controlRadius, 2);
    }

    void field(const QColor& background)
    {
        paintBox(m_painter, m_option.rect, background, is(QStyle::State_HasFocus) ? shade(Color::Accent) : border());
    }

    void button(bool primary)
    {
        const bool down = is(QStyle::State_Sunken);
        if (primary) {
            QColor accent = shade(Color::Accent);
            if (down)
                accent = accent.darker(120);
            else if (hovered())
                accent = accent.darker(108);
            paintBox(m_painter, m_option.rect, accent);
            focusRing(m_option.rect.adjusted(2, 2, -2, -2), Color::OnAccent);
            return;
        }
        Color background = Color::Base;
        if (down)
            background = Color::Divider;
        else if (hovered())
            background = Color::Raised;
        else if (is(QStyle::State_On))
            background = Color::Selection;
        paintBox(m_painter, m_option.rect, shade(background), border());
        focusRing(m_option.rect);
    }

    void checkBox()
    {
        if (is(QStyle::State_Off)) {
            paintBox(m_painter, m_option.rect, shade(Color::Base), border(), metric::badgeRadius);
            return;
        }
        paintBox(m_painter, m_option.rect, ink(Color::Accent), Qt::transparent, metric::badgeRadius);
        paintIcon(m_painter, m_option.rect, is(QStyle::State_On) ? "check" : "minus", shade(Color::OnAccent), 11);
    }

    void radioButton()
    {
        const bool on = is(QStyle::State_On);
        const qreal thickness = on ? 4.5 : 1;
        paintBox(m_painter, m_option.rect, shade(Color::Base), on ? ink(Color::Accent) : border(),
                 (m_option.rect.height() - thickness) / 2, thickness);
    }

    void tab()
    {
        const QRect& area = m_option.rect;
        if (is(QStyle::State_Selected))
            fill({area.x() + 9, area.bottom() - 1, area.width() - 18, 2}, Color::Accent);
        focusRing(area.adjusted(2, 4, -2, -4));
    }

    void scrollHandle(const QRect& handle)
    {
        QColor tint = shade(Color::Border);
        tint.setAlphaF(hovered() || is(QStyle::State_Sunken) ? 0.9F : 0.5F);
        paintBox(m_painter, handle.adjusted(2, 2, -2, -2), tint, Qt::transparent, 3);
    }

    void progress(const QStyleOptionProgressBar& bar)
    {
        QRectF track(0, 0, bar.rect.width(), 4);
        track.moveCenter(QRectF(bar.rect).center());
        paintBox(m_painter, track, shade(Color::Divider), Qt::transparent, 2);
        if (bar.maximum > bar.minimum)
            track.setWidth(track.width() * qMax(0, bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
        paintBox(m_painter, track, shade(Color::Accent), Qt::transparent, 2);
    }

    void menuItem(const QStyleOptionMenuItem& item)
    {
        const QRect& area = item.rect;
        if (item.menuItemType == QStyleOptionMenuItem::Separator) {
            // A separator with a text is the heading of a section.
            if (item.text.isEmpty())
                fill({area.x(), area.center().y(), area.width(), 1}, Color::Divider);
            m_painter.setFont(textFont(textSize::badge, QFont::DemiBold));
            text(area.adjusted(8, 0, 0, 0), Qt::AlignLeft, item.text, Color::Secondary);
            return;
        }
        if (is(QStyle::State_Selected | QStyle::State_Enabled))
            paintBox(m_painter, area, shade(Color::Selection));
        const QRect lead(area.x() + 7, area.y(), metric::iconSize, area.height());
        if (item.checked)
            symbol(lead, "check", Color::Accent, metric::iconSize);
        else
            item.icon.paint(&m_painter, lead, Qt::AlignCenter,
                            is(QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
        const QRect words = area.adjusted(28, 0, -10, 0);
        m_painter.setFont(item.font);
        text(words, Qt::AlignLeft, item.text.section('\t', 0, 0), Color::Text);
        text(words, Qt::AlignRight, item.text.section('\t', 1), Color::Secondary);
        if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
            symbol({area.right() - 20, area.y(), 16, area.height()}, "chevron-right");
    }

private:
    const QStyleOption& m_option;
    QPainter& m_painter;
    Scheme m_scheme;
};

/// Whether this is the field in which a cell of a list or table is being edited.
bool isCellEditor(const QWidget* widget)
{
    const QWidget* viewport = widget ? widget->parentWidget() : nullptr;
    return viewport && qobject_cast<QAbstractItemView*>(viewport->parent());
}

template <class Option>
Option withTextColor(const Option& option, const QColor& ink)
{
    Option copy = option;
    copy.palette.setColor(QPalette::ButtonText, ink);
    copy.palette.setColor(QPalette::WindowText, ink);
    return copy;
}

} // namespace

void makePrimary(QPushButton* button)
{
    button->setProperty(primaryProperty, true);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    PartPainter part(*option, *painter);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        return part.button(isPrimary(widget));
    case PE_PanelButtonTool:
        if (part.hovered() || part.is(State_On))
            paintBox(*painter, option->rect, part.shade(part.is(State_On) ? Color::Selection : Color::Raised));
        return part.focusRing(option->rect);
    case PE_PanelLineEdit:
        if (frame && frame->lineWidth > 0)
            part.field(option->palette.color(QPalette::Base));
        else if (isCellEditor(widget))
            part.fill(option->rect, Color::Base);
        return;
    case PE_Frame:
        if (isTextArea(widget))
            return part.field(option->palette.color(QPalette::Base));
        [[fallthrough]];
    case PE_FrameGroupBox:
        return paintBox(*painter, option->rect, Qt::transparent, part.shade(Color::Divider), 0);
    case PE_FrameTabWidget:
        return part.fill({option->rect.topLeft(), QSize(option->rect.width(), 1)}, Color::Divider);
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return paintBox(*painter, option->rect, part.shade(Color::Base), part.shade(Color::Border), 0);
    case PE_FrameMenu:
    case PE_FrameTabBarBase:
    case PE_FrameStatusBarItem:
    case PE_PanelScrollAreaCorner:
        return;
    case PE_FrameFocusRect:
        if (part.is(State_KeyboardFocusChange) && !qobject_cast<const QPushButton*>(widget))
            paintBox(*painter, option->rect, Qt::transparent, part.shade(Color::Accent), metric::badgeRadius);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return part.checkBox();
    case PE_IndicatorRadioButton:
        return part.radioButton();
    case PE_IndicatorBranch:
        if (part.is(State_Children))
            part.symbol(option->rect, part.is(State_Open) ? "chevron-down" : "chevron-right");
        return;
    case PE_IndicatorArrowDown:
        return part.symbol(option->rect, "chevron-down");
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    PartPainter part(*option, *painter);
    switch (element) {
    case CE_Splitter:
        return part.fill(option->rect, Color::Divider);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        part.fill(option->rect, Color::Window);
        return part.fill({option->rect.bottomLeft(), option->rect.bottomRight()}, Color::Divider);
    case CE_HeaderLabel: {
        const auto header = withTextColor(*static_cast<const QStyleOptionHeader*>(option), part.ink(Color::Secondary));
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the base style is passed over on purpose.
        return QCommonStyle::drawControl(element, &header, painter, widget);
    }
    case CE_PushButtonLabel: {
        const QColor ink =
            isPrimary(widget) ? part.shade(Color::OnAccent) : option->palette.color(QPalette::ButtonText);
        const auto button = withTextColor(*static_cast<const QStyleOptionButton*>(option), ink);
        return QProxyStyle::drawControl(element, &button, painter, widget);
    }
    case CE_TabBarTabShape:
        return part.tab();
    case CE_TabBarTabLabel:
        return part.text(option->rect.adjusted(10, 0, 0, 0), Qt::AlignLeft,
                         static_cast<const QStyleOptionTab*>(option)->text,
                         part.is(State_Selected) || part.hovered() ? Color::Text : Color::Secondary);
    case CE_MenuItem:
        return part.menuItem(*static_cast<const QStyleOptionMenuItem*>(option));
    case CE_ProgressBarContents:
        return part.progress(*static_cast<const QStyleOptionProgressBar*>(option));
    case CE_ProgressBarGroove:
    case CE_ProgressBarLabel:
    case CE_MenuEmptyArea:
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    PartPainter part(*option, *painter);
    const auto area = [&](SubControl sub) { return subControlRect(control, option, sub, widget); };
    switch (control) {
    case CC_ScrollBar:
        return part.scrollHandle(area(SC_ScrollBarSlider));
    case CC_ComboBox:
        part.field(part.shade(Color::Base));
        return part.symbol(area(SC_ComboBoxArrow).translated(-3, 0), "chevron-down", Color::Text);
    case CC_SpinBox:
        part.field(part.shade(Color::Base));
        if (static_cast<const QStyleOptionSpinBox*>(option)->buttonSymbols != QAbstractSpinBox::NoButtons) {
            part.symbol(area(SC_SpinBoxUp), "chevron-up", Color::Secondary, 10);
            part.symbol(area(SC_SpinBoxDown), "chevron-down", Color::Secondary, 10);
        }
        return;
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace drawbridge::ui
