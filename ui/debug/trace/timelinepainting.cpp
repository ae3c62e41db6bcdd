// How a TimelineScene is painted.

#include "ui/debug/trace/timelinescene.h"

#include "lib/protocol/widget/bridge.h"
#include "lib/trace/index/summary.h"
#include "lib/trace/inspect/workwords.h"
#include "ui/debug/trace/tonelook.h"
#include "ui/kit/icons.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace drawbridge::ui {

using traceindex::none;

namespace {

QString deadlineText(std::chrono::microseconds deadline)
{
    return lint::durationText(deadline.count());
}

/// Writes the first of the texts that fits between `left` and `right`, and gives where it ends.
/// It gives `left` when none fits.
int writeWithin(QPainter& painter, const QRect& bar, int left, int right, const QStringList& texts, Color ink,
                Qt::Alignment side = Qt::AlignLeft)
{
    const QRect room(QPoint(left + TimelineScene::barPadding, bar.top()),
                     QPoint(right - TimelineScene::barPadding, bar.bottom()));
    for (const QString& text : texts) {
        const int width = room.width() > 0 ? painter.fontMetrics().horizontalAdvance(text) : 0;
        if (width <= room.width()) {
            painter.setPen(color(ink));
            painter.drawText(room, int(side | Qt::AlignVCenter) | Qt::TextSingleLine, text);
            return room.left() + width;
        }
    }
    return left;
}

/// A long trace has hundreds of thin bars in view, too thin for round corners to show or to be worth their cost.
void paintBar(QPainter& painter, const QRect& area, const QColor& fill, const QColor& border)
{
    if (area.width() > 2 * TimelineScene::thinnestBar)
        return paintBox(painter, area, fill, border, 2);
    painter.fillRect(area, border);
    if (area.width() > 2)
        painter.fillRect(area.adjusted(1, 1, -1, -1), fill);
}

struct ExchangeColors {
    Color fill;
    Color border;
    /// The part of the bar from the request to its reply.
    Color wait;
    Color deadline;
};

ExchangeColors exchangeColors(bool late, bool selected, bool overdue)
{
    ExchangeColors colors{Color::Base, Color::Border, Color::Success, Color::Secondary};
    if (selected)
        colors = {Color::Selection, Color::Accent, Color::Accent, Color::Accent};
    else if (overdue)
        colors = {Color::ErrorFill, Color::Error, Color::Error, Color::Error};
    if (late) {
        colors.wait = Color::Warning;
        // The deadline then lies inside the wait, and must stand out against it.
        colors.deadline = Color::Text;
        if (selected)
            colors.border = Color::Warning;
    }
    return colors;
}

/// A round number of microseconds, of at least `least`.
qint64 roundStep(qint64 least)
{
    for (const qint64 milliseconds : {1, 2, 5, 10, 20, 50, 100, 200, 500, 1'000, 2'000, 5'000, 10'000, 30'000, 60'000,
                                      120'000, 300'000, 600'000, 1'800'000}) {
        if (milliseconds * 1000 >= least)
            return milliseconds * 1000;
    }
    constexpr qint64 hour = 3'600'000'000;
    return (least / hour + 1) * hour;
}

} // namespace

int TimelineScene::legendWidth()
{
    const QFontMetrics metrics(textFont(textSize::badge));
    return 28 + std::max({metrics.horizontalAdvance(tr("Turns")), metrics.horizontalAdvance(tr("Model, tools")),
                          metrics.horizontalAdvance(tr("Prefetch") + deadlineText(widget::prefetchDeadline)),
                          metrics.horizontalAdvance(tr("Page action") + deadlineText(widget::bridgeDeadline)) + 10});
}

void TimelineScene::paint(QPainter& painter) const
{
    if (m_snapshot.catalog.size() > m_snapshot.query.begin)
        paintAxis(painter);
    painter.setFont(textFont(textSize::badge));
    paintLegend(painter);
    const int edge = m_axis.left + m_axis.width + metric::panePadding;
    painter.setClipRect(QRect(QPoint(m_axis.left - barPadding, 0), QPoint(edge, m_height)));
    for (const Lane lane : {Turns, Agent, Prefetches, Actions}) {
        const QList<Bar>& bars = m_lanes[lane];
        for (qsizetype at = 0; at < bars.size(); ++at) {
            const int nextBarLeft = at + 1 < bars.size() ? bars[at + 1].area.left() : edge;
            if (lane == Turns)
                paintTurn(painter, bars[at], nextBarLeft);
            else if (lane == Agent)
                paintWork(painter, bars[at], nextBarLeft);
            else
                paintExchange(painter, bars[at], nextBarLeft);
        }
    }
    for (const Bar& mark : m_lanes[Findings]) {
        const ToneLook look = toneLook(traceindex::toneOf(m_analysis.findings[mark.index]));
        paintBox(painter, mark.area, color(Color::Base), Qt::transparent, barHeight / 2.0);
        paintIcon(painter, mark.area, look.icon, color(look.ink));
    }
}

void TimelineScene::paintAxis(QPainter& painter) const
{
    constexpr int labelWidth = 96;
    const qint64 step = roundStep(m_axis.durationOf(labelWidth));
    QColor faint = color(Color::Divider);
    faint.setAlphaF(0.45F);
    painter.setFont(monoFont(textSize::badge));
    painter.setPen(color(Color::Secondary));
    for (qint64 time = m_axis.start / step * step; time <= m_axis.end(); time += step) {
        const int x = m_axis.xOf(time);
        if (const int between = m_axis.xOf(time + step / 2); between >= m_axis.left)
            painter.fillRect(between, axisHeight, 1, m_height - axisHeight - 7, faint);
        if (time < m_axis.start)
            continue;
        painter.fillRect(x, axisHeight, 1, m_height - axisHeight - 7, color(Color::Divider));
        const QString label = traceindex::clockText(time, step < 1'000'000);
        const int labelRight = x + painter.fontMetrics().horizontalAdvance(label) / 2;
        if (labelRight < m_axis.left + m_axis.width + metric::panePadding)
            painter.drawText(QRect(x - labelWidth / 2, 2, labelWidth, axisHeight - 2), Qt::AlignCenter, label);
    }
}

void TimelineScene::paintLegend(QPainter& painter) const
{
    const auto write = [this, &painter, right = legendWidth() - 8](Lane lane, const QString& name,
                                                                   const QString& deadline) {
        const QRect area = laneArea(lane, metric::panePadding, right);
        painter.drawText(area, Qt::AlignVCenter, name);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, deadline);
    };
    painter.setPen(color(Color::Secondary));
    write(Turns, tr("Turns"), {});
    if (!m_analysis.work.isEmpty())
        write(Agent, tr("Model, tools"), {});
    write(Prefetches, tr("Prefetch"), deadlineText(widget::prefetchDeadline));
    write(Actions, tr("Page action"), deadlineText(widget::bridgeDeadline));
}

