#include "ui/debug/trace/timeline.h"

#include "lib/trace/index/traceindex.h"
#include "ui/kit/label.h"
#include "ui/kit/painting.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

namespace drawbridge::ui {
namespace {

// In microseconds.
constexpr qint64 shortestSpan = 2'000;
constexpr qint64 shortestUsualSpan = 10'000;
constexpr qint64 shortestRunningSpan = 2'000'000;
constexpr qint64 longestUsualSpan = 20'000'000;

constexpr double zoomStep = 1.5;

/// A turn that has ended gets a third of the width or more. One that runs needs room to grow.
qint64 spanToShow(const lint::TurnSpan& turn)
{
    const qint64 shortest = turn.state == lint::TurnSpan::State::Running ? shortestRunningSpan : shortestUsualSpan;
    return qBound(shortest, 3 * (turn.end - turn.start), longestUsualSpan);
}

} // namespace

Timeline::Timeline(traceindex::TraceIndex& index, QWidget* parent)
    : QWidget(parent), m_index(index), m_snapshot(index.snapshot())
{
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(tr("Scroll or press + and − to zoom, drag to move, double-click or press 0 to see it all. "
                                "Click a bar, or use the arrow keys, to select its frame."));
    setFixedHeight(TimelineScene::heightFor(m_snapshot->catalog.analysis));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&index, &traceindex::TraceIndex::updated, this, &Timeline::takeSnapshot);
}

void Timeline::setSelectedEntry(int entry, std::optional<qint64> time)
{
    m_selected = entry;
    update();
    const TimeAxis shown = axis();
    if (!time || (*time >= shown.start && *time <= shown.end()))
        return;
    const traceindex::Catalog& catalog = m_snapshot->catalog;
    const int turn = entry < catalog.size() ? catalog.stretchOf(entry).facts.turn : traceindex::none;
    const qint64 span = turn == traceindex::none ? shown.span : spanToShow(catalog.analysis.turns[turn]);
    showPeriod(*time - span / 3, span);
}

void Timeline::followTail()
{
    m_chosen.reset();
    update();
}

TimeAxis Timeline::axis() const
{
    const Period shown = m_chosen.value_or(m_latest);
    const int left = TimelineScene::legendWidth();
    return {shown.start, shown.span, left, qMax(1, width() - left - metric::panePadding)};
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<TimelineScene::Target> target = scene().targetAt(help->pos());
    QToolTip::showText(help->globalPos(), plainToolTip(target ? target->description : accessibleDescription()), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(Color::Base));
    painter.fillRect(0, height() - 1, width(), 1, color(Color::Divider));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, rect(), Qt::transparent, color(Color::Accent), 0);
    scene().paint(painter);
}

void Timeline::wheelEvent(QWheelEvent* event)
{
    constexpr double notch = 120;
    const QPoint turn = event->angleDelta();
    const TimeAxis shown = axis();
    const bool sideways = qAbs(turn.x()) > qAbs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier);
    if (sideways)
        showPeriod(shown.start - shown.durationOf((turn.x() + turn.y()) / 2), shown.span);
    else
        zoom(std::pow(zoomStep, turn.y() / notch), int(event->position().x()));
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_drag = Drag{event->pos().x(), axis().start};
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        setCursor(scene().targetAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const int distance = event->pos().x() - m_drag->x;
    if (qAbs(distance) >= QApplication::startDragDistance())
        m_drag->moved = true;
    if (m_drag->moved) {
        setCursor(Qt::ClosedHandCursor);
        showPeriod(m_drag->start - axis().durationOf(distance), axis().span);
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = m_drag && !m_drag->moved;
    m_drag.reset();
    unsetCursor();
    if (!isClick)
        return;
    if (const std::optional<TimelineScene::Target> target = scene().targetAt(event->pos()))
        emit entryChosen(target->entry);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent*)
{
    showPeriod(m_whole.start, m_whole.span);
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    const TimeAxis shown = axis();
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoom(zoomStep, shown.left + shown.width / 2);
    case Qt::Key_Minus:
        return zoom(1 / zoomStep, shown.left + shown.width / 2);
    case Qt::Key_0:
        return showPeriod(m_whole.start, m_whole.span);
    case Qt::Key_End:
        return followTail();
    case Qt::Key_Left:
    case Qt::Key_Right:
        return selectNeighbour(event->key() == Qt::Key_Right);
    default:
        QWidget::keyPressEvent(event);
    }
}

