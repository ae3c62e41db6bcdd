#pragma once

#include <QWidget>

class QPushButton;

namespace drawbridge::traceindex {
class TraceIndex;
}

namespace drawbridge::ui {

class Banner;
class EmptyState;
struct TraceActions;

/// Says why frames are missing from the table, and offers the way back: in banners, and over the table when it is
/// empty.
class TraceNotices : public QWidget
{
    Q_OBJECT
public:
    /// The empty state goes on `viewport`.
    TraceNotices(traceindex::TraceIndex& index, const TraceActions& actions, QWidget* viewport,
                 QWidget* parent = nullptr);

    /// Whether the selected frame is one that the query hides.
    void setSelectionHidden(bool hidden);

private:
    void takeQuery();
    void takeSnapshot();
    void showEmptyState();
    void showEverything();

    traceindex::TraceIndex& m_index;
    const TraceActions& m_actions;
    Banner* m_problem;
    Banner* m_paused;
    Banner* m_cleared;
    Banner* m_hidden;
    EmptyState* m_empty;
    QPushButton* m_showAll;
    QPushButton* m_open;
    /// Remembered so that the banner about cleared frames, once closed, comes back only with the next clearing.
    int m_firstShownEntry = 0;
};

} // namespace drawbridge::ui
