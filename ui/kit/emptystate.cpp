#include "ui/kit/emptystate.h"

#include "ui/kit/label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace drawbridge::ui {

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& advice, QWidget* parent)
    : QWidget(parent), m_icon(new IconLabel(iconName, Color::Border, 28)),
      m_title(new Label(title, Color::Text, textFont(textSize::reading, QFont::DemiBold))),
      m_advice(new Label(advice, Color::Secondary)), m_buttons(new QHBoxLayout)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 12, 24, 12);
    column->setSpacing(8);
    column->addStretch();
    column->addWidget(m_icon, 0, Qt::AlignHCenter);
    for (Label* label : {m_title, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    m_buttons->setAlignment(Qt::AlignHCenter);
    column->addLayout(m_buttons);
    column->addStretch();
}

void EmptyState::setMessage(const QString& iconName, const QString& title, const QString& advice)
{
    m_icon->setIcon(iconName, Color::Border);
    m_title->setText(title);
    m_advice->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    m_buttons->addWidget(button);
    return button;
}

} // namespace drawbridge::ui
