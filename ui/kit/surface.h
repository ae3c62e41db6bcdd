#pragma once

#include "ui/kit/tokens.h"

#include <QWidget>
#include <optional>

class QHBoxLayout;

namespace drawbridge::ui {

/// A filled background for other widgets: a pane, or with a border and a radius, a card or a chat bubble.
class Surface : public QWidget
{
    Q_OBJECT

public:
    explicit Surface(Color fill = Color::Base, std::optional<Color> border = {}, int radius = 0,
                     QWidget* parent = nullptr);

    void setColors(Color fill, std::optional<Color> border = {});
    /// Draws dividers along these edges.
    void setDividers(Qt::Edges edges);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Color m_fill;
    std::optional<Color> m_border;
    int m_radius;
    Qt::Edges m_dividers;
};

/// A line of one pixel: across its layout when horizontal, and as high as a line of text when vertical.
QWidget* makeDivider(Qt::Orientation orientation);

/// The bar at the top of a pane. Add to row(), which already holds the title unless that is empty.
class PaneHeader : public Surface
{
    Q_OBJECT

public:
    explicit PaneHeader(const QString& title, int height = metric::headerHeight, QWidget* parent = nullptr);

    QHBoxLayout* row() const { return m_row; }

private:
    QHBoxLayout* m_row;
};

} // namespace drawbridge::ui
