#pragma once

#include "lib/trace/tap/faults.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace drawbridge::ui {

class Form;
class FrameEditor;
class Label;

/// The form for one fault.
class RuleEditor : public QWidget
{
    Q_OBJECT
public:
    explicit RuleEditor(QWidget* parent = nullptr);

    void edit(const tap::Fault& fault);

    /// "Drop", "Hold" and so on.
    static QString actionName(workspace::FaultAction action);

signals:
    /// The rule is valid. `id` is 0 for a new one.
    void accepted(const drawbridge::workspace::FaultRule& rule, int id);
    void cancelled();

private:
    workspace::FaultAction action() const;
    workspace::FaultRule rule() const;
    void showFieldsOfAction();
    void submit();

    int m_id = 0;
    Form* m_form;
    QLineEdit* m_name;
    QLineEdit* m_match;
    QSpinBox* m_nth;
    QComboBox* m_action;
    QSpinBox* m_delay;
    QWidget* m_framePane = new QWidget;
    FrameEditor* m_frame;
    QLineEdit* m_closeCode;
    Label* m_problem;
};

} // namespace drawbridge::ui
