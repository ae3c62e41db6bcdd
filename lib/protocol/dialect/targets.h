#pragma once

// What a step can aim at.

#include "lib/protocol/widget/bridge.h"

namespace drawbridge::widget {

/// For an op in our words. Any other op may press its target.
bool setsValue(const QString& op);

/// The n of the target `$new.n`, which is 0 for `$new`. Nothing for any other target.
std::optional<int> newIndexOf(const QString& target);

/// A target of the form list[n].field.
struct RowAddress {
    QString list;
    int row = 0;
    QString field;

    static std::optional<RowAddress> parse(const QString& target);
    QString text() const;
    /// The one name of this field in every row: "items[].code".
    QString column() const;
};

/// The address of a field in a row, and the id of any other element.
QString addressOf(const Element& element);

} // namespace drawbridge::widget
