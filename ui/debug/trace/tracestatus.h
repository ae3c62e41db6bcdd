#pragma once

#include "lib/trace/index/snapshot.h"
#include "ui/kit/tokens.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QMenu;

namespace drawbridge::traceindex {
class TraceIndex;
}

namespace drawbridge::ui {

class IconLabel;
class Label;
class ToolButton;

/// The trace's part of the status bar: connections, whose frames are shown, counts, findings and masking.
class TraceStatus : public QWidget
{
    Q_OBJECT
public:
    explicit TraceStatus(traceindex::TraceIndex& index, QWidget* parent = nullptr);

private:
    /// A number and its unit.
    struct Figure {
        Label* number;
        Label* unit;
    };

    Figure addFigure();
    ToolButton* addFindingsButton(const QString& iconName, Color ink);
    void takeSnapshot();
    void showFindings(const traceindex::Snapshot& snapshot);
    void measureRate();
    void fillSources(QMenu* menu);
    static QString sourceName(const traceindex::SourceChoice& source);

    traceindex::TraceIndex& m_index;
    IconLabel* m_dot;
    Figure m_connections;
    ToolButton* m_source;
    Figure m_frames;
    Figure m_rate;
    Label* m_noFindings;
    ToolButton* m_errors;
    ToolButton* m_lateReplies;
    ToolButton* m_warnings;
    Label* m_reading;
    IconLabel* m_secretsIcon;
    Label* m_secrets;

    /// It runs only while frames come.
    QTimer m_rateTimer;
    QElapsedTimer m_sinceMeasured;
    QString m_measuredPath;
    int m_measuredFrames = 0;
};

} // namespace drawbridge::ui
