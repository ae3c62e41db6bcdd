#pragma once

#include "ui/kit/tokens.h"

#include <QListView>

namespace drawbridge::ui {

/// A side pane's list of rows of one height, which a subclass paints.
class PaintedList : public QListView
{
    Q_OBJECT

public:
    explicit PaintedList(int rowHeight, QWidget* parent = nullptr);

protected:
    /// It is called after the selection has been painted. `area` has the pane's padding taken off.
    virtual void paintRow(QPainter& painter, const QRect& area, int row, bool selected) const = 0;

    /// Draws one line, shortened to fit, and gives the width that it took.
    static int paintLine(QPainter& painter, const QRect& line, const QString& text, const QFont& font, Color role,
                         Qt::Alignment side = Qt::AlignLeft);

private:
    class Delegate;
};

} // namespace drawbridge::ui
