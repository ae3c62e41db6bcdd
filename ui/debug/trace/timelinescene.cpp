#include "ui/debug/trace/timelinescene.h"

#include "lib/trace/index/rowtext.h"
#include "lib/trace/index/summary.h"
#include "lib/trace/inspect/workwords.h"

namespace drawbridge::ui {

using traceindex::none;

int TimelineScene::heightFor(const lint::Analysis& analysis)
{
    constexpr int withThreeLanes = 100;
    return withThreeLanes + (analysis.work.isEmpty() ? 0 : lanePitch);
}

TimelineScene::TimelineScene(const traceindex::Snapshot& snapshot, const TimeAxis& axis, int selectedEntry)
    : m_snapshot(snapshot), m_analysis(snapshot.catalog.analysis), m_axis(axis), m_selected(selectedEntry),
      m_height(heightFor(m_analysis))
{
    for (int index = 0; index < m_analysis.turns.size(); ++index) {
        const lint::TurnSpan& turn = m_analysis.turns[index];
        add(Turns, index, turn.firstEntry, turn.start, turn.end, turn.firstEntry == m_selected);
    }
    for (int index = 0; index < m_analysis.work.size(); ++index) {
        const lint::AgentWork& work = m_analysis.work[index];
        const bool important = work.ending != lint::AgentWork::Ending::Sound || work.entry == m_selected;
        add(Agent, index, work.entry, work.start, work.start + work.duration, important);
    }
    for (int index = 0; index < m_analysis.exchanges.size(); ++index) {
        const lint::Exchange& exchange = m_analysis.exchanges[index];
        const qint64 end = exchange.start + qMax(exchange.deadline, exchange.latency);
        const bool important = exchange.isLate() || exchange.reply == none || isSelected(exchange);
        add(exchange.prefetch ? Prefetches : Actions, index, exchange.request, exchange.start, end, important);
    }
    for (int index = 0; index < m_analysis.findings.size(); ++index) {
        const lint::Finding& finding = m_analysis.findings[index];
        const bool showsOnRequestBar = finding.rule == lint::Rule::LateReply || finding.rule == lint::Rule::NoReply;
        const bool isError = traceindex::toneOf(finding) == traceindex::Tone::Error;
        if (!showsOnRequestBar)
            add(Findings, index, finding.entry, finding.time, finding.time, isError);
    }
}

int TimelineScene::lineOf(Lane lane) const
{
    const int agentLines = m_analysis.work.isEmpty() ? 0 : 1;
    switch (lane) {
    case Agent:
        return 1;
    case Prefetches:
        return agentLines + 1;
    case Actions:
        return agentLines + 2;
    default: // Findings are drawn over the turns.
        return 0;
    }
}

QRect TimelineScene::laneArea(Lane lane, int left, int right) const
{
    return {left, axisHeight + 4 + lineOf(lane) * lanePitch, qMax(thinnestBar, right - left), barHeight};
}

void TimelineScene::add(Lane lane, int index, qint64 entry, qint64 start, qint64 end, bool important)
{
    if (end < m_axis.start || start > m_axis.end() || !m_snapshot.isInRange(entry))
        return;
    const int x = m_axis.xOf(start);
    const QRect area =
        lane == Findings ? laneArea(lane, x - barHeight / 2, x + barHeight / 2) : laneArea(lane, x, m_axis.xOf(end));
    const Bar bar{index, int(entry), area, important};
    // A lane is divided into slots of a few pixels. Of the bars that start in one slot, only one is kept. But a quick
    // tool call and the long request after it both are.
    const int slotWidth = lane == Findings ? barHeight / 2 : thinnestBar;
    const auto slotOf = [&](const Bar& one) { return qMax(one.area.left(), m_axis.left - barHeight) / slotWidth; };
    QList<Bar>& bars = m_lanes[lane];
    if (bars.isEmpty() || slotOf(bars.last()) != slotOf(bar))
        bars.append(bar);
    else if (lane == Agent && bars.last().area.width() == thinnestBar && area.width() > 2 * thinnestBar)
        bars.append({index, int(entry), area.adjusted(thinnestBar, 0, 0, 0), important});
    else if (important || !bars.last().important)
        bars.last() = bar;
}

bool TimelineScene::isOverdue(const lint::Exchange& exchange) const
{
    return exchange.reply == none && !m_analysis.findingsOf(exchange.request).empty();
}

bool TimelineScene::isSelected(const lint::Exchange& exchange) const
{
    return m_selected != none && (exchange.request == m_selected || exchange.reply == m_selected);
}

std::optional<TimelineScene::Target> TimelineScene::targetAt(const QPoint& position) const
{
    if (position.x() < m_axis.left - barPadding)
        return std::nullopt;
    // What is painted last lies on top, so it is tried first.
    for (const Lane lane : {Findings, Turns, Agent, Prefetches, Actions}) {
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
    if (lane == Findings)
        return m_analysis.findings[bar.index].message;
    if (lane == Turns)
        return inspect::turnText(m_analysis, bar.index);
    if (lane == Agent) {
        const lint::AgentWork& work = m_analysis.work[bar.index];
        return traceindex::oneLine(work.name) + " · " + lint::durationText(work.duration);
    }
    const lint::Exchange& exchange = m_analysis.exchanges[bar.index];
    return tr("%1 · %2 · %3 · deadline %4")
        .arg(traceindex::oneLine(exchange.reqId), typeName(exchange.type), outcome(exchange),
             lint::durationText(exchange.deadline));
}

QString TimelineScene::outcome(const lint::Exchange& exchange)
{
    if (exchange.reply == none)
        return tr("no reply");
    const QString latency = lint::durationText(exchange.latency);
    return exchange.isLate() ? tr("%1, late").arg(latency) : latency;
}

} // namespace drawbridge::ui
