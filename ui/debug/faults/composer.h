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
    /// Puts a frame into the editor. A connection of 0 keeps the present choice. For one that has closed, the
    /// simulator's stands in, and never another client's.
    void load(trace::ConnectionId connection, trace::Side from, const QByteArray& frame);

    /// Appends the step that suits the element to the page_do being written, or starts one.
    void addStep(const QString& target, const widget::Element& element);
    /// Follows the Page pane, where picking may also begin and end.
    void setPicking(bool picking);
    /// This run's recording, which has the manifests of the clients whose pages the console does not show.
    void setRecording(const QString& path, const widget::Dialect& dialect);

signals:
    void sendRequested(drawbridge::trace::ConnectionId connection, drawbridge::trace::Side from,
                       const QByteArray& frame);
    /// Asks the Page pane, which shows the simulator's page, to begin or end picking.
    void pickingRequested(bool picking);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QMenu* makeTemplates();
    void chooseConnection();
    /// The connection to send on, or 0 when that is the simulator's or there is none.
    trace::ConnectionId remoteTarget() const;
    /// Lets elements be picked from the page of the connection that is chosen.
    void routePicking();
    void showReadiness();
    void send();

    QList<tap::LiveConnection> m_connections;
    /// The connection that the user chose, or 0.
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
