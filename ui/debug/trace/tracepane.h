#pragma once

#include "lib/trace/entries/entry.h"

#include <QPointer>
#include <QWidget>
#include <memory>

namespace drawbridge::traceindex {
class TraceIndex;
}
namespace drawbridge::widget {
struct Dialect;
}

namespace drawbridge::ui {

class Inspector;
class Timeline;
class TraceFiles;
class TraceNotices;
class TraceTable;
struct TraceActions;

/// The trace: filter bar, timeline, table and inspector, on this run's recording or on an earlier or imported one.
class TracePane : public QWidget
{
    Q_OBJECT
public:
    explicit TracePane(QWidget* parent = nullptr);
    ~TracePane() override;

    /// Where earlier recordings are listed from and files are imported to, and whether an import masks credentials.
    void setDataFolder(const QString& folder, trace::Secrets secrets);
    /// Shows this run's recording.
    void setLiveRecording(const QString& path);
    /// Call it whenever this run's recording has grown.
    void refreshLive();
    void setDialect(const widget::Dialect& dialect);

    /// Imports a HAR file, a JSONL file or a recording in the background, and shows it. A failure is shown in the pane.
    void openFile(const QString& file);
    /// Shows a recording under that notice, and selects its frame of that number once it has been read.
    void showFrame(const QString& recording, const QString& notice, qint64 frame);

    /// The path of the recording that is on show.
    QString shownRecording() const;

    /// For the window's menus, with separators. The pane owns them.
    QList<QAction*> fileActions() const;
    QList<QAction*> viewActions() const;
    /// For the window's status bar, which takes it over. It wants the bar's whole width.
    QWidget* statusWidget() const;

signals:
    /// A file was imported and is on show.
    void fileOpened(const QString& file);
    /// As Inspector::targetSelected.
    void targetSelected(const QString& target, const QString& id);
    /// The user wants this frame in the composer. `connection` is 0 unless the frame is of this run.
    void resendRequested(drawbridge::trace::ConnectionId connection, drawbridge::trace::Side from,
                         const QByteArray& frame);
    /// The user wants a breakpoint on the frames that pass `filter`.
    void breakpointRequested(const QString& filter);

private:
    void connectViewActions();
    void updateViewActions();
    void connectSelection();
    void inspectSelection();
    void reveal(int entry);
    void revealWantedFrame();
    void stepToFinding(bool forward);

    std::unique_ptr<traceindex::TraceIndex> m_index;
    std::unique_ptr<TraceActions> m_actions;
    TraceFiles* m_files;
    TraceNotices* m_notices;
    Timeline* m_timeline;
    TraceTable* m_table;
    Inspector* m_inspector;
    QPointer<QWidget> m_status;
    /// How much was known about the selected entry when it was last inspected.
    qint64 m_inspectedRevision = 0;
    /// What showFrame() waits for. The path is empty when it waits for nothing.
    QString m_wantedRecording;
    qint64 m_wantedFrame = 0;
};

} // namespace drawbridge::ui
