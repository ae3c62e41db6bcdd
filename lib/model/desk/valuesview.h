#pragma once

// A call's arguments as people read them. Nothing is left out, and nothing is cut short.

#include "lib/model/desk/arguments.h"
#include "lib/model/desk/hiddentext.h"

namespace drawbridge::operators {

/// The most text to lay out in one go, as bulkOf() counts it.
constexpr qsizetype mostBulk = 20'000;
/// A measure of the work of laying a text out: its length, with each line break counted as 50 characters.
/// Line breaks are not counted in a text that is past mostBulk without them.
qsizetype bulkOf(const QString& text);

/// Nothing when there are too many, or too much in them, for a row each.
std::optional<QList<Argument>> argumentsForRows(const Json& args, const Schema& schema, Unused unused);

struct ValueCell {
    Revealed text;
    /// `text` is a word of ours for a value that has none, such as "Empty". Draw it as secondary text.
    bool isBlank = false;

    static void describe(auto& self, auto& field)
    {
        field.always("text", self.text);
        field.optional("blank", self.isBlank);
    }
};

struct TableColumn {
    Revealed heading;
    /// Align it to the right.
    bool holdsNumbers = true;

    static void describe(auto& self, auto& field)
    {
        field.always("heading", self.heading);
        field.optional("numbers", self.holdsNumbers);
    }
};

/// A list of like things, such as an order's line items.
struct ValueTable {
    QList<TableColumn> columns;
    /// Each has a cell for every column. That of a value which the item lacks has no text.
    QList<QList<ValueCell>> rows;

    static void describe(auto& self, auto& field)
    {
        field.always("columns", self.columns);
        field.always("rows", self.rows);
    }
};

struct ValueRow {
    /// Empty for the one row of writtenView().
    Revealed label;
    /// Unused when there is a table.
    ValueCell value;
    std::optional<ValueTable> table;
    /// What is hidden in it. A row that has one is drawn on the warning's fill.
    QString warning;
    /// Too long to lay out with the rest, so it goes into a box that scrolls.
    bool isLong = false;

    static void describe(auto& self, auto& field)
    {
        field.always("label", self.label);
        field.always("value", self.value);
        field.optional("table", self.table);
        field.optional("warning", self.warning);
        field.optional("long", self.isLong);
    }
};

struct ValuesView {
    /// Empty for a call with no arguments.
    QList<ValueRow> rows;
    /// Its one row is the arguments as the agent wrote them, for a fixed-width font.
    bool isWritten = false;

    static void describe(auto& self, auto& field)
    {
        field.always("rows", self.rows);
        field.optional("written", self.isWritten);
    }
};

/// A row for each value, and a table for each list of like things. Past argumentsForRows() it is writtenView().
ValuesView valuesView(const Json& args, const Schema& schema);
ValuesView writtenView(const Json& args);

/// The main values on one line, for a row of a list. A sum of money is always among them.
QString summarize(const Json& args);

} // namespace drawbridge::operators
