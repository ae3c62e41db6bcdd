#pragma once

#include "lib/client/operators/operatorclient.h"
#include "lib/runtime/host/station.h"

#include <QPointer>
#include <QUrl>

class QMenu;

namespace drawbridge::ui {

class Banner;
class ConformanceDialog;
class ConnectDialog;
class DebugScreen;
class DiffDialog;
class MainWindow;
class PresentScreen;
class ServerStatus;
class ToolButton;
class TryToolDialog;

/// One open workspace in the window: its running station, and the modes, menus and notices that work on it.
/// It takes them all out of the window again when it is destroyed.
class Workbench : public QObject
{
    Q_OBJECT

public:
    /// The window must outlive the workbench.
    Workbench(MainWindow& window, std::unique_ptr<host::Station> station, trace::Secrets secrets);
    ~Workbench() override;

    /// Without a port, on the workspace's. A failure is shown in the window, with a way out.
    void listen(std::optional<quint16> port);
    void openTrace(const QString& file);
    void openPage(const QString& file);
    /// Stops the proxy and the station, which commits everything, without waiting for the window to be taken apart.
    /// Nothing of the window may run afterwards: only the end of the process can follow.
    void abandon();

    host::Station& station() const { return *m_station; }
    DebugScreen& debugScreen() const { return *m_debug; }
    /// Empty while the server is not listening.
    const QUrl& address() const { return m_address; }

signals:
    void listening(const QUrl& address);
    void listenFailed(const QString& message);

private:
    /// Notes a part that the window holds, so that it is deleted with the workbench.
    template <class Part>
    Part* own(Part* part);
    QMenu* addMenu(const QString& title);
    /// Switches to the Debug mode, and opens the pane if it was shut.
    void showPane(QWidget& pane);
    void addDebugAction(QMenu* menu, const QString& title, const QKeySequence& keys, std::function<void()> action);
    void addApprovalsMode();
    void addPresentMode();
    void addTraceMenu();
    void addSimulatorMenu();
    void addToolsMenu();
    void addLayoutMenu();

    void followWorkspace();
    QString userToken(const QString& user) const;
    void announceServer();
    void informDialogs();
    void signInOperator();
    void offerOrigin(const QString& origin);
    void showProxyAddress(const QUrl& address);
    QString widgetKey() const;
    ConnectDialog& connectDialog();
    TryToolDialog& tryToolDialog();
    ConformanceDialog& conformanceDialog();
    DiffDialog& diffDialog();
    void showFrame(const QString& recording, const QString& notice, qint64 frame);

    MainWindow& m_window;
    std::unique_ptr<host::Station> m_station;
    Clock m_clock;
    operators::OperatorClient m_operator;
    /// What the window holds for this workbench, oldest first.
    QList<QPointer<QObject>> m_parts;
    std::optional<quint16> m_port;
    workspace::Listen m_listen;
    QUrl m_address;
    QString m_offeredOrigin;

    DebugScreen* m_debug;
    ToolButton* m_debugMode;
    ToolButton* m_approvalsMode = nullptr;
    ServerStatus* m_serverStatus;
    PresentScreen* m_present;
    QPointer<ServerStatus> m_proxyStatus;
    Banner* m_portNotice;
    Banner* m_originNotice;
    ConnectDialog* m_connect = nullptr;
    TryToolDialog* m_tryTool = nullptr;
    ConformanceDialog* m_conformance = nullptr;
    DiffDialog* m_diff = nullptr;
};

} // namespace drawbridge::ui
