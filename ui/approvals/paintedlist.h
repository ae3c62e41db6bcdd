#pragma once

#include "lib/model/desk/words.h"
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
    /// Draws its icon, and as much of its words as fits beside it.
    static void paintStatus(QPainter& painter, const QRect& line, const operators::Status& status, const QFont& font);
    /// What paintStatus() needs to draw all of it.
    static int widthOfStatus(const operators::Status& status, const QFont& font);

private:
    class Delegate;
};

} // namespace drawbridge::ui
