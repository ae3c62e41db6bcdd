#include "ui/present/logo.h"

#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

namespace drawbridge::ui {
namespace {

/// Enough for the largest stage.
constexpr QSize largestLogo(1280, 256);

QImage drawingIn(const QString& path)
{
    QSvgRenderer drawing(path);
    if (!drawing.isValid() || drawing.defaultSize().isEmpty())
        return {};
    QImage logo(drawing.defaultSize().scaled(largestLogo, Qt::KeepAspectRatio).expandedTo({1, 1}),
                QImage::Format_ARGB32_Premultiplied);
    logo.fill(Qt::transparent);
    QPainter painter(&logo);
    drawing.render(&painter);
    return logo;
}

} // namespace

Result<QImage> readLogo(const QString& path)
{
    if (path.isEmpty())
        return QImage();
    const QImage logo = path.endsWith(".svg", Qt::CaseInsensitive) ? drawingIn(path) : QImageReader(path).read();
    if (logo.isNull())
        return Error{LogoView::tr("The logo %1 is not a PNG, JPEG or SVG picture that can be shown.").arg(path)};
    return logo;
}

LogoView::LogoView(QImage logo, int height, QWidget* parent) : QWidget(parent), m_logo(std::move(logo))
{
    constexpr int widestShape = 5;
    setAccessibleName(tr("Logo"));
    setFixedSize(m_logo.size().scaled(widestShape * height, height, Qt::KeepAspectRatio));
}

void LogoView::paintEvent(QPaintEvent*)
{
    // A painter's own scaling leaves a much larger picture ragged.
    if (const QSize pixels = size() * devicePixelRatio(); m_scaled.size() != pixels)
        m_scaled = m_logo.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter(this).drawImage(rect(), m_scaled);
}

} // namespace drawbridge::ui
