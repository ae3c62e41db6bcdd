#pragma once

#include "ui/kit/surface.h"
#include "ui/present/scale.h"

class QBoxLayout;
class QComboBox;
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
    TransportBar(demo::Player& player, Scale scale, QWidget* parent = nullptr);

signals:
    void fileRequested();
    void tourRequested();
    void fullScreenRequested();
    void itemChosen();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* makeChooser();
    QBoxLayout* makeSettings();
    QPushButton* makeButton(const QString& iconName, const QString& text, const QString& tip);
    ToolButton* makeIconButton(const QString& iconName, const QString& text);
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
