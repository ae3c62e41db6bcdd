#pragma once

#include "lib/trace/tap/tap.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QPushButton;

namespace drawbridge::widget {
struct Element;
}

namespace drawbridge::ui {

class FrameEditor;
class Label;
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
    void setPicking(bool picking);

signals:
    void sendRequested(drawbridge::trace::ConnectionId connection, drawbridge::trace::Side from,
                       const QByteArray& frame);
    void pickingRequested(bool picking);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QMenu* makeTemplates();
    void chooseConnection();
    void showReadiness();
    void send();

    QList<tap::LiveConnection> m_connections;
    trace::ConnectionId m_wanted = 0;
    int m_batches = 0;
    QComboBox* m_connection;
    QComboBox* m_direction;
    ToolButton* m_pick;
    FrameEditor* m_editor;
    Label* m_note;
    QPushButton* m_send;
};

} // namespace drawbridge::ui
