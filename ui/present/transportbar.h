#pragma once

#include "ui/kit/surface.h"
#include "ui/present/scale.h"

class QBoxLayout;
class QComboBox;
class QMenu;
class QPushButton;

namespace drawbridge::demo {
class Player;
}

namespace drawbridge::ui {

class ToolButton;

/// The presenter's controls. A click leaves the focus where it is, so the keys keep their meaning.
class TransportBar : public Surface
{
    Q_OBJECT
public:
    /// What three of its buttons open.
    struct Menus {
        QMenu* open;
        QMenu* video;
        QMenu* view;
    };

    TransportBar(demo::Player& player, const Menus& menus, Scale scale, QWidget* parent = nullptr);

signals:
    void fullScreenRequested();
    void itemChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* makeChooser(const Menus& menus);
    QBoxLayout* makeSettings(QMenu* viewMenu);
    QPushButton* makeButton(const QString& iconName, const QString& text, const QString& tip);
    ToolButton* makeIconButton(const QString& iconName, const QString& text, QMenu* menu = nullptr);
    void showList();
    void showState();

    demo::Player& m_player;
    Scale m_scale;
    QComboBox* m_list;
    QPushButton* m_play = nullptr;
    /// What a narrow bar does without.
    QList<QWidget*> m_extras;
};

} // namespace drawbridge::ui
