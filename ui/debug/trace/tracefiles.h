#pragma once

#include "lib/base/core/backgroundjob.h"
#include "lib/trace/index/extract.h"

#include <QWidget>

class QProgressBar;

namespace drawbridge::traceindex {
class TraceIndex;
}

namespace drawbridge::ui {

class Banner;
struct TraceActions;

/// Chooses the recording that the trace shows, and imports, exports and copies frames.
/// What the user sees of it is the banners and the progress bar above the table.
class TraceFiles : public QWidget
{
    Q_OBJECT
public:
    using Rows = QList<traceindex::RowRange>;

    TraceFiles(traceindex::TraceIndex& index, const TraceActions& actions, QWidget* parent = nullptr);

    void setDataFolder(const QString& folder, trace::Secrets secrets);
    void setLiveRecording(const QString& path);
    bool isShowingLive() const;

    /// Does nothing if it is on show. `notice` says what it is, unless it is this run's.
    void showRecording(const QString& path, const QString& notice);
    void importFile(const QString& file);
    /// Asks for a file to write. Without rows it exports the whole recording.
    void exportRows(const std::optional<Rows>& rows);
    void copyRows(const Rows& rows, traceindex::Clip clip);

signals:
    void fileOpened(const QString& file);

private:
    void chooseFile();
    void showRecordings();
    void showLive();
    void showOther(const QString& path, bool growing, const QString& notice);
    void exportTo(const traceindex::SnapshotPtr& snapshot, const std::optional<Rows>& rows, const QString& file);
    void startTransfer(const QString& activity, BackgroundJob::Work work, std::function<void()> succeeded);
    void showFailure(const QString& message);
    void updateActions();

    traceindex::TraceIndex& m_index;
    const TraceActions& m_actions;
    QString m_dataFolder;
    trace::Secrets m_secrets = trace::Secrets::Mask;
    QString m_livePath;
    Banner* m_sourceBanner;
    Banner* m_outcomeBanner;
    QProgressBar* m_progress;
    /// An import or an export. Only one runs at a time.
    BackgroundJob m_transfer;
    BackgroundJob m_copy;
};

} // namespace drawbridge::ui
