#include "lib/model/desk/arguments.h"

#include "lib/base/core/reader.h"
#include "lib/base/schema/flatschema.h"

#include <QHash>
#include <QRegularExpression>

namespace drawbridge::operators {
namespace {

class Arguments
{
    DECLARE_READER_TR(Arguments)
};

Argument::Kind kindOfValue(const Json& value)
{
    using enum Argument::Kind;
    if (value.isString())
        return Text;
    if (value.isNumber())
        return Number;
    return value.isBool() ? YesNo : Other;
}

/// An argument that the call does not use, or gives as null, has only the schema to go by.
Argument::Kind argumentKind(const std::optional<Json>& value, const Schema& schema)
{
    using enum Argument::Kind;
    if (schema.choices)
        return Choice;
    if (value && !value->isNull())
        return kindOfValue(*value);
    if (schema.types.contains(ValueType::String))
        return Text;
    if (schema.types.contains(ValueType::Number) || schema.types.contains(ValueType::Integer))
        return Number;
    return schema.types.contains(ValueType::Boolean) ? YesNo : Other;
}

/// Collects the values that hold no others, each with its path and its label.
struct ArgumentWalk {
    Unused unused;
    QList<Argument> found;

    void visit(const std::optional<Json>& value, const Schema* given, const QStringList& path, const QStringList& names)
    {
        const Schema schema = given ? flattened(*given, value) : Schema();
        // An empty object is a value of its own, except at the root, where it is a call with no arguments.
        const bool isGroup = value && value->isObject() && (path.isEmpty() || !value->members().isEmpty());
        const bool isList = value && !value->items().isEmpty();
        if (isGroup) {
            visitMembers(*value, schema, path, names);
        } else if (isList) {
            visitItems(value->items(), schema, path, names);
        } else {
            found.append({.path = path,
                          .names = names,
                          .label = names.isEmpty() ? Arguments::tr("Value") : labelOf(names),
                          .value = value,
                          .kind = argumentKind(value, schema),
                          .choices = schema.choices.value_or(Json::Array()),
                          .description = schema.description});
        }
    }

    void visitMembers(const Json& object, const Schema& schema, const QStringList& path, const QStringList& names)
    {
        const auto wordsFor = [&](const QString& key) {
            const Schema* property = schema.property(key);
            return property && !property->title.isEmpty() ? property->title : nameInWords(key);
        };
        // Two keys must never look like one, so those that would are shown as they are spelled.
        QHash<QString, int> uses;
        for (const Json::Member& member : object.members())
            ++uses[wordsFor(member.key)];
        for (const Json::Member& member : object.members()) {
            const QString words = wordsFor(member.key);
            const QString shown = uses[words] > 1 ? member.key : words;
            const Schema* property = schema.property(member.key);
            const Schema* memberSchema = property ? property : schema.additionalProperties.get();
            visit(member.value, memberSchema, path + QStringList(member.key), names + QStringList(shown));
        }
        for (const Schema::Property& property : schema.properties) {
            if (unused == Unused::Offer && !object.find(property.name))
                visit({}, &property.schema, path + QStringList(property.name),
                      names + QStringList(wordsFor(property.name)));
        }
    }

