#pragma once

#include "lib/trace/index/snapshot.h"
#include "ui/debug/trace/timeaxis.h"

#include <QCoreApplication>
#include <QRect>

class QPainter;

namespace drawbridge::ui {

/// What the timeline shows of a snapshot across one stretch of time: no more bars than a lane has room for.
class TimelineScene
{
    Q_DECLARE_TR_FUNCTIONS(drawbridge::ui::TimelineScene)
public:
    static constexpr int thinnestBar = 3;
    static constexpr int barPadding = 6;

    /// The agent has a lane only in a trace that holds some of its work.
    static int heightFor(const lint::Analysis& analysis);
    /// The width of the lanes' names, which stand left of the axis.
    static int legendWidth();

    /// `snapshot` must outlive the scene.
    TimelineScene(const traceindex::Snapshot& snapshot, const TimeAxis& axis, int selectedEntry);

    void paint(QPainter& painter) const;

    struct Target {
        int entry = 0;
        QString description;
    };
    std::optional<Target> targetAt(const QPoint& position) const;
    /// The entries that the bars and marks stand for, in order.
    QList<int> entries() const;

private:
    static constexpr int axisHeight = 22;
    static constexpr int lanePitch = 23;
    static constexpr int barHeight = 16;

    enum Lane { Turns, Findings, Agent, Prefetches, Actions, LaneCount };
    struct Bar {
        /// An index into the analysis's turns, findings, work or exchanges, whichever the lane shows.
        int index = 0;
        int entry = 0;
        QRect area;
        /// Where bars crowd, an important one is kept before the others.
        bool important = false;
    };

    int lineOf(Lane lane) const;
    QRect laneArea(Lane lane, int left, int right) const;
    void add(Lane lane, int index, qint64 entry, qint64 start, qint64 end, bool important);
    QString describe(Lane lane, const Bar& bar) const;
    static QString outcome(const lint::Exchange& exchange);

    void paintAxis(QPainter& painter) const;
    void paintLegend(QPainter& painter) const;
    void paintTurn(QPainter& painter, const Bar& bar, int nextBarLeft) const;
    void paintWork(QPainter& painter, const Bar& bar, int nextBarLeft) const;
    void paintExchange(QPainter& painter, const Bar& bar, int nextBarLeft) const;
    void labelExchange(QPainter& painter, const lint::Exchange& exchange, const QRect& box, int replyX,
                       int nextBarLeft) const;
    /// Whether the request has no reply, and lint has given up waiting for one.
    bool isOverdue(const lint::Exchange& exchange) const;
    bool isSelected(const lint::Exchange& exchange) const;

    const traceindex::Snapshot& m_snapshot;
    const lint::Analysis& m_analysis;
    TimeAxis m_axis;
    int m_selected;
    int m_height;
    std::array<QList<Bar>, LaneCount> m_lanes;
};

} // namespace drawbridge::ui
