#include "ui/approvals/countdown.h"

#include "ui/approvals/wording.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace drawbridge::ui {
namespace {

constexpr QSize leastCountdownSize(148, 44);
constexpr int gapBeforeCaption = 5;

QFont countdownFont()
{
    return textFont(textSize::title, QFont::DemiBold);
}

} // namespace

Countdown::Countdown(QWidget* parent) : QWidget(parent), m_caption(tr("left", "after a countdown"))
{
    setFont(textFont(textSize::reading));
    setFixedSize(leastCountdownSize);
}

void Countdown::setTime(Millis whole, Millis left)
{
    m_whole = whole;
    m_left = left;
    const QString figures = Wording::countdown(left);
    const int needed = QFontMetrics(countdownFont()).horizontalAdvance(figures) + gapBeforeCaption +
                       fontMetrics().horizontalAdvance(m_caption);
    setFixedWidth(std::max(needed, leastCountdownSize.width()));
    setAccessibleName(tr("%1 left").arg(figures));
    update();
}

void Countdown::paintEvent(QPaintEvent*)
{
    constexpr int baseline = 25;
    QPainter painter(this);
    int x = width();
    const auto prepend = [&](const QString& text, const QFont& font, Color role) {
        painter.setFont(font);
        painter.setPen(color(role));
        x -= painter.fontMetrics().horizontalAdvance(text);
        painter.drawText(x, baseline, text);
        x -= gapBeforeCaption;
    };
    prepend(m_caption, font(), Color::Secondary);
    prepend(Wording::countdown(m_left), countdownFont(), isUrgent(m_left) ? Color::Warning : Color::Text);
    paintTimeBar(painter, QRect(0, height() - 4, width(), 4), m_whole, m_left, Color::Accent);
}

} // namespace drawbridge::ui
