#pragma once

#include "ui/debug/diff/diffmodel.h"

#include <QWidget>

class QPlainTextEdit;
class QTableView;

namespace drawbridge::ui {

class IconLabel;
class Label;
class ToolButton;

/// A comparison side by side, with the whole values of the selected row below it.
class DiffView : public QWidget
{
    Q_OBJECT

public:
    explicit DiffView(QWidget* parent = nullptr);

    void setComparison(diff::Comparison comparison);

signals:
    /// The user wants to see this frame of that column's trace.
    void frameRequested(drawbridge::ui::DiffModel::Column trace, qint64 frame);

private:
    /// The lower half of one trace's column.
    struct Details {
        QPlainTextEdit* text = nullptr;
        ToolButton* reveal = nullptr;
    };

    QWidget* makeHeader();
    QWidget* makeDetails(DiffModel::Column trace, Details& details);
    void selectFirstDifference();
    void showDetails();
    void requestFrame(DiffModel::Column trace);

    DiffModel* m_model;
    IconLabel* m_icon;
    Label* m_summary;
    QTableView* m_table;
    Details m_a;
    Details m_b;
};

} // namespace drawbridge::ui
