#pragma once

#include "ui/kit/tokens.h"

#include <QLabel>

namespace drawbridge::ui {

/// Any text as a tooltip that shows it literally and wraps it. Very long text is shortened.
QString plainToolTip(const QString& text);
/// Any text for a button, tab or menu item, where "&" would otherwise mark a shortcut.
QString withoutMnemonic(QString text);

/// Plain text in one of the theme's colours.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, Color role = Color::Text, const QFont& font = textFont(),
                   QWidget* parent = nullptr);

    void setColor(Color role);
    /// Lets the label shrink. Shortened text is shown whole in a tooltip.
    void setElideMode(Qt::TextElideMode mode);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isShortened() const;

    Color m_color;
    Qt::TextElideMode m_elideMode = Qt::ElideNone;
};

/// An icon beside a label that says the same in words.
class IconLabel : public QWidget
{
    Q_OBJECT

public:
    explicit IconLabel(QString name, Color tint = Color::Secondary, int size = metric::iconSize,
                       QWidget* parent = nullptr);

    void setIcon(const QString& name, Color tint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    Color m_tint;
};

/// A count in a pill, which is blank at zero. It fits a tab through QTabBar::setTabButton().
class Badge : public QWidget
{
    Q_OBJECT

public:
    explicit Badge(QWidget* parent = nullptr);

    int count() const { return m_count; }
    void setCount(int count);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_count = 0;
};

} // namespace drawbridge::ui
