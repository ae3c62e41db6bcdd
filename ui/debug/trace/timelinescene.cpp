#include "ui/debug/trace/timelinescene.h"

#include "lib/protocol/widget/bridge.h"
#include "lib/trace/index/summary.h"
#include "ui/debug/trace/tonelook.h"
#include "ui/kit/icons.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QPainter>

namespace drawbridge::ui {

using traceindex::none;

namespace {

constexpr int axisHeight = 22;
constexpr int lanePitch = 23;
constexpr int barHeight = 16;
constexpr int thinnestBar = 3;
constexpr int barPadding = 6;

QString deadlineText(std::chrono::microseconds deadline)
{
    return lint::durationText(deadline.count());
}

/// Writes the first of the texts that fits between `left` and `right`, and gives where it ends.
int writeWithin(QPainter& painter, const QRect& bar, int left, int right, const QStringList& texts, Color ink,
                Qt::Alignment side = Qt::AlignLeft)
{
    const QRect room(QPoint(left + barPadding, bar.top()), QPoint(right - barPadding, bar.bottom()));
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
    if (area.width() > 2 * thinnestBar)
        return paintBox(painter, area, fill, border, 2);
    painter.fillRect(area, border);
    if (area.width() > 2)
        painter.fillRect(area.adjusted(1, 1, -1, -1), fill);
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
    return 28 + std::max({metrics.horizontalAdvance(tr("Turns")),
                          metrics.horizontalAdvance(tr("Prefetch") + deadlineText(widget::prefetchDeadline)),
                          metrics.horizontalAdvance(tr("Page action") + deadlineText(widget::bridgeDeadline)) + 10});
}

TimelineScene::TimelineScene(const traceindex::Snapshot& snapshot, const TimeAxis& axis, int selectedEntry)
    : m_snapshot(snapshot), m_analysis(snapshot.catalog.analysis), m_axis(axis), m_selected(selectedEntry)
{
    for (int index = 0; index < m_analysis.turns.size(); ++index) {
        const lint::TurnSpan& turn = m_analysis.turns[index];
        add(Turns, index, turn.firstEntry, turn.start, turn.end, turn.firstEntry == m_selected);
    }
    for (int index = 0; index < m_analysis.exchanges.size(); ++index) {
        const lint::Exchange& exchange = m_analysis.exchanges[index];
        add(exchange.prefetch ? Prefetches : Actions, index, exchange.request, exchange.start,
            exchange.start + qMax(exchange.deadline, exchange.latency),
            exchange.isLate() || exchange.reply == none || isSelected(exchange));
    }
    for (int index = 0; index < m_analysis.findings.size(); ++index) {
        const lint::Finding& finding = m_analysis.findings[index];
        // These two show on the request's own bar.
        if (finding.rule != lint::Rule::LateReply && finding.rule != lint::Rule::NoReply) {
            add(Marks, index, finding.entry, finding.time, finding.time,
                traceindex::toneOf(finding) == traceindex::Tone::Error);
        }
    }
}

QRect TimelineScene::laneArea(Lane lane, int left, int right)
{
    const int line = lane == Actions ? 2 : lane == Prefetches ? 1 : 0;
    return {left, axisHeight + 4 + line * lanePitch, qMax(thinnestBar, right - left), barHeight};
}

void TimelineScene::add(Lane lane, int index, qint64 entry, qint64 start, qint64 end, bool stressed)
{
    if (end < m_axis.start || start > m_axis.end() || !m_snapshot.isInRange(entry))
        return;
    const int x = m_axis.xOf(start);
    const QRect area =
        lane == Marks ? laneArea(lane, x - barHeight / 2, x + barHeight / 2) : laneArea(lane, x, m_axis.xOf(end));
    const Bar bar{index, int(entry), area, stressed};
    // Of the bars that start in one slot, the one that matters most is kept.
    const auto slotOf = [&](const Bar& one) {
        return qMax(one.area.left(), m_axis.left - barHeight) / (lane == Marks ? barHeight / 2 : thinnestBar);
    };
    QList<Bar>& bars = m_lanes[lane];
    if (bars.isEmpty() || slotOf(bars.last()) != slotOf(bar))
        bars.append(bar);
    else if (stressed || !bars.last().stressed)
        bars.last() = bar;
}

bool TimelineScene::isSelected(const lint::Exchange& exchange) const
{
    return m_selected != none && (exchange.request == m_selected || exchange.reply == m_selected);
}

std::optional<TimelineScene::Target> TimelineScene::targetAt(const QPoint& position) const
{
    if (position.x() < m_axis.left - barPadding)
        return std::nullopt;
    for (const Lane lane : {Marks, Turns, Prefetches, Actions}) {
        for (auto bar = m_lanes[lane].rbegin(); bar != m_lanes[lane].rend(); ++bar) {
            if (bar->area.adjusted(0, -2, 2, 2).contains(position))
                return Target{bar->entry, describe(lane, *bar)};
        }
    }
    return std::nullopt;
}

QList<int> TimelineScene::entries() const
{
    QList<int> all;
    for (const QList<Bar>& bars : m_lanes) {
        for (const Bar& bar : bars)
            all.append(bar.entry);
    }
    std::ranges::sort(all);
    return all;
}

QString TimelineScene::describe(Lane lane, const Bar& bar) const
{
    if (lane == Marks)
        return m_analysis.findings[bar.index].message;
    if (lane != Turns) {
        const lint::Exchange& exchange = m_analysis.exchanges[bar.index];
        return tr("%1 · %2 · %3 · deadline %4")
            .arg(traceindex::oneLine(exchange.reqId), lint::typeName(exchange.type), outcome(exchange),
                 lint::durationText(exchange.deadline));
    }
    const lint::TurnSpan& turn = m_analysis.turns[bar.index];
    const QString patterns[] = {tr("Turn %1 · running for %2"), tr("Turn %1 · %2"), tr("Turn %1 · failed after %2"),
                                tr("Turn %1 · cut off after %2")};
    return patterns[int(turn.state)].arg(bar.index + 1).arg(lint::durationText(turn.end - turn.start));
}

QString TimelineScene::outcome(const lint::Exchange& exchange)
{
    if (exchange.reply == none)
        return tr("no reply");
    const QString latency = lint::durationText(exchange.latency);
    return exchange.isLate() ? tr("%1, late").arg(latency) : latency;
}

void TimelineScene::paint(QPainter& painter) const
{
    if (m_snapshot.catalog.size() > m_snapshot.query.begin)
        paintAxis(painter);
    painter.setFont(textFont(textSize::badge));
    paintLegend(painter);
    const int edge = m_axis.left + m_axis.width + metric::panePadding;
    painter.setClipRect(QRect(QPoint(m_axis.left - barPadding, 0), QPoint(edge, height)));
    for (const Lane lane : {Turns, Prefetches, Actions}) {
        const QList<Bar>& bars = m_lanes[lane];
        for (qsizetype at = 0; at < bars.size(); ++at) {
            const int limit = at + 1 < bars.size() ? bars[at + 1].area.left() : edge;
            if (lane == Turns)
                paintTurn(painter, bars[at], limit);
            else
                paintExchange(painter, bars[at], limit);
        }
    }
    for (const Bar& mark : m_lanes[Marks]) {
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
            painter.fillRect(between, axisHeight, 1, height - axisHeight - 7, faint);
        if (time < m_axis.start)
            continue;
        painter.fillRect(x, axisHeight, 1, height - axisHeight - 7, color(Color::Divider));
        const QString label = traceindex::clockText(time, step < 1'000'000);
        if (x + painter.fontMetrics().horizontalAdvance(label) / 2 < m_axis.left + m_axis.width + metric::panePadding)
            painter.drawText(QRect(x - labelWidth / 2, 2, labelWidth, axisHeight - 2), Qt::AlignCenter, label);
    }
}

void TimelineScene::paintLegend(QPainter& painter)
{
    const auto write = [&painter, right = legendWidth() - 8](Lane lane, const QString& name, const QString& deadline) {
        const QRect area = laneArea(lane, metric::panePadding, right);
        painter.drawText(area, Qt::AlignVCenter, name);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, deadline);
    };
    painter.setPen(color(Color::Secondary));
    write(Turns, tr("Turns"), {});
    write(Prefetches, tr("Prefetch"), deadlineText(widget::prefetchDeadline));
    write(Actions, tr("Page action"), deadlineText(widget::bridgeDeadline));
}

void TimelineScene::paintTurn(QPainter& painter, const Bar& bar, int limit) const
{
    using State = lint::TurnSpan::State;
    const lint::TurnSpan& turn = m_analysis.turns[bar.index];
    const QRect area = bar.area & laneArea(Turns, m_axis.left - barHeight, m_axis.left + m_axis.width + barHeight);
    const bool broken = turn.state == State::Failed || turn.state == State::CutOff;
    // The raised fill alone would not show on a bar of a few pixels.
    const QColor border = turn.firstEntry == m_selected ? color(Color::Accent)
                          : broken                      ? color(Color::Error)
                          : area.width() < barHeight    ? color(Color::Border)
                                                        : QColor(Qt::transparent);
    paintBar(painter, area, color(broken ? Color::ErrorFill : Color::Raised), border);

    const QString name = tr("Turn %1").arg(bar.index + 1);
    const QStringList texts = broken ? QStringList{describe(Turns, bar), name} : QStringList{name};
    const int left = qMax(area.left(), m_axis.left - barPadding);
    const int written = writeWithin(painter, area, left, qMin(area.right(), limit), texts, Color::Text);
    if (written == left)
        writeWithin(painter, area, area.right(), limit, texts, Color::Secondary);
    if (bar.index >= m_snapshot.catalog.bursts.size())
        return;
    int x = written + (written == left ? 1 : barPadding);
    for (const traceindex::Burst& burst : m_snapshot.catalog.bursts[bar.index]) {
        const int last = std::min({m_axis.xOf(burst.end), area.right() - 1, limit});
        for (x = qMax(x, m_axis.xOf(burst.start)); x <= last; x += 3)
            painter.fillRect(x, area.top() + 4, 1, barHeight - 8, color(Color::Server));
    }
}

void TimelineScene::paintExchange(QPainter& painter, const Bar& bar, int limit) const
{
    const lint::Exchange& exchange = m_analysis.exchanges[bar.index];
    const bool selected = isSelected(exchange);
    const bool overdue = exchange.reply == none && !m_analysis.findingsOf(exchange.request).empty();
    const Color ink = exchange.isLate() ? Color::Warning
                      : selected        ? Color::Accent
                      : overdue         ? Color::Error
                                        : Color::Success;
    const int deadline = m_axis.xOf(exchange.start + exchange.deadline);
    const int left = qMax(bar.area.left(), m_axis.left - barHeight);
    const int edge = m_axis.left + m_axis.width + barHeight;
    // The next request's box takes over where it starts.
    const QRect box(
        QPoint(left, bar.area.top()),
        QPoint(qMax(left + thinnestBar - 1, std::min({bar.area.right(), edge, limit + 2})), bar.area.bottom()));
    const Color fill = selected ? Color::Selection : overdue ? Color::ErrorFill : Color::Base;
    paintBar(painter, box, color(fill), color(selected || overdue ? ink : Color::Border));

    int waited = left;
    if (exchange.reply != none) {
        waited = qBound(left + thinnestBar, m_axis.xOf(exchange.start + exchange.latency), edge);
        paintBar(painter, QRect(left, box.top(), waited - left, barHeight), color(ink),
                 color(selected ? Color::Accent : ink));
    }
    if (deadline <= limit) {
        const Color tick = exchange.isLate() ? Color::Text : selected || overdue ? ink : Color::Secondary;
        painter.fillRect(deadline - 1, box.top() - 2, 2, barHeight + 4, color(tick));
    }
    if (limit - left < barHeight)
        return;

    const QString id = painter.fontMetrics().elidedText(traceindex::oneLine(exchange.reqId), Qt::ElideRight, 64);
    if (exchange.isLate()) {
        writeWithin(painter, box, qMax(left, m_axis.left - barPadding), qMin(deadline, limit), {id}, Color::Base);
        writeWithin(painter, box, waited, limit, {outcome(exchange)}, Color::Warning);
        return;
    }
    QStringList texts{id + " · " + outcome(exchange), id};
    if (!exchange.prefetch)
        texts.prepend(QStringList{id, lint::typeName(exchange.type), outcome(exchange)}.join(" · "));
    const int written = writeWithin(painter, box, qMax(waited, m_axis.left - barPadding), qMin(box.right() + 4, limit),
                                    texts, overdue ? Color::Error : Color::Text);
    if (!exchange.prefetch && deadline <= qMin(limit, edge))
        writeWithin(painter, box, written, deadline, {tr("deadline")}, Color::Secondary, Qt::AlignRight);
}

} // namespace drawbridge::ui
