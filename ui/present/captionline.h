#pragma once

#include "lib/runtime/demo/stage.h"
#include "ui/present/scale.h"

#include <QWidget>

class QPushButton;

namespace drawbridge::ui {

QString withoutEmphasis(QString caption);

/// The stage's caption, centred after the counter. A long one gets smaller type and then a second line. Off the script,
/// it offers the way back.
class CaptionLine : public QWidget
{
    Q_OBJECT
public:
    /// `backdrop` is the colour behind the line, when that is not the theme's.
    CaptionLine(const demo::Stage& stage, Scale scale, const QColor& backdrop, QWidget* parent = nullptr);

signals:
    void returnRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void announce();
    QColor ink() const;

    const demo::Stage& m_stage;
    Scale m_scale;
    QColor m_backdrop;
    QPushButton* m_return;
};

} // namespace drawbridge::ui
