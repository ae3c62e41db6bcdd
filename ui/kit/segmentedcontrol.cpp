#include "ui/kit/segmentedcontrol.h"

#include "ui/kit/toolbutton.h"

#include <QButtonGroup>
#include <QHBoxLayout>

namespace drawbridge::ui {

SegmentedControl::SegmentedControl(QWidget* parent)
    : Surface(Color::Base, Color::Divider, metric::cardRadius, parent), m_group(new QButtonGroup(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(2);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

ToolButton* SegmentedControl::addSegment(const QString& iconName, const QString& text)
{
    auto* button = new ToolButton(iconName, text);
    button->setFont(textFont(font().pixelSize(), QFont::Medium));
    button->setCheckable(true);
    m_group->addButton(button);
    layout()->addWidget(button);
    return button;
}

} // namespace drawbridge::ui
