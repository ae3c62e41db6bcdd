#pragma once

#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace drawbridge::ui {

class IconLabel;
class Label;

/// Fills a pane that has nothing to show: what happened, and what to do.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    EmptyState(const QString& iconName, const QString& title, const QString& advice, QWidget* parent = nullptr);

    void setMessage(const QString& iconName, const QString& title, const QString& advice);
    QPushButton* addButton(const QString& text);

private:
    IconLabel* m_icon;
    Label* m_title;
    Label* m_advice;
    QHBoxLayout* m_buttons;
};

} // namespace drawbridge::ui
