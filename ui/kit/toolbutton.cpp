#include "ui/kit/toolbutton.h"

#include "ui/kit/icons.h"
#include "ui/kit/label.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace drawbridge::ui {
namespace {

constexpr int partGap = 6;
constexpr int chevronSize = 12;

} // namespace

ToolButton::ToolButton(QString iconName, const QString& text, Look look, QWidget* parent)
    : QToolButton(parent), m_iconName(std::move(iconName)), m_look(look)
{
    setText(text);
    setFont(textFont(textSize::small));
    setIconSize({metric::iconSize, metric::iconSize});
    setPopupMode(InstantPopup);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
    setLook(look);
}

void ToolButton::setLook(Look look)
{
    m_look = look;
    setCursor(look == Look::Link ? Qt::PointingHandCursor : Qt::ArrowCursor);
    updateGeometry();
    update();
}

void ToolButton::setIconName(const QString& name)
{
    m_iconName = name;
    updateGeometry();
    update();
}

void ToolButton::setIconColor(Color role)
{
    m_iconColor = role;
    update();
}

void ToolButton::setTextColor(Color role)
{
    m_textColor = role;
    update();
}

void ToolButton::setCount(int count, bool strong)
{
    m_count = count;
    m_strongCount = strong;
    setAccessibleDescription(count > 0 ? QString::number(count) : QString());
    updateGeometry();
    update();
}

int ToolButton::padding() const
{
    if (m_look == Look::Link)
        return 2;
    if (m_look == Look::IconOnly)
        return 5;
    return font().pixelSize() - 4;
}

int ToolButton::widthWithoutText() const
{
    int width = 2 * padding();
    if (!m_iconName.isEmpty())
        width += iconSize().width() + (showsText() ? partGap : 0);
    if (m_count > 0)
        width += partGap + countSize(m_count).width();
    if (menu() && showsText())
        width += partGap / 2 + chevronSize;
    return width;
}

QSize ToolButton::sizeHint() const
{
    const int textWidth = showsText() ? fontMetrics().horizontalAdvance(text()) + 1 : 0;
    return {widthWithoutText() + textWidth, fontMetrics().height() + 8};
}

QSize ToolButton::minimumSizeHint() const
{
    return sizeHint().boundedTo({widthWithoutText() + 36, QWIDGETSIZE_MAX});
}

bool ToolButton::event(QEvent* event)
{
    // Qt makes a shortcut of an "&" in the text. Here the text is literal, so that shortcut must do nothing.
    if (event->type() == QEvent::Shortcut && shortcut() == QKeySequence::mnemonic(text()))
        return true;
    const bool textIsHidden = !showsText() || width() < sizeHint().width();
    const bool showsTextAsToolTip = event->type() == QEvent::ToolTip && toolTip().isEmpty() && textIsHidden;
    if (!showsTextAsToolTip)
        return QToolButton::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

Color ToolButton::stateColor() const
{
    if (isChecked() || m_look == Look::Link)
        return Color::Accent;
    return underMouse() && isEnabled() ? Color::Text : Color::Secondary;
}

void ToolButton::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const auto shade = [scheme = schemeOf(palette())](Color role) { return color(role, scheme); };
    painter.setOpacity(isEnabled() ? 1 : 0.45);

    const bool hovered = isEnabled() && (underMouse() || isDown());
    if (isChecked())
        paintBox(painter, rect(), shade(Color::Selection));
    else if (hovered && m_look != Look::Link)
        paintBox(painter, rect(), shade(isDown() ? Color::Divider : Color::Raised));
    else if (m_look == Look::Outlined)
        paintBox(painter, rect(), Qt::transparent, shade(Color::Divider));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, rect(), Qt::transparent, shade(Color::Accent), metric::controlRadius, 2);

    const int used = qMin(width(), sizeHint().width());
    int x = (width() - used) / 2 + padding();
    // Gives the next `span` pixels, from left to right.
    const auto take = [&](int span) {
        const QRect part(x, 0, span, height());
        x += span;
        return part;
    };
    if (!m_iconName.isEmpty()) {
        const int size = iconSize().width();
        paintIcon(painter, take(size), m_iconName, shade(m_iconColor.value_or(stateColor())), size);
        if (showsText())
            x += partGap;
    }
    if (showsText()) {
        const QRect area = take(used - widthWithoutText());
        QFont face = font();
        face.setUnderline(hovered && m_look == Look::Link);
        painter.setFont(face);
        painter.setPen(shade(m_textColor.value_or(stateColor())));
        painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                         fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
    if (m_count > 0) {
        x += partGap;
        paintCount(painter, take(countSize(m_count).width()), m_count, m_strongCount);
    }
    if (menu() && showsText()) {
        x += partGap / 2;
        paintIcon(painter, take(chevronSize), "chevron-down", shade(stateColor()), chevronSize);
    }
}

} // namespace drawbridge::ui
