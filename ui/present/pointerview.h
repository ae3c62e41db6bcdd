#pragma once

#include "lib/base/core/clock.h"
#include "ui/present/scale.h"

#include <QWidget>

namespace drawbridge::ui {

/// A named pointer that glides over its parent. It moves by `clock`, so it stops and hurries with the demo.
class PointerView : public QWidget
{
    Q_OBJECT
public:
    /// Where the thing to point at is now, in the parent's coordinates; empty while it is out of sight.
    using Locator = std::function<QRect()>;

    PointerView(const Clock& clock, Scale scale, QWidget* parent);

    void glideTo(const QString& name, const QColor& fill, Locator locator);
    /// Goes on after a pause, or after its target has moved.
    void follow();
    /// Moves at once to where it should be by its clock.
    void advance();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Clock& m_clock;
    Scale m_scale;
    QString m_name;
    QColor m_fill;
    Locator m_locator;
    std::optional<QPointF> m_from;
    Millis m_leftAt{0};
    Millis m_drawnAt{0};
    QTimer m_frames;
};

} // namespace drawbridge::ui
