#pragma once

#include "lib/runtime/host/tracing.h"
#include "ui/kit/banner.h"
#include "ui/shell/mainwindow.h"

#include <QTemporaryDir>
#include <QTimer>

class QUrl;

namespace drawbridge::host {
struct DataFolderQuestion;
}

namespace drawbridge::ui {

class RecentFiles;
class Workbench;

/// The console's window. It shows one workspace at a time, and opens, creates and remembers them.
class Console : public MainWindow
{
    Q_OBJECT

public:
    struct Options {
        /// In place of the port of each workspace.
        std::optional<quint16> port;
        host::TracingOptions tracing;
    };

    explicit Console(Options options, QWidget* parent = nullptr);
    ~Console() override;

    /// An empty path is the demo, and an empty folder is the workspace's own. A failure is also shown in the window,
    /// where the workspace that was open stays open.
    Result<void> openWorkspace(const QString& path, const QString& dataFolder = {});
    /// Null until a workspace has opened.
    Workbench* workbench() const { return m_workbench.get(); }
    /// Shows the window and runs the event loop. If the display goes away, the process ends with everything written.
    int run();
    /// The data folder of the open workspace, or nothing if that is a temporary one.
    QString lastingDataFolder() const;

signals:
    void opened(drawbridge::ui::Workbench& workbench);
    void listening(const QUrl& address);
    void listenFailed(const QString& message);

private:
    void fillWorkspaceMenu(QMenu& menu);
    void tryToOpen(const QString& path, const QString& dataFolder = {});
    void openDropped(const QString& path);
    void showFailure(const QString& path, const Error& error);
    void askForDataFolder(const QString& path, const host::DataFolderQuestion& question);
    void showWorkspace(const workspace::Workspace& workspace);
    void showReload();
    void switchTo(const QString& path);
    void chooseWorkspace();
    void createWorkspace();
    void openInTemporaryFolder(const QString& path);
    void openOutside(const QString& path);
    void tell(Banner::Tone tone, const QString& text);

    Options m_options;
    ToolButton* m_workspaceButton;
    Banner* m_notice;
    QTimer m_reloadShown;
    RecentFiles* m_recent = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_showData = nullptr;
    std::optional<QTemporaryDir> m_temporaryData;
    std::unique_ptr<Workbench> m_workbench;
};

} // namespace drawbridge::ui
