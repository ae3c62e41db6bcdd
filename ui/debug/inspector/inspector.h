#pragma once

#include "lib/base/core/backgroundjob.h"
#include "lib/trace/index/extract.h"
#include "lib/trace/index/recordingsource.h"
#include "ui/kit/banner.h"

#include <QWidget>
#include <array>
#include <memory>

class QStackedWidget;
class QTabBar;

namespace drawbridge::inspect {
struct Inspection;
}

namespace drawbridge::ui {

class Badge;
class EmptyState;
class FindingsPanel;
class JsonView;
class Label;
class PagePanel;
class PicturesPanel;
class SidePanel;
class StepList;
class ToolButton;
class WorkPanel;

/// Shows one entry of a trace: its JSON, its fields explained, its steps, the page around it, and its findings.
/// For a span, it shows the agent's work.
class Inspector : public QWidget
{
    Q_OBJECT
public:
    explicit Inspector(QWidget* parent = nullptr);

    /// Takes what inspect::inspect() made, or nullptr when nothing is selected. Given the same entry again, as when
    /// its reply or a finding has come, it keeps the user's place.
    void setInspection(std::shared_ptr<const inspect::Inspection> inspection);
    /// The recording on show, from which "Save as scenario" reads the conversation.
    void setRecording(const traceindex::RecordingSource& source);

signals:
    /// The user followed a link to another entry.
    void entryRequested(qint64 entry);
    /// A step was selected. `id` is the element that `target` led to, where the trace tells. Both are empty once no
    /// step is selected.
    void targetSelected(const QString& target, const QString& id);

private:
    /// In the order of the tab bar and of the stacked pages.
    enum Tab { JsonTab, StepsTab, PageTab, FindingsTab, PicturesTab, WorkTab, TabCount };

    QWidget* makeHeader();
    QWidget* makeJsonPage();
    void makeSaveMenu();
    void refresh();
    void refreshHeader();
    /// A span has other tabs than a frame.
    void offerTabs();
    void showTab();
    /// Puts into the empty state why the tab has nothing to show. False when it has something.
    bool explainEmptyTab(Tab tab);
    void fill(Tab tab, const inspect::Inspection& shown);
    void markStep();
    void selectStep(int index);
    void save(const QString& title, const QString& suggestedName, const traceindex::FileMaker& make);
    QString titleText() const;
    QString routeText() const;
    void showSaveOutcome(Banner::Tone tone, const QString& message);

    std::shared_ptr<const inspect::Inspection> m_inspection;
    traceindex::RecordingSource m_recording;
    /// Indexed by Tab. Filling is slow for a large frame, so it waits until the tab is shown.
    std::array<bool, TabCount> m_needsFilling{};
    /// The selected step, or -1.
    int m_step = -1;
    /// The tab to return to when a frame is selected after a span.
    Tab m_frameTab = JsonTab;
    /// Whether targetSelected() last named a target, which must then be taken back.
    bool m_targetShown = false;

    QTabBar* m_tabs;
    Badge* m_stepCount;
    Badge* m_findingCount;
    Label* m_title;
    Label* m_route;
    ToolButton* m_copy;
    ToolButton* m_save;
    QAction* m_saveScenario = nullptr;
    QAction* m_savePage = nullptr;
    Banner* m_saveOutcome;
    QStackedWidget* m_pages;
    JsonView* m_json;
    Banner* m_shortened;
    SidePanel* m_side;
    StepList* m_steps;
    PagePanel* m_page;
    FindingsPanel* m_findings;
    PicturesPanel* m_pictures;
    WorkPanel* m_work;
    EmptyState* m_empty;
    BackgroundJob m_saving;
};

} // namespace drawbridge::ui
