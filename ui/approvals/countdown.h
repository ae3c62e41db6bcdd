#pragma once

#include "lib/base/core/clock.h"

#include <QWidget>

namespace drawbridge::ui {

/// The time that a request has left, in large figures over a bar.
class Countdown : public QWidget
{
    Q_OBJECT

public:
    explicit Countdown(QWidget* parent = nullptr);

    /// `whole` is how long it had in all.
    void setTime(Millis whole, Millis left);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_caption;
    Millis m_whole{0};
    Millis m_left{0};
};

} // namespace drawbridge::ui