    void visitItems(const Json::Array& items, const Schema& schema, const QStringList& path, const QStringList& names)
    {
        for (qsizetype index = 0; index < items.size(); ++index) {
            // People count from 1.
            const QString shown = QString::number(index + 1);
            visit(items[index], schema.item(index), path + QStringList(QString::number(index)),
                  names + QStringList(shown));
        }
    }
};

bool fitsList(const Json& value, qsizetype& valuesLeft, qsizetype pathLeft)
{
    if (value.members().isEmpty() && value.items().isEmpty()) {
        --valuesLeft;
        return valuesLeft >= 0 && pathLeft >= 0;
    }
    const auto itemFits = [&](const Json& item) { return fitsList(item, valuesLeft, pathLeft); };
    const auto memberFits = [&](const Json::Member& member) {
        return fitsList(member.value, valuesLeft, pathLeft - member.key.size());
    };
    return std::ranges::all_of(value.items(), itemFits) && std::ranges::all_of(value.members(), memberFits);
}

} // namespace

QString labelOf(const QStringList& names)
{
    return names.join(QStringLiteral(" › "));
}

const Json& valueAt(const Json& args, const QStringList& path)
{
    static const Json none;
    const Json* value = &args;
    for (const QString& step : path) {
        const qsizetype index = step.toLongLong();
        if (!value->isArray())
            value = &(*value)[step];
        else if (index >= 0 && index < value->items().size())
            value = &value->items()[index];
        else
            return none;
    }
    return *value;
}

bool isListable(const Json& args, qsizetype mostValues, qsizetype longestPath)
{
    return fitsList(args, mostValues, longestPath);
}

QList<Argument> listArguments(const Json& args, const Schema& schema, Unused unused)
{
    ArgumentWalk walk{unused};
    walk.visit(args.isNull() ? Json(Json::Object()) : args, &schema, {}, {});
    return walk.found;
}

Json withArgument(const Json& args, const QStringList& path, const Json& value)
{
    if (path.isEmpty())
        return value;
    if (args.isArray()) {
        Json::Array items = args.items();
        Json& item = items[path.first().toInt()];
        item = withArgument(item, path.sliced(1), value);
        return items;
    }
    Json changed = args;
    changed.set(path.first(), withArgument(args[path.first()], path.sliced(1), value));
    return changed;
}

QList<ArgumentChange> changesBetween(const Json& before, const Json& after, const Schema& schema)
{
    const QList<Argument> old = listArguments(before, schema);
    QHash<QStringList, Json> unmatched;
    for (const Argument& argument : old)
        unmatched.insert(argument.path, *argument.value);

    QList<ArgumentChange> changes;
    for (const Argument& argument : listArguments(after, schema)) {
        std::optional<Json> was;
        if (unmatched.contains(argument.path))
            was = unmatched.take(argument.path);
        if (was != argument.value)
            changes.append({argument.path, argument.label, was, argument.value});
    }
    for (const Argument& argument : old) {
        if (unmatched.contains(argument.path))
            changes.append({argument.path, argument.label, argument.value, std::nullopt});
    }
    return changes;
}

Result<void> checkChangedNumbers(const Json& before, const Json& after, const QLocale& locale)
{
    for (const ArgumentChange& change : changesBetween(before, after, {})) {
        if (!change.after || !change.after->isNumber())
            continue;
        if (const Result<void> checked = checkJsonNumber(*change.after, locale); !checked)
            return checked;
    }
    return {};
}

QString valueInWords(const Json& value, Grouping grouping)
{
    if (value.isBool())
        return value.toBool() ? Arguments::tr("Yes") : Arguments::tr("No");
    if (!value.isNumber())
        return value.string();
    // A no-break space between thousands would be marked as a hidden character.
    return writeNumber(value, ReaderLanguage::locale(), grouping).simplified();
}

QString blankInWords(const Json& value)
{
    if (value.isNull())
        return Arguments::tr("No value");
    return value.isArray() ? Arguments::tr("Empty list") : Arguments::tr("Empty");
}

QString nameInWords(const QString& name)
{
    static const QRegularExpression identifier(QStringLiteral("\\A[a-z][A-Za-z0-9]*+(?:[_-]{1,2}[A-Za-z0-9]++)*+\\z"));
    static const QRegularExpression wordBreak(QStringLiteral("[_-]+|(?<=[a-z])(?=[A-Z])"));
    if (!identifier.match(name).hasMatch())
        return name;
    QString words = name.split(wordBreak).join(u' ').toLower();
    words[0] = words[0].toUpper();
    return words;
}

} // namespace drawbridge::operators