void TimelineScene::paintTurn(QPainter& painter, const Bar& bar, int nextBarLeft) const
{
    using State = lint::TurnSpan::State;
    const lint::TurnSpan& turn = m_analysis.turns[bar.index];
    const QRect area = bar.area & laneArea(Turns, m_axis.left - barHeight, m_axis.left + m_axis.width + barHeight);
    const bool broken = turn.state == State::Failed || turn.state == State::CutOff;
    QColor border = Qt::transparent;
    if (turn.firstEntry == m_selected)
        border = color(Color::Accent);
    else if (broken)
        border = color(Color::Error);
    else if (area.width() < barHeight) // The raised fill alone would not show on a bar of a few pixels.
        border = color(Color::Border);
    paintBar(painter, area, color(broken ? Color::ErrorFill : Color::Raised), border);

    // Most bars of a long trace are too thin for any text, which is slow to make.
    QStringList texts;
    if (nextBarLeft - area.left() > barHeight)
        texts = {inspect::turnText(m_analysis, bar.index), inspect::turnOutcome(m_analysis, bar.index),
                 inspect::turnName(bar.index)};
    const int left = qMax(area.left(), m_axis.left - barPadding);
    const int textEnd = writeWithin(painter, area, left, qMin(area.right(), nextBarLeft), texts, Color::Text);
    const bool fitsInside = textEnd != left;
    if (!fitsInside)
        writeWithin(painter, area, area.right(), nextBarLeft, texts, Color::Secondary);
    // After the text, ticks show when tokens streamed.
    if (bar.index >= m_snapshot.catalog.bursts.size())
        return;
    int x = textEnd + (fitsInside ? barPadding : 1);
    for (const traceindex::Burst& burst : m_snapshot.catalog.bursts[bar.index]) {
        const int last = std::min({m_axis.xOf(burst.end), area.right() - 1, nextBarLeft});
        x = qMax(x, m_axis.xOf(burst.start));
        for (; x <= last; x += 3)
            painter.fillRect(x, area.top() + 4, 1, barHeight - 8, color(Color::Server));
    }
}

