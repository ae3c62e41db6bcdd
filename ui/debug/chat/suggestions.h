#pragma once

#include "lib/model/workspace/suggestion.h"

#include <QWidget>

class QMenu;

namespace drawbridge::ui {

class Label;

/// A workspace's suggested messages: a few as chips in this widget, and all of them in a menu.
class Suggestions : public QWidget
{
    Q_OBJECT
public:
    explicit Suggestions(QWidget* parent = nullptr);

    void setSuggestions(const QList<workspace::Suggestion>& suggestions);
    QMenu* menu() const { return m_menu; }

signals:
    void chosen(const drawbridge::workspace::Suggestion& suggestion);

private:
    Label* m_hint;
    QWidget* m_chips;
    QMenu* m_menu;
};

} // namespace drawbridge::ui
