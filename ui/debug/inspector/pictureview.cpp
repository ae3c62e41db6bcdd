#include "ui/debug/inspector/pictureview.h"

#include "ui/kit/theme.h"

#include <QPainter>

namespace drawbridge::ui {

PictureView::PictureView(QWidget* parent) : QAbstractButton(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void PictureView::setPicture(const std::optional<trace::PagePicture>& picture)
{
    const trace::PagePicture shown = picture.value_or(trace::PagePicture());
    m_pageSize = QSizeF(shown.width, shown.height);
    // The format is named, as a recording may come from anyone.
    m_image = m_pageSize.isEmpty() ? QImage() : QImage::fromData(QByteArray::fromBase64(shown.jpeg.toLatin1()), "JPEG");
    m_fitted = {};
    m_outlines = shown.outlines;
    setEnabled(!m_image.isNull());
    update();
}

void PictureView::setStep(int index)
{
    m_step = index;
    update();
}

QList<trace::PageOutline> PictureView::outlines() const
{
    QList<trace::PageOutline> drawn = m_outlines;
    if (m_step >= 0)
        drawn.removeIf([this](const trace::PageOutline& outline) { return outline.step != m_step; });
    return drawn;
}

void PictureView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QRect room = rect().adjusted(2, 2, -2, -2);
    if (m_image.isNull()) {
        painter.setFont(textFont(textSize::small));
        painter.setPen(color(Color::Secondary));
        painter.drawText(room, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("No picture. The page was loading or moving, or could not tell where its sensitive fields "
                            "were."));
        return;
    }

    const QRectF area(room.topLeft(), m_pageSize.scaled(room.size(), Qt::KeepAspectRatio));
    const QSize pixels = (area.size() * devicePixelRatioF()).toSize();
    if (m_fitted.size() != pixels)
        m_fitted = m_image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    painter.drawImage(area, m_fitted);
    painter.setPen(hasFocus() ? QPen(color(Color::Accent), 2) : QPen(color(Color::Border)));
    painter.drawRect(area.adjusted(-1, -1, 0, 0));

    painter.setClipRect(area);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal scale = area.width() / m_pageSize.width();
    for (const trace::PageOutline& outline : outlines()) {
        const QRectF box(outline.x * scale, outline.y * scale, outline.width * scale, outline.height * scale);
        drawOutline(painter, box.translated(area.topLeft()), outline.step);
    }
}

void PictureView::drawOutline(QPainter& painter, const QRectF& box, std::optional<int> step) const
{
    // The page keeps its own colours, whatever the window's theme is.
    const QColor accent = color(Color::Accent, Scheme::Light);
    const QRectF around = box.adjusted(-2, -2, 2, 2);
    painter.setPen(QPen(accent, 2));
    painter.drawRoundedRect(around, metric::badgeRadius, metric::badgeRadius);
    if (!step)
        return;

    const QString number = QString::number(*step);
    painter.setFont(monoFont(textSize::badge, QFont::Medium));
    const QSizeF size(painter.fontMetrics().horizontalAdvance(number) + 6, 13);
    const QRectF tag(QPointF(around.right() - size.width(), around.top()), size);
    painter.fillRect(tag, accent);
    painter.setPen(color(Color::OnAccent, Scheme::Light));
    painter.drawText(tag, Qt::AlignCenter, number);
}

} // namespace drawbridge::ui
