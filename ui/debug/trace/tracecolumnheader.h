#pragma once

#include <QHeaderView>

namespace drawbridge::ui {

/// The trace's column titles, lined up with the text of the cells.
/// Qt's own header asks what is selected when it paints, which walks every row. This one never asks.
class TraceColumnHeader : public QHeaderView
{
public:
    explicit TraceColumnHeader(QWidget* parent);

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override;
    QSize sectionSizeFromContents(int section) const override;
};

} // namespace drawbridge::ui