void TimelineScene::paintWork(QPainter& painter, const Bar& bar, int nextBarLeft) const
{
    const lint::AgentWork& work = m_analysis.work[bar.index];
    const QRect area = bar.area & laneArea(Agent, m_axis.left - barHeight, m_axis.left + m_axis.width + barHeight);
    const traceindex::Tone tone = traceindex::toneOf(work);
    Color ink = work.kind == lint::AgentWork::Kind::ToolCall ? Color::Client : Color::Server;
    Color fill = Color::Raised;
    if (tone != traceindex::Tone::Plain) {
        ink = toneLook(tone).ink;
        fill = toneLook(tone).fill;
    }
    const bool selected = work.entry == m_selected;
    paintBar(painter, area, color(selected ? Color::Selection : fill), color(selected ? Color::Accent : ink));
    // A line along the bottom shows when the model streamed, or the tool ran.
    const int workLeft = qMax(area.left(), m_axis.xOf(work.start + work.waiting));
    if (workLeft < area.right())
        painter.fillRect(QRect(QPoint(workLeft, area.bottom() - 2), area.bottomRight()), color(ink));
    if (nextBarLeft - area.left() <= barHeight)
        return;

    const QStringList texts{describe(Agent, bar), traceindex::oneLine(work.name)};
    const int left = qMax(area.left(), m_axis.left - barPadding);
    if (writeWithin(painter, area, left, area.right(), texts, Color::Text) == left)
        writeWithin(painter, area, area.right(), nextBarLeft, texts, Color::Secondary);
}

void TimelineScene::paintExchange(QPainter& painter, const Bar& bar, int nextBarLeft) const
{
    const lint::Exchange& exchange = m_analysis.exchanges[bar.index];
    const bool selected = isSelected(exchange);
    const ExchangeColors colors = exchangeColors(exchange.isLate(), selected, isOverdue(exchange));
    const int edge = m_axis.left + m_axis.width + barHeight;
    const int left = qMax(bar.area.left(), m_axis.left - barHeight);
    // The next request's box takes over where it starts.
    const int right = qMax(left + thinnestBar - 1, std::min({bar.area.right(), edge, nextBarLeft + 2}));
    const QRect box(QPoint(left, bar.area.top()), QPoint(right, bar.area.bottom()));
    paintBar(painter, box, color(colors.fill), color(colors.border));

    int replyX = left;
    if (exchange.reply != none) {
        replyX = qBound(left + thinnestBar, m_axis.xOf(exchange.start + exchange.latency), edge);
        paintBar(painter, QRect(left, box.top(), replyX - left, barHeight), color(colors.wait),
                 color(selected ? Color::Accent : colors.wait));
    }
    const int deadlineX = m_axis.xOf(exchange.start + exchange.deadline);
    if (deadlineX <= nextBarLeft)
        painter.fillRect(deadlineX - 1, box.top() - 2, 2, barHeight + 4, color(colors.deadline));
    const bool hasRoomForText = nextBarLeft - left >= barHeight;
    if (hasRoomForText)
        labelExchange(painter, exchange, box, replyX, nextBarLeft);
}

void TimelineScene::labelExchange(QPainter& painter, const lint::Exchange& exchange, const QRect& box, int replyX,
                                  int nextBarLeft) const
{
    const int leftmost = m_axis.left - barPadding;
    const int deadlineX = m_axis.xOf(exchange.start + exchange.deadline);
    const QString id = painter.fontMetrics().elidedText(traceindex::oneLine(exchange.reqId), Qt::ElideRight, 64);
    if (exchange.isLate()) {
        // The wait fills the whole box, so the id goes on it and the outcome after it.
        writeWithin(painter, box, qMax(box.left(), leftmost), qMin(deadlineX, nextBarLeft), {id}, Color::Base);
        writeWithin(painter, box, replyX, nextBarLeft, {outcome(exchange)}, Color::Warning);
        return;
    }
    QStringList texts{id + " · " + outcome(exchange), id};
    if (!exchange.prefetch)
        texts.prepend(QStringList{id, typeName(exchange.type), outcome(exchange)}.join(" · "));
    const Color ink = isOverdue(exchange) ? Color::Error : Color::Text;
    const int textEnd =
        writeWithin(painter, box, qMax(replyX, leftmost), qMin(box.right() + 4, nextBarLeft), texts, ink);
    const bool deadlineShows = deadlineX <= qMin(nextBarLeft, m_axis.left + m_axis.width + barHeight);
    if (!exchange.prefetch && deadlineShows)
        writeWithin(painter, box, textEnd, deadlineX, {tr("deadline")}, Color::Secondary, Qt::AlignRight);
}

} // namespace drawbridge::ui
