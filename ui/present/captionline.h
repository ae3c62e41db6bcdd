#pragma once

#include "lib/runtime/demo/stage.h"
#include "ui/present/scale.h"

#include <QWidget>

namespace drawbridge::ui {

/// The stage's caption, centred after its badge. A long one gets smaller type and then a second line.
class CaptionLine : public QWidget
{
    Q_OBJECT
public:
    CaptionLine(const demo::Stage& stage, Scale scale, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void announce();

    const demo::Stage& m_stage;
    Scale m_scale;
};

} // namespace drawbridge::ui
