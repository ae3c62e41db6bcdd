#pragma once

// A tool's arguments as a flat list of labelled values, for reading and for editing.

#include "lib/base/schema/schema.h"
#include "lib/model/desk/numbers.h"

namespace drawbridge::operators {

/// One value that holds no others.
struct Argument {
    enum class Kind { Text, Number, YesNo, Choice, Other };

    /// Keys and list indexes, from the root.
    QStringList path;
    /// Each step of the path in words.
    QStringList names;
    /// In words, as "Address › Post code". Hidden characters are still in it.
    QString label;
    /// Absent for one that the schema offers and the call does not use.
    std::optional<Json> value;
    Kind kind = Kind::Other;
    Json::Array choices;
    QString description;
};

enum class Unused { Skip, Offer };

/// Everything in `args`, in its order. Where the schema is silent, a value's own type gives its kind.
QList<Argument> listArguments(const Json& args, const Schema& schema, Unused unused = Unused::Skip);

QString labelOf(const QStringList& names);
/// Null where there is none.
const Json& valueAt(const Json& args, const QStringList& path);

/// False past `mostValues` values, or when the keys that lead to one have more than `longestPath` characters in all.
/// It stops there, so it is quick however large `args` is.
bool isListable(const Json& args, qsizetype mostValues, qsizetype longestPath);

/// `args` with the value at `path` replaced or added. Everything else keeps its place and spelling.
Json withArgument(const Json& args, const QStringList& path, const Json& value);

struct ArgumentChange {
    QStringList path;
    QString label;
    std::optional<Json> before;
    std::optional<Json> after;
};
QList<ArgumentChange> changesBetween(const Json& before, const Json& after, const Schema& schema);

/// For values that were typed as JSON: refuses a changed number that people of `locale` could read two ways.
Result<void> checkChangedNumbers(const Json& before, const Json& after, const QLocale& locale);

/// A value as a person would say it: text as it is, "Yes" for true, and a number by the reader's locale.
QString valueInWords(const Json& value, Grouping grouping = Grouping::LongNumbers);
/// What to say in place of a value whose valueInWords() is empty.
QString blankInWords(const Json& value);
/// "refund_order" and "refundOrder" become "Refund order".
QString nameInWords(const QString& name);

} // namespace drawbridge::operators
