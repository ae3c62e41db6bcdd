#pragma once

#include "ui/kit/surface.h"

class QButtonGroup;

namespace drawbridge::ui {

class ToolButton;

/// Buttons side by side, of which one is checked.
class SegmentedControl : public Surface
{
    Q_OBJECT

public:
    explicit SegmentedControl(QWidget* parent = nullptr);

    /// Deleting the button removes its segment.
    ToolButton* addSegment(const QString& iconName, const QString& text);

private:
    QButtonGroup* m_group;
};

} // namespace drawbridge::ui
