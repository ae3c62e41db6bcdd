#pragma once

// What a step can aim at, and what each kind of element takes.

#include "lib/protocol/widget/bridge.h"

namespace drawbridge::widget {

constexpr bool takesText(ElementKind kind)
{
    return kind == ElementKind::Input || kind == ElementKind::Textarea;
}

constexpr bool takesChoice(ElementKind kind)
{
    return kind == ElementKind::Select || kind == ElementKind::Radio;
}

constexpr bool takesPress(ElementKind kind)
{
    return kind == ElementKind::Button || kind == ElementKind::Link;
}

/// It holds what a visitor has entered.
constexpr bool isField(ElementKind kind)
{
    return takesText(kind) || takesChoice(kind) || kind == ElementKind::Checkbox;
}

/// What a visitor can operate, and what `$new` counts.
constexpr bool isControl(ElementKind kind)
{
    return isField(kind) || takesPress(kind);
}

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
