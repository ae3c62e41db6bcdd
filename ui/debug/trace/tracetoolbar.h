#pragma once

#include <QWidget>

namespace drawbridge::traceindex {
class TraceIndex;
}

namespace drawbridge::ui {

class PaneHeader;
struct TraceActions;

/// The trace's header: the filter and the buttons. It takes a second line where one is too narrow.
class TraceToolBar : public QWidget
{
    Q_OBJECT
public:
    TraceToolBar(traceindex::TraceIndex& index, const TraceActions& actions, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeFilter(traceindex::TraceIndex& index, const TraceActions& actions);
    QWidget* makeChoices(traceindex::TraceIndex& index, const TraceActions& actions);

    PaneHeader* m_firstLine;
    PaneHeader* m_secondLine;
    QWidget* m_choices;
    /// Where the choices stand in the first line's layout, when they fit there.
    int m_choicesPlace = 0;
    int m_widthWithoutChoices = 0;
    /// The filter that the bar and the index last agreed on. It tells a change made elsewhere from the bar's own.
    QString m_expression;
};

} // namespace drawbridge::ui
