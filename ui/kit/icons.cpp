#include "ui/kit/icons.h"

#include "ui/kit/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <functional>

namespace drawbridge::ui {
namespace {

/// An invalid tint leaves the drawing its own colours.
QPixmap renderedIcon(const QString& name, int devicePixels, const QColor& tint)
{
    const QString key = QString("icon %1 %2 %3").arg(name).arg(devicePixels).arg(tint.rgba());
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap) || devicePixels <= 0)
        return pixmap;
    pixmap = QPixmap(devicePixels, devicePixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(":/icons/" + name + ".svg").render(&painter);
    if (tint.isValid()) {
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), tint);
    }
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(QString name, std::function<QColor()> tint) : m_name(std::move(name)), m_tint(std::move(tint)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_tint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        paintIcon(*painter, rect, m_name, tintIn(mode), qMin(rect.width(), rect.height()));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        return renderedIcon(m_name, qMin(size.width(), size.height()), tintIn(mode));
    }

private:
    QColor tintIn(QIcon::Mode mode) const
    {
        QColor tint = m_tint();
        if (mode == QIcon::Disabled)
            tint.setAlphaF(0.45F);
        return tint;
    }

    QString m_name;
    std::function<QColor()> m_tint;
};

} // namespace

QIcon icon(const QString& name, Color tint)
{
    return QIcon(new TintedIconEngine(name, [tint] { return color(tint); }));
}

QIcon icon(const QString& name, const QColor& tint)
{
    return QIcon(new TintedIconEngine(name, [tint] { return tint; }));
}

void paintIcon(QPainter& painter, const QRect& area, const QString& name, const QColor& tint, int size)
{
    const QRect square(area.x() + (area.width() - size) / 2, area.y() + (area.height() - size) / 2, size, size);
    painter.drawPixmap(square, renderedIcon(name, qRound(size * painter.device()->devicePixelRatio()), tint));
}

QIcon applicationIcon()
{
    QIcon result;
    for (const int size : {32, 64, 128})
        result.addPixmap(renderedIcon("application", size, QColor()));
    return result;
}

} // namespace drawbridge::ui
