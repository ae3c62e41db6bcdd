#include "ui/present/pointerview.h"

#include "lib/runtime/demo/stage.h"
#include "ui/kit/painting.h"

#include <QEasingCurve>
#include <QPainter>

namespace drawbridge::ui {

PointerView::PointerView(const Clock& clock, Scale scale, QWidget* parent)
    : QWidget(parent), m_clock(clock), m_scale(scale)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFont(scale.text(Scale::control, QFont::DemiBold));
    hide();
    m_frames.setInterval(16);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &PointerView::advance);
}

void PointerView::glideTo(const QString& name, const QColor& fill, Locator locator)
{
    // The same person's pointer starts from where it is. Another's comes in from beside its target.
    m_from = name == m_name ? std::optional<QPointF>(pos()) : std::nullopt;
    m_name = name;
    m_fill = fill;
    m_locator = std::move(locator);
    m_leftAt = m_clock.now();
    resize(fontMetrics().horizontalAdvance(name) + m_scale(42), m_scale(54));
    update();
    advance();
    follow();
}

void PointerView::follow()
{
    m_frames.start();
}

void PointerView::advance()
{
    const Millis now = m_clock.now();
    const qreal progress = qreal((now - m_leftAt).count()) / demo::Pointer::travelTime.count();
    const bool hasArrived = progress >= 1;
    const bool isClockHeld = now == m_drawnAt;
    m_drawnAt = now;
    if (hasArrived || isClockHeld)
        m_frames.stop();
    const QRect target = m_locator ? m_locator() : QRect();
    setVisible(!target.isEmpty());
    if (target.isEmpty())
        return;
    // Right of the middle, where it hides the least of a value.
    const QPointF end(std::min(target.left() + target.width() * 0.66, qreal(parentWidget()->width() - width())),
                      target.center().y());
    const QPointF start = m_from.value_or(end + QPointF(90, 70) * m_scale.factor);
    const qreal share = QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(progress);
    move((start + (end - start) * share).toPoint());
    raise();
}

void PointerView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRectF tag(QPointF(m_scale(20), m_scale(27)), QPointF(width(), height() - 1));
    paintBox(painter, tag, m_fill);
    painter.setPen(Qt::white);
    painter.drawText(tag, Qt::AlignCenter, m_name);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_scale.factor, m_scale.factor);
    painter.setPen(QPen(Qt::white, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(m_fill);
    painter.drawPolygon(QPolygonF{{1.5, 1.5}, {23, 16.5}, {13, 19}, {7.5, 29}});
}

} // namespace drawbridge::ui
