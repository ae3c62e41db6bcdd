#pragma once

#include "lib/model/desk/valuesview.h"

#include <QWidget>

namespace drawbridge::ui {

/// A table with every cell shown whole: an order's line items, or a part of a report.
class ValueGrid : public QWidget
{
    Q_OBJECT

public:
    ValueGrid(const operators::ValueTable& table, const QFont& font, QWidget* parent = nullptr);
};

} // namespace drawbridge::ui
