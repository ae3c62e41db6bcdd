#pragma once

#include "lib/trace/tap/tap.h"

#include <QStackedWidget>

class QComboBox;
class QPushButton;

namespace drawbridge::ui {

class FrameEditor;
class Label;

/// The frames that wait at breakpoints, one on show to edit, forward or drop.
class HeldView : public QStackedWidget
{
    Q_OBJECT
public:
    explicit HeldView(QWidget* parent = nullptr);

    /// The frame on show stays, with its edits, for as long as it is held.
    void setHeld(const QList<tap::HeldFrame>& held);

signals:
    void forwardRequested(qint64 id, const std::optional<QByteArray>& edited);
    void dropRequested(qint64 id);

private:
    void showChosen();

    QList<tap::HeldFrame> m_held;
    qint64 m_shownId = 0;
    QComboBox* m_choice;
    FrameEditor* m_editor;
    Label* m_deadlines;
    Label* m_behind;
    QPushButton* m_forward;
};

} // namespace drawbridge::ui
