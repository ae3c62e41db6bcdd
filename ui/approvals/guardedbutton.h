#pragma once

#include "lib/base/core/clock.h"

#include <QPushButton>

namespace drawbridge::ui {

/// A button that input meant for something else cannot press. It is never the default, a click does not give it
/// the focus, and it ignores the second half of a double click.
class GuardedButton : public QPushButton
{
    Q_OBJECT

public:
    /// `clock` must run in real time, and outlive the button.
    GuardedButton(Clock& clock, const QString& text, QWidget* parent = nullptr);

    /// Longer than the system's double-click interval.
    static Millis guardTime();

    /// Drops the focus and disables the button for guardTime(). Call it whenever what the button would decide
    /// appears, changes or moves. To disable the button for longer, disable its parent.
    void arm();

protected:
    void initStyleOption(QStyleOptionButton* option) const override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    Timer m_guard;
};

} // namespace drawbridge::ui
