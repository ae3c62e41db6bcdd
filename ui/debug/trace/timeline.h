#pragma once

#include "ui/debug/trace/timelinescene.h"

#include <QWidget>

namespace drawbridge::traceindex {
class TraceIndex;
}

namespace drawbridge::ui {

/// Draws the turns, and each bridge request against its deadline.
/// It shows the latest seconds until the user zooms or drags it.
class Timeline : public QWidget
{
    Q_OBJECT
public:
    explicit Timeline(traceindex::TraceIndex& index, QWidget* parent = nullptr);

    /// Highlights the entry's bar, and brings `time` into view. The entry is `none` when nothing is selected.
    void setSelectedEntry(int entry, std::optional<qint64> time);
    void followTail();
    TimeAxis axis() const;

signals:
    void entryChosen(int entry);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Period {
        qint64 start = 0;
        qint64 span = 0;
    };
    struct Drag {
        int x = 0;
        qint64 start = 0;
        bool moved = false;
    };

    void takeSnapshot();
    TimelineScene scene() const;
    void showPeriod(qint64 start, qint64 span);
    void zoom(double factor, int aroundX);
    void selectNeighbour(bool forward);

    traceindex::TraceIndex& m_index;
    traceindex::SnapshotPtr m_snapshot;
    /// All that there is to show.
    Period m_whole;
    /// Around the newest turn.
    Period m_latest{0, 1};
    /// What the user chose to look at. Without it, the timeline follows the newest frames.
    std::optional<Period> m_chosen;
    std::optional<Drag> m_drag;
    int m_selected = traceindex::none;
};

} // namespace drawbridge::ui
