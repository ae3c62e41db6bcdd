#include "lib/model/desk/valuesview.h"

#include "lib/model/desk/money.h"

#include <span>

namespace drawbridge::operators {
namespace {

/// A value of up to this bulk is always shown whole. A larger one may go into a box that scrolls.
constexpr qsizetype roomForAnyValue = 2000;
constexpr qsizetype mostColumns = 6;
constexpr qsizetype roomForACell = 200;
/// A cell's path ends in its item's index and its own key.
constexpr qsizetype stepsIntoATable = 2;

using ArgumentSpan = std::span<const Argument>;

ValueCell cellOf(const Json& args, const Argument& argument)
{
    const Json value = argument.value.value_or(Json());
    const QString words = argumentInWords(args, argument.path, value);
    if (words.isEmpty())
        return {{blankInWords(value)}, true};
    return {{words}};
}

QString warningAbout(const Argument& argument)
{
    const QString inValue = hiddenWarning(argument.value.value_or(Json()).string());
    return inValue.isEmpty() ? hiddenWarning(argument.label) : inValue;
}

bool isBelow(const Argument& argument, const QStringList& path)
{
    return argument.path.size() > path.size() && argument.path.first(path.size()) == path;
}

/// If `rest` starts with the first value of a list of groups, all the values of that list.
ArgumentSpan listAtStartOf(const Json& args, ArgumentSpan rest)
{
    const QStringList& first = rest.front().path;
    if (first.size() <= stepsIntoATable)
        return {};
    const QStringList path = first.first(first.size() - stepsIntoATable);
    const Json::Array& items = valueAt(args, path).items();
    if (items.isEmpty() || first[path.size()] != u"0" || !std::ranges::all_of(items, &Json::isObject))
        return {};
    const auto end = std::ranges::find_if_not(rest, [&](const Argument& each) { return isBelow(each, path); });
    return {rest.begin(), end};
}

/// Nothing unless each value has a short cell of its own.
std::optional<ValueTable> tableOf(const Json& args, ArgumentSpan list)
{
    const qsizetype depth = list.front().path.size();
    ValueTable table;
    QStringList keys;
    QStringList headings;
    for (const Argument& argument : list) {
        const ValueCell cell = cellOf(args, argument);
        if (argument.path.size() != depth || bulkOf(cell.text.text) > roomForACell)
            return std::nullopt;
        if (!keys.contains(argument.path.last())) {
            if (keys.size() == mostColumns || headings.contains(argument.names.last()))
                return std::nullopt;
            keys.append(argument.path.last());
            headings.append(argument.names.last());
            table.columns.append(TableColumn{{argument.names.last()}});
        }
        const qsizetype column = keys.indexOf(argument.path.last());
        const qsizetype row = argument.path[depth - stepsIntoATable].toLongLong();
        table.rows.resize(std::max(table.rows.size(), row + 1));
        table.rows[row].resize(mostColumns);
        const bool isKeyGivenTwice = !table.rows[row][column].text.isEmpty();
        if (isKeyGivenTwice)
            return std::nullopt;
        table.rows[row][column] = cell;
        const Json value = argument.value.value_or(Json());
        if (!value.isNumber() && !isMoney(args, argument.path, value))
            table.columns[column].holdsNumbers = false;
    }
    for (QList<ValueCell>& row : table.rows)
        row.resize(table.columns.size());
    return table;
}

ValueRow rowOfTable(ArgumentSpan list, ValueTable table)
{
    const QStringList& names = list.front().names;
    ValueRow row{.label = {labelOf(names.first(names.size() - stepsIntoATable))}, .table = std::move(table)};
    for (const Argument& argument : list) {
        if (row.warning.isEmpty())
            row.warning = warningAbout(argument);
    }
    return row;
}

struct MainValue {
    QString words;
    bool isMoney = false;
    /// For money.
    QString currency;
};

/// The texts and numbers of `args` and of the groups in it, but not of its lists. It stops when it has enough.
void collectMainValues(const Json& args, const Json& group, const QStringList& path, QList<MainValue>& found)
{
    constexpr qsizetype mostLookedAt = 24;
    constexpr qsizetype deepest = 2;
    for (const Json::Member& member : group.members().mid(0, mostLookedAt)) {
        const QStringList place = path + QStringList(member.key);
        const Json& value = member.value;
        if (found.size() == mostLookedAt)
            return;
        if (isMoney(args, place, value))
            found.append({argumentInWords(args, place, value), true, currencyOf(args, place)});
        else if (value.isNumber() || !value.string().isEmpty())
            found.append({valueInWords(value)});
        else if (place.size() < deepest)
            collectMainValues(args, value, place, found);
    }
}

} // namespace

qsizetype bulkOf(const QString& text)
{
    return text.size() > mostBulk ? text.size() : text.size() + 50 * text.count(u'\n');
}

std::optional<QList<Argument>> argumentsForRows(const Json& args, const Schema& schema, Unused unused)
{
    constexpr qsizetype mostRows = 200;
    constexpr qsizetype longestLabel = 400;
    if (!isListable(args, mostRows, longestLabel))
        return std::nullopt;
    const QList<Argument> arguments = listArguments(args, schema, unused);
    qsizetype bulk = 0;
    for (const Argument& argument : arguments) {
        if (bulkOf(argument.label) > longestLabel)
            return std::nullopt;
        bulk += std::min(bulkOf(argument.value.value_or(Json()).string()), roomForAnyValue);
    }
    if (arguments.size() > mostRows || bulk > mostBulk + roomForAnyValue)
        return std::nullopt;
    return arguments;
}

ValuesView valuesView(const Json& args, const Schema& schema)
{
    const std::optional<QList<Argument>> arguments = argumentsForRows(args, schema, Unused::Skip);
    if (!arguments)
        return writtenView(args);
    ValuesView view;
    ArgumentSpan rest(arguments->constData(), size_t(arguments->size()));
    while (!rest.empty()) {
        const ArgumentSpan list = listAtStartOf(args, rest);
        if (std::optional<ValueTable> table = list.empty() ? std::nullopt : tableOf(args, list)) {
            view.rows.append(rowOfTable(list, std::move(*table)));
            rest = rest.subspan(list.size());
            continue;
        }
        // A list that makes no table goes as rows, all of it.
        const size_t count = std::max<size_t>(list.size(), 1);
        const qsizetype room = std::max(mostBulk / arguments->size(), roomForAnyValue);
        for (const Argument& argument : rest.first(count)) {
            const ValueCell cell = cellOf(args, argument);
            view.rows.append({.label = {argument.label},
                              .value = cell,
                              .warning = warningAbout(argument),
                              .isLong = bulkOf(cell.text.text) > room});
        }
        rest = rest.subspan(count);
    }
    return view;
}

ValuesView writtenView(const Json& args)
{
    const QString written = QString::fromUtf8(args.pretty());
    const bool isLong = bulkOf(written) > mostBulk;
    const ValueRow row{
        .value = {{isLong ? written : revealedJson(args)}}, .warning = firstHiddenWarning(args), .isLong = isLong};
    return {{row}, true};
}

QString summarize(const Json& args)
{
    constexpr qsizetype mostShown = 3;
    QList<MainValue> values;
    collectMainValues(args, args, {}, values);
    if (const auto sum = std::ranges::find_if(values, &MainValue::isMoney); sum != values.end()) {
        const QString currency = sum->currency;
        // It goes no later than second, where a narrow row still has room for it.
        if (sum > values.begin() + 1)
            std::rotate(values.begin() + 1, sum, sum + 1);
        values.removeIf([&](const MainValue& each) { return each.words.compare(currency, Qt::CaseInsensitive) == 0; });
    }
    QStringList shown;
    for (const MainValue& value : values.mid(0, mostShown)) {
        const bool endsInOneSpace =
            value.words.size() > 1 && value.words.endsWith(u' ') && !value.words.endsWith(u"  ");
        shown.append(glimpse(QStringView(value.words).chopped(endsInOneSpace ? 1 : 0)));
    }
    return shown.join(QStringLiteral(" · "));
}

} // namespace drawbridge::operators
