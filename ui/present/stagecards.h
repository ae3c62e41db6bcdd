#pragma once

// The cards that Present lays over the page.

#include "lib/base/core/clock.h"
#include "lib/runtime/demo/stage.h"
#include "ui/kit/surface.h"
#include "ui/present/scale.h"

#include <QHash>

class QScrollArea;

namespace drawbridge::ui {

class ArgumentPane;
class GuardedButton;
class IconLabel;
class Label;

/// What an operator sees of a call, in type for an audience.
class ReviewCard : public Surface
{
    Q_OBJECT
public:
    static constexpr qsizetype maxRows = 6;

    /// `guardClock` runs in real time.
    ReviewCard(Clock& guardClock, Scale scale, QWidget* parent);

    void display(const demo::Review& review);
    bool isEditing() const { return m_isEditing; }
    /// The value or the button that the operator's pointer is after, or null.
    QWidget* partFor(const demo::Pointer& pointer) const;

signals:
    void decided(const drawbridge::Decision& decision);
    /// It needs another height.
    void reshaped();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    GuardedButton* addButton(Clock& guardClock, const QString& text, QWidget& row);
    void setEditing(bool editing);
    void showParts();
    void showArguments();

    Scale m_scale;
    demo::Review m_review;
    bool m_isEditing = false;
    Label* m_title;
    QWidget* m_rows;
    QHash<QString, QWidget*> m_values;
    QScrollArea* m_formArea;
    ArgumentPane* m_form;
    QWidget* m_buttons;
    GuardedButton* m_approve;
    GuardedButton* m_edit;
    GuardedButton* m_reject;
    QWidget* m_formButtons;
    /// Holds the form's own approval, which its guard alone must not enable.
    QWidget* m_whenValid;
    QWidget* m_ending;
    IconLabel* m_endingIcon;
    Label* m_endingWords;
};

QWidget* makeFindingCard(const lint::Finding& finding, Scale scale, QWidget* parent);

} // namespace drawbridge::ui
