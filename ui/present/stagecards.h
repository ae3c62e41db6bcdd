#pragma once

// The cards that Present lays over the page.

#include "lib/base/core/clock.h"
#include "lib/protocol/approval.h"
#include "ui/kit/surface.h"
#include "ui/present/scale.h"

#include <QHash>

class QBoxLayout;

namespace drawbridge::lint {
struct Finding;
}
namespace drawbridge::demo {
struct Pointer;
struct Review;
} // namespace drawbridge::demo

namespace drawbridge::ui {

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
    /// The value or the button that the operator's pointer is after, or null.
    QWidget* partFor(const demo::Pointer& pointer) const;

signals:
    void decided(const drawbridge::Decision& decision);

private:
    void showArguments(const demo::Review& review);

    Scale m_scale;
    QString m_key;
    Decision m_approval;
    Label* m_title;
    QBoxLayout* m_rows;
    QHash<QString, QWidget*> m_values;
    QWidget* m_buttons;
    GuardedButton* m_approve;
    GuardedButton* m_reject;
    QWidget* m_ending;
    IconLabel* m_endingIcon;
    Label* m_endingWords;
};

QWidget* makeFindingCard(const lint::Finding& finding, Scale scale, QWidget* parent);

} // namespace drawbridge::ui
