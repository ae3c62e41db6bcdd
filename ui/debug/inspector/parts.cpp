#include "ui/debug/inspector/parts.h"

#include "ui/kit/label.h"
#include "ui/kit/surface.h"
#include "ui/kit/theme.h"

#include <QPainter>
#include <QVBoxLayout>

namespace drawbridge::ui {

Label* makeParagraph(const QString& text, Color color, const QFont& font)
{
    auto* label = new Label(text, color, font);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

Label* makeShortLine(const QString& text, Color color, const QFont& font)
{
    auto* label = new Label(text, color, font);
    label->setElideMode(Qt::ElideRight);
    return label;
}

QHBoxLayout* addLine(QVBoxLayout* column, QWidget* left, QWidget* right)
{
    auto* line = new QHBoxLayout;
    line->setSpacing(4);
    line->addWidget(left);
    line->addStretch();
    line->addWidget(right);
    column->addLayout(line);
    return line;
}

Label* makePanelHeading(const QString& text)
{
    return new Label(text, Color::Text, textFont(textSize::small, QFont::DemiBold));
}

void addDivider(QVBoxLayout* column)
{
    column->addSpacing(6);
    column->addWidget(makeDivider(Qt::Horizontal));
    column->addSpacing(6);
}

QVBoxLayout* renewColumn(QWidget*& holder, QVBoxLayout* layout, int index)
{
    if (holder) {
        // It is deleted later, because the click on one of its own buttons may still be under way.
        layout->removeWidget(holder);
        holder->hide();
        holder->deleteLater();
    }
    holder = new QWidget;
    layout->insertWidget(index, holder);
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins(metric::panePadding, 0, metric::panePadding, 0);
    column->setSpacing(2);
    return column;
}

void drawElided(QPainter& painter, const QRect& area, const QString& text, Color role, const QFont& font,
                Qt::Alignment alignment)
{
    // Measuring takes time in proportion to the text, and a peer's text can be megabytes long.
    constexpr qsizetype widerThanAnyScreen = 600;
    const QString line = text.left(widerThanAnyScreen).replace(u'\n', u' ');
    painter.setFont(font);
    painter.setPen(color(role));
    painter.drawText(area, alignment | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(line, Qt::ElideRight, area.width()));
}

QString frameTitle(qint64 frame, const QString& type)
{
    return QStringLiteral("#%1 %2").arg(QString::number(frame), type).trimmed();
}

} // namespace drawbridge::ui
