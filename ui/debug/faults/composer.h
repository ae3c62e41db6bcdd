#pragma once

#include "lib/trace/tap/tap.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QPushButton;

namespace drawbridge::widget {
struct Dialect;
struct Element;
} // namespace drawbridge::widget

namespace drawbridge::ui {

class FrameEditor;
class Label;
class RemoteElements;
class ToolButton;

/// Writes a frame, to be sent either way on a live connection.
class Composer : public QWidget
{
    Q_OBJECT
public:
    explicit Composer(QWidget* parent = nullptr);

    /// Until the user chooses one, it sends on the simulator's latest connection, or else on the only one.
    void setConnections(const QList<tap::LiveConnection>& connections);
    /// The simulator's stands in for a connection that has closed, and no other does.
    void load(trace::ConnectionId connection, trace::Side from, const QByteArray& frame);

    /// Appends the step that suits the element to the page_do being written, or starts one.
    void addStep(const QString& target, const widget::Element& element);
    /// Tells of the Page pane's picking.
    void setPicking(bool picking);
    /// This run's recording, which has the manifests of the clients whose pages the console does not show.
    void setRecording(const QString& path, const widget::Dialect& dialect);

signals:
    void sendRequested(drawbridge::trace::ConnectionId connection, drawbridge::trace::Side from,
                       const QByteArray& frame);
    /// From the Page pane, which shows the simulator's page.
    void pickingRequested(bool picking);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QMenu* makeTemplates();
    void chooseConnection();
    /// The connection to send on, unless it is the simulator's. Else 0.
    trace::ConnectionId remoteTarget() const;
    void routePicking();
    void showReadiness();
    void send();

    QList<tap::LiveConnection> m_connections;
    trace::ConnectionId m_wanted = 0;
    int m_batches = 0;
    /// Where elements are being picked: in the Page pane, or from the list of this connection's.
    bool m_picksInPane = false;
    trace::ConnectionId m_picksFrom = 0;
    QComboBox* m_connection;
    QComboBox* m_direction;
    ToolButton* m_pick;
    FrameEditor* m_editor;
    RemoteElements* m_remote;
    Label* m_note;
    QPushButton* m_send;
};

} // namespace drawbridge::ui
