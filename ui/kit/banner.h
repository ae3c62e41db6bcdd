#pragma once

#include "ui/kit/surface.h"

#include <functional>

namespace drawbridge::ui {

class IconLabel;
class Label;

/// A message across a pane that never takes the focus. It is hidden until it has something to say.
class Banner : public Surface
{
    Q_OBJECT

public:
    enum class Tone { Info, Success, Warning, Error };

    explicit Banner(QWidget* parent = nullptr);

    /// Replaces the message, and drops the buttons of the one before.
    void showMessage(Tone tone, const QString& text);
    /// Adds a button to the message that is shown.
    void addButton(const QString& text, std::function<void()> action);
    /// Adds a button that hides the message.
    void addCloseButton();
    QString text() const;

private:
    IconLabel* m_icon;
    Label* m_text;
    QHBoxLayout* m_buttons;
};

} // namespace drawbridge::ui