void Timeline::takeSnapshot()
{
    const traceindex::SnapshotPtr old = m_snapshot;
    m_snapshot = m_index.snapshot();
    if (old->path != m_snapshot->path || old->query.begin != m_snapshot->query.begin)
        m_chosen.reset();

    const traceindex::Catalog& catalog = m_snapshot->catalog;
    // Only turns, work, requests and findings count, so that heartbeats do not push the turns out of sight.
    std::optional<qint64> start;
    qint64 end = 0;
    const auto include = [&](qint64 from, qint64 to) {
        end = start ? qMax(end, to) : to;
        start = qMin(start.value_or(from), from);
    };
    const lint::TurnSpan* latestTurn = nullptr;
    for (const lint::TurnSpan& turn : catalog.analysis.turns) {
        if (!m_snapshot->isInRange(turn.firstEntry))
            continue;
        include(turn.start, turn.end);
        if (!latestTurn || turn.end >= latestTurn->end)
            latestTurn = &turn;
    }
    for (const lint::AgentWork& work : catalog.analysis.work) {
        if (m_snapshot->isInRange(work.entry))
            include(work.start, work.start + work.duration);
    }
    for (const lint::Exchange& exchange : catalog.analysis.exchanges) {
        // The deadline of a request that has its reply may lie far beyond a short turn.
        const qint64 duration = exchange.reply == traceindex::none ? exchange.deadline : exchange.latency;
        if (m_snapshot->isInRange(exchange.request))
            include(exchange.start, exchange.start + duration);
    }
    for (const lint::Finding& finding : catalog.analysis.findings) {
        if (m_snapshot->isInRange(finding.entry))
            include(finding.time, finding.time);
    }
    if (!start)
        include(catalog.firstTime, catalog.lastTime);
    const qint64 span = end - *start;
    const qint64 margin = span / 25;
    m_whole = {*start, span + margin};

    const bool isRunning = latestTurn && latestTurn->state == lint::TurnSpan::State::Running;
    const qint64 wanted = latestTurn ? spanToShow(*latestTurn) : longestUsualSpan;
    const qint64 shown = qBound(isRunning ? shortestRunningSpan : shortestUsualSpan, m_whole.span, wanted);
    const qint64 tail = isRunning || !latestTurn ? end : latestTurn->end;
    m_latest = {qMax(*start, tail + shown / 25 - shown), shown};
    setFixedHeight(TimelineScene::heightFor(catalog.analysis));
    update();
}

TimelineScene Timeline::scene() const
{
    return {*m_snapshot, axis(), m_selected};
}

void Timeline::showPeriod(qint64 start, qint64 span)
{
    span = qBound(shortestSpan, span, qMax(2 * m_whole.span, longestUsualSpan));
    // Some of the trace always stays in view.
    m_chosen = {qBound(m_whole.start - span / 2, start, m_whole.start + m_whole.span - span / 2), span};
    update();
}

void Timeline::zoom(double factor, int aroundX)
{
    const TimeAxis before = axis();
    const int offset = qMax(0, aroundX - before.left);
    // The first call settles the span within its limits. The second puts the time under `aroundX` back in its place.
    showPeriod(before.start, qint64(double(before.span) / factor));
    showPeriod(before.start + before.durationOf(offset) - axis().durationOf(offset), axis().span);
}

void Timeline::selectNeighbour(bool forward)
{
    const QList<int> entries = scene().entries();
    const auto next = std::ranges::upper_bound(entries, m_selected);
    const auto current = m_selected == traceindex::none ? entries.end() : std::ranges::lower_bound(entries, m_selected);
    if (forward && next != entries.end())
        emit entryChosen(*next);
    else if (!forward && current != entries.begin())
        emit entryChosen(*std::prev(current));
    else // No bar in view lies that way, so the view moves on by half its width.
        showPeriod(axis().start + (forward ? 1 : -1) * axis().span / 2, axis().span);
}

} // namespace drawbridge::ui
