#include "ui/present/transportbar.h"

#include "lib/runtime/demo/player.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/segmentedcontrol.h"
#include "ui/kit/style.h"
#include "ui/kit/toolbutton.h"

#include <QComboBox>
#include <QPushButton>

namespace drawbridge::ui {

TransportBar::TransportBar(demo::Player& player, const Menus& menus, Scale scale, QWidget* parent)
    : Surface(Color::Base, {}, 0, parent), m_player(player), m_scale(scale), m_list(new QComboBox)
{
    setDividers(Qt::TopEdge);
    setFont(scale.text(Scale::control, QFont::Medium));
    setFixedHeight(scale(64));
    QHBoxLayout* row = rowOf(this, scale(8), scale.margins(24, 0));
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addLayout(makeChooser(menus), 1);
    QPushButton* reset = makeButton("reset", tr("Reset"), tr("Back to the start (Home)"));
    m_play = makeButton("play", tr("Play"), tr("Play or pause (Space)"));
    QPushButton* step =
        makeButton("step", tr("Step"), tr("To the next caption (Page Down). Page Up goes back a scene."));
    makePrimary(m_play);
    m_play->setMinimumWidth(std::max(scale(120), fontMetrics().horizontalAdvance(tr("Pause")) + scale(56)));
    for (QPushButton* button : {reset, m_play, step})
        row->addWidget(button);
    row->addLayout(makeSettings(menus.view), 1);

    connect(reset, &QPushButton::clicked, &player, &demo::Player::reset);
    connect(m_play, &QPushButton::clicked, &player, &demo::Player::toggle);
    connect(step, &QPushButton::clicked, &player, &demo::Player::step);
    connect(&player, &demo::Player::listChanged, this, &TransportBar::showList);
    connect(&player, &demo::Player::performanceChanged, this, &TransportBar::showState);
    connect(&player, &demo::Player::playingChanged, this, &TransportBar::showState);
    showList();
}

QBoxLayout* TransportBar::makeChooser(const Menus& menus)
{
    auto* label = new Label(tr("Scenario"), Color::Secondary, m_scale.text(Scale::control));
    m_list->setAccessibleName(label->text());
    m_list->setFont(font());
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setFixedHeight(m_scale(metric::tallButtonHeight));
    m_list->setMaximumWidth(m_scale(300));
    connect(m_list, &QComboBox::activated, this, [this](int index) {
        m_player.select(index);
        emit itemChosen();
    });

    m_extras.append(label);
    QHBoxLayout* row = rowOf(nullptr, m_scale(10));
    row->addWidget(label);
    row->addWidget(m_list, 100);
    row->addWidget(makeIconButton("folder", tr("Open"), menus.open));
    row->addWidget(makeIconButton("video", tr("Save as a video"), menus.video));
    row->addStretch(1);
    return row;
}

QBoxLayout* TransportBar::makeSettings(QMenu* viewMenu)
{
    auto* label = new Label(tr("Speed"), Color::Secondary, m_scale.text(Scale::control));
    auto* speeds = new SegmentedControl;
    speeds->setFont(font());
    speeds->setAccessibleName(label->text());
    for (const double speed : {0.5, 1.0, 2.0}) {
        ToolButton* segment = speeds->addSegment({}, QLocale().toString(speed) + u'×');
        segment->setFixedHeight(m_scale(metric::tallButtonHeight) - 6);
        segment->setChecked(qFuzzyCompare(speed, m_player.speed()));
        connect(segment, &ToolButton::clicked, this, [this, speed] { m_player.setSpeed(speed); });
    }
    auto* masked = new QWidget;
    masked->setToolTip(tr("Present shows the names of frames, and never their keys or tokens."));
    QHBoxLayout* note = rowOf(masked, m_scale(8));
    note->addWidget(makeDivider(Qt::Vertical));
    note->addSpacing(m_scale(6));
    note->addWidget(new IconLabel("eye-off", Color::Secondary, m_scale(16)));
    note->addWidget(new Label(tr("Secrets masked"), Color::Secondary, m_scale.text(Scale::control)));
    ToolButton* view = makeIconButton("eye", tr("Show"), viewMenu);
    ToolButton* fullScreen = makeIconButton("fullscreen", tr("Full screen (F11)"));
    connect(fullScreen, &ToolButton::clicked, this, &TransportBar::fullScreenRequested);

    m_extras.append({label, masked});
    QHBoxLayout* row = rowOf(nullptr, m_scale(12));
    row->addStretch();
    const QList<QWidget*> parts{label, speeds, masked, makeDivider(Qt::Vertical), view, fullScreen};
    for (QWidget* part : parts)
        row->addWidget(part);
    return row;
}

QPushButton* TransportBar::makeButton(const QString& iconName, const QString& text, const QString& tip)
{
    auto* button = new QPushButton(icon(iconName, Color::Text), text);
    button->setFont(font());
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize(QSize(16, 16) * m_scale.factor);
    button->setFixedHeight(m_scale(metric::tallButtonHeight));
    button->setMinimumWidth(std::max(button->sizeHint().width(), m_scale(96)));
    return button;
}

ToolButton* TransportBar::makeIconButton(const QString& iconName, const QString& text, QMenu* menu)
{
    auto* button = new ToolButton(iconName, text, ToolButton::Look::IconOnly);
    button->setMenu(menu);
    button->setIconSize(QSize(18, 18) * m_scale.factor);
    button->setFont(font());
    return button;
}

void TransportBar::resizeEvent(QResizeEvent*)
{
    for (QWidget* extra : std::as_const(m_extras))
        extra->setVisible(width() >= m_scale(1360));
}

void TransportBar::showList()
{
    m_list->clear();
    m_list->addItems(m_player.titles());
    showState();
}

void TransportBar::showState()
{
    const bool playing = m_player.isPlaying();
    m_list->setCurrentIndex(m_player.current());
    m_play->setText(playing ? tr("Pause") : tr("Play"));
    m_play->setIcon(icon(playing ? "pause" : "play", Color::OnAccent));
}

} // namespace drawbridge::ui
