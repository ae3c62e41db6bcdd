#include "ui/present/captionline.h"

#include "ui/kit/brandcolors.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QPushButton>
#include <QTextLayout>

namespace drawbridge::ui {
namespace {

/// Sets the text with what stands between pairs of ** in bold, and gives the size that it takes.
QSizeF typeset(QTextLayout& layout, const QString& marked, const QFont& font, qreal width)
{
    QString text;
    QList<QTextLayout::FormatRange> bold;
    const QStringList parts = marked.simplified().split("**");
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const bool isBetweenMarks = index % 2 == 1;
        if (isBetweenMarks) {
            bold.append({int(text.size()), int(parts[index].size()), {}});
            bold.last().format.setFontWeight(QFont::Bold);
        }
        text += parts[index];
    }
    layout.setText(text);
    layout.setFont(font);
    layout.setFormats(bold);
    QSizeF size(0, 0);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, size.height()});
        size = {std::max(size.width(), line.naturalTextWidth()), size.height() + line.height()};
    }
    layout.endLayout();
    return size;
}

} // namespace

QString withoutEmphasis(QString caption)
{
    return caption.remove("**");
}

CaptionLine::CaptionLine(const demo::Stage& stage, Scale scale, const QColor& backdrop, QWidget* parent)
    : QWidget(parent), m_stage(stage), m_scale(scale), m_backdrop(backdrop),
      m_return(new QPushButton(icon("reset", Color::Text), tr("Back to the script (Page Down)")))
{
    m_return->setFont(scale.text(Scale::control, QFont::Medium));
    m_return->setFocusPolicy(Qt::TabFocus);
    m_return->setFixedHeight(scale(metric::tallButtonHeight));
    rowOf(this, 0)->addWidget(m_return, 0, Qt::AlignCenter);
    connect(m_return, &QPushButton::clicked, this, &CaptionLine::returnRequested);
    setFixedHeight(scale(76));
    setAccessibleName(tr("Caption"));
    connect(&stage, &demo::Stage::captionChanged, this, &CaptionLine::announce);
    announce();
}

void CaptionLine::announce()
{
    setAccessibleDescription(withoutEmphasis(m_stage.caption()));
    m_return->setVisible(m_stage.isOffScript());
    update();
}

QColor CaptionLine::ink() const
{
    if (!m_backdrop.isValid())
        return color(Color::Text);
    return contrastOf(Qt::black, m_backdrop) > contrastOf(Qt::white, m_backdrop) ? Qt::black : Qt::white;
}

void CaptionLine::paintEvent(QPaintEvent*)
{
    if (m_stage.caption().isEmpty())
        return;
    const QString counter = m_stage.prompt().counter();
    const QFont badgeFont = m_scale.text(Scale::control, QFont::DemiBold);
    const int badgeWidth = QFontMetrics(badgeFont).horizontalAdvance(counter) + m_scale(22);
    const int indent = counter.isEmpty() ? 0 : badgeWidth + m_scale(16);

    QTextLayout layout;
    QSizeF size;
    for (int pixels = Scale::caption; pixels >= Scale::frameName; pixels -= 2) {
        size = typeset(layout, m_stage.caption(), m_scale.text(pixels, QFont::Medium), width() - indent);
        if (size.height() <= height() - m_scale(8))
            break;
    }
    const qreal left = std::round((width() - indent - size.width()) / 2);
    QPainter painter(this);
    painter.setPen(ink());
    layout.draw(&painter, {left + indent, std::round(std::max(0.0, (height() - size.height()) / 2))});
    if (indent == 0)
        return;
    const QRectF badge(left, std::round((height() - m_scale(30)) / 2.0), badgeWidth, m_scale(30));
    paintBox(painter, badge, color(Color::Selection));
    painter.setFont(badgeFont);
    painter.setPen(color(Color::Accent));
    painter.drawText(badge, Qt::AlignCenter, counter);
}

} // namespace drawbridge::ui
