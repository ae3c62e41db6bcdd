#pragma once

#include "ui/kit/surface.h"

#include <QTimer>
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

    /// How long a notice stays that leaves by itself. One that offers something to do stays twice as long.
    static constexpr std::chrono::seconds readingTime{10};

    explicit Banner(QWidget* parent = nullptr);

    /// Replaces the message, and drops the buttons of the one before.
    void showMessage(Tone tone, const QString& text);
    /// Adds a button to the message that is shown.
    void addButton(const QString& text, std::function<void()> action);
    /// Adds a button that hides the message. Unless that is a warning or an error, it then also leaves by itself, once
    /// it has been on show for the reading time and is neither pointed at nor in use.
    void addCloseButton();
    QString text() const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void startReading();
    void leaveUnlessInUse();

    IconLabel* m_icon;
    Label* m_text;
    QHBoxLayout* m_buttons;
    Tone m_tone = Tone::Info;
    bool m_leavesByItself = false;
    QTimer m_reading{this};
};

} // namespace drawbridge::ui
