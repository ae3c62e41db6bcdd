#include "ui/present/sequencestrip.h"

#include "ui/kit/icons.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace drawbridge::ui {
namespace {

QString arrowLabel(const demo::Arrow& arrow)
{
    return arrow.count > 1 ? arrow.name + " ×" + QString::number(arrow.count) : arrow.name;
}

Color colorOfSide(trace::Side side)
{
    return side == trace::Side::Client ? Color::Client : Color::Server;
}

} // namespace

SequenceStrip::SequenceStrip(const demo::Sequence& sequence, QString clientName, Scale scale, QWidget* parent)
    : QWidget(parent), m_sequence(sequence), m_clientName(std::move(clientName)), m_scale(scale)
{
    setFixedHeight(scale(100));
    setAccessibleName(tr("Sequence of frames"));
    connect(&sequence, &demo::Sequence::changed, this, [this] {
        setAccessibleDescription(m_sequence.arrows().last().name);
        update();
    });
}

Color SequenceStrip::arrowColor(const demo::Arrow& arrow, Tense tense)
{
    if (arrow.troubled)
        return Color::Warning;
    if (tense == Tense::Present)
        return Color::Accent;
    return tense == Tense::Future ? Color::Border : colorOfSide(arrow.from);
}

Color SequenceStrip::nameColor(const demo::Arrow& arrow, Tense tense)
{
    if (arrow.troubled || tense == Tense::Present)
        return arrowColor(arrow, tense);
    return tense == Tense::Past ? Color::Text : Color::Secondary;
}

QFont SequenceStrip::nameFont(Tense tense) const
{
    return monoFont(m_scale(Scale::frameName), tense == Tense::Present ? QFont::DemiBold : QFont::Normal);
}

int SequenceStrip::widthOf(const demo::Arrow& arrow) const
{
    return QFontMetrics(nameFont(Tense::Past)).horizontalAdvance(arrowLabel(arrow)) + m_scale(arrow.troubled ? 70 : 50);
}

int SequenceStrip::railOf(trace::Side side) const
{
    return side == trace::Side::Client ? m_scale(20) : height() - m_scale(20);
}

void SequenceStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), color(Color::Base), color(Color::Divider), metric::cardRadius);
    painter.setFont(m_scale.text(Scale::control, QFont::DemiBold));
    const QString serverName = tr("Server");
    const int margin = m_scale(24);
    const int start = margin + m_scale(20) +
                      std::max(painter.fontMetrics().horizontalAdvance(m_clientName),
                               painter.fontMetrics().horizontalAdvance(serverName));
    for (const trace::Side side : {trace::Side::Client, trace::Side::Server}) {
        painter.fillRect(start, railOf(side), width() - margin - start, 1, color(Color::Divider));
        painter.setPen(color(colorOfSide(side)));
        painter.drawText(QRect(margin, railOf(side) - margin, start, 2 * margin), Qt::AlignVCenter,
                         side == trace::Side::Client ? m_clientName : serverName);
    }

    if (m_sequence.arrows().isEmpty()) {
        painter.setFont(m_scale.text(Scale::control));
        painter.setPen(color(Color::Secondary));
        painter.drawText(rect(), Qt::AlignCenter, m_placeholder);
        return;
    }
    const QList<demo::Arrow> arrows = m_sequence.arrows() + m_sequence.expected();
    const qsizetype present = m_sequence.arrows().size() - 1;
    int left = start + m_scale(12);
    // As many arrows as fit are shown, counted from the end, and the present one is always among them.
    qsizetype first = arrows.size();
    for (int room = width() - margin - left; first > 0; --first) {
        room -= widthOf(arrows[first - 1]);
        if (room < 0 && first <= present)
            break;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype index = first; index < arrows.size(); ++index) {
        Tense tense = Tense::Present;
        if (index < present)
            tense = Tense::Past;
        else if (index > present)
            tense = Tense::Future;
        paintArrow(painter, arrows[index], left, tense);
        left += widthOf(arrows[index]);
    }
}

void SequenceStrip::paintArrow(QPainter& painter, const demo::Arrow& arrow, int left, Tense tense) const
{
    const QRect cell(left, m_scale(7), widthOf(arrow), height() - 2 * m_scale(7));
    if (arrow.troubled || tense == Tense::Present) {
        paintBox(painter, cell.adjusted(0, 0, -m_scale(3), 0),
                 color(arrow.troubled ? Color::WarningFill : Color::Selection), Qt::transparent, metric::cardRadius);
    }
    const Color role = arrowColor(arrow, tense);
    const qreal unit = m_scale.factor;
    const qreal x = left + m_scale(18);
    const QPointF tail(x, railOf(arrow.from) + 0.5);
    const qreal ahead = arrow.from == trace::Side::Client ? unit : -unit;
    const QPointF head(x, railOf(opposite(arrow.from)) - 2 * ahead);
    const QPen pen(color(role), 2 * unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    QPen shaft = pen;
    if (tense == Tense::Future || arrow.isClose())
        shaft.setDashPattern({1.2, 2.6});
    painter.setPen(shaft);
    painter.drawLine(tail, head);
    painter.setPen(pen);
    if (!arrow.isClose())
        painter.drawPolyline(
            QPolygonF{head + QPointF(-5 * unit, -7 * ahead), head, head + QPointF(5 * unit, -7 * ahead)});
    painter.setBrush(color(role));
    painter.drawEllipse(tail, 2.6 * unit, 2.6 * unit);

    QRect label = cell.adjusted(m_scale(31), 0, 0, 0);
    if (arrow.troubled) {
        paintIcon(painter, QRect(label.topLeft(), QSize(m_scale(16), label.height())), "warning", color(role),
                  m_scale(16));
        label.setLeft(label.left() + m_scale(21));
    }
    painter.setFont(nameFont(tense));
    painter.setPen(color(nameColor(arrow, tense)));
    painter.drawText(label, Qt::AlignVCenter, arrowLabel(arrow));
}

} // namespace drawbridge::ui
