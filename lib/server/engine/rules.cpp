#include "lib/server/engine/rules.h"

#include "lib/base/schema/jsonmeaning.h"

#include <QSet>

namespace drawbridge::engine {
namespace {

/// In this order, so that "and" is std::min.
enum class Truth { No, Unknown, Yes };

Truth truthOf(bool value)
{
    return value ? Truth::Yes : Truth::No;
}

/// Many tools read a key in any letter case. Going through upper case also joins the dotless i with i, as Java does.
QString foldedKey(const QString& key)
{
    return key.toUpper().toCaseFolded();
}

/// Nothing when two keys of one object, at any depth, differ only in case or not at all.
std::optional<Json> withKeysFolded(const Json& value)
{
    Json::Array items;
    for (const Json& item : value.items()) {
        const std::optional<Json> folded = withKeysFolded(item);
        if (!folded)
            return std::nullopt;
        items.append(*folded);
    }
    Json::Object members;
    QSet<QString> keys;
    for (const Json::Member& member : value.members()) {
        const QString key = foldedKey(member.key);
        const std::optional<Json> folded = withKeysFolded(member.value);
        if (!folded || keys.contains(key))
            return std::nullopt;
        keys.insert(key);
        members.append({key, *folded});
    }
    if (value.isArray())
        return Json(items);
    if (value.isObject())
        return Json(members);
    return value;
}

/// Whether a tool might take another member than we do: the key is given twice, or in another letter case.
bool isKeyInDoubt(const Json& object, const QString& key)
{
    const QString folded = foldedKey(key);
    const auto alike = std::ranges::count_if(
        object.members(), [&](const Json::Member& member) { return foldedKey(member.key) == folded; });
    return alike > (object.find(key) ? 1 : 0);
}

bool isPathInDoubt(const Json& args, const QString& path)
{
    if (isKeyInDoubt(args, path))
        return true;
    const QStringList steps = path.split('.');
    Json value = args;
    for (const QString& step : steps) {
        if (isKeyInDoubt(value, step))
            return true;
        value = value.atPath(step);
    }
    // "a.b" can be given both as one key and as a key within another.
    return steps.size() > 1 && args.find(path) && !value.isNull();
}

Truth isAmong(const Json& value, const Json::Array& choices)
{
    const std::optional<Json> folded = withKeysFolded(value);
    if (!folded)
        return Truth::Unknown;
    if (std::ranges::any_of(choices, [&](const Json& choice) { return sameValue(value, choice); }))
        return Truth::Yes;
    const auto differsOnlyInKeysCase = [&](const Json& choice) {
        return sameValue(*folded, withKeysFolded(choice).value_or(choice));
    };
    if (std::ranges::any_of(choices, differsOnlyInKeysCase))
        return Truth::Unknown;
    // A tool may well read "true" as true, so a value of another type is not known to differ.
    const bool comparable =
        std::ranges::any_of(choices, [&](const Json& choice) { return choice.type() == value.type(); });
    return comparable || value.isNull() ? Truth::No : Truth::Unknown;
}

Truth evaluate(const workspace::Condition& condition, const Json& value)
{
    Truth truth = Truth::Yes;
    const auto bound = [&](const Json& limit, auto holds) {
        if (limit.isNull())
            return;
        const Truth isWithin = value.isNumber() ? truthOf(holds(compareNumbers(value, limit), 0)) : Truth::Unknown;
        truth = std::min(truth, isWithin);
    };
    bound(condition.below, std::less());
    bound(condition.atMost, std::less_equal());
    bound(condition.above, std::greater());
    bound(condition.atLeast, std::greater_equal());
    if (!condition.equals.isNull())
        truth = std::min(truth, isAmong(value, {condition.equals}));
    if (condition.oneOf)
        truth = std::min(truth, isAmong(value, *condition.oneOf));
    if (condition.matches) {
        const std::optional<bool> found =
            value.isString() ? condition.matches->isFoundHoweverComposed(value.string()) : std::nullopt;
        truth = std::min(truth, found ? truthOf(*found) : Truth::Unknown);
    }
    return truth;
}

/// Whoever writes "below: 20" for small refunds does not mean a refund of -5000.
bool isUnforeseenNegative(const workspace::Condition& condition, const Json& value)
{
    const bool namesLowerBound =
        !condition.above.isNull() || !condition.atLeast.isNull() || !condition.equals.isNull() || condition.oneOf;
    return value.isNumber() && compareNumbers(value, 0) < 0 && !namesLowerBound;
}

Truth evaluate(const workspace::ApprovalRule& rule, const Json& args, bool loosens)
{
    Truth truth = Truth::Yes;
    for (auto condition = rule.when.begin(); condition != rule.when.end(); ++condition) {
        const Json value = args.atPath(condition.key());
        truth = std::min(truth, isPathInDoubt(args, condition.key()) ? Truth::Unknown : evaluate(*condition, value));
        if (loosens && isUnforeseenNegative(*condition, value))
            truth = std::min(truth, Truth::Unknown);
    }
    return truth;
}

Ruling rulingFrom(const workspace::Approvers& approvers, Approval level, const QString& rule)
{
    if (level != Approval::Operator)
        return {level, rule};
    return {.approval = level,
            .rule = rule,
            .groups = approvers.group ? QStringList(approvers.group->trimmed()) : QStringList(),
            .approvalsNeeded = approvers.approvals.value_or(1)};
}

bool demandsMoreThanOneOperator(const Ruling& ruling)
{
    return !ruling.groups.isEmpty() || ruling.approvalsNeeded > 1;
}

} // namespace

Ruling judge(const workspace::Workspace& workspace, const QString& tool, const Json& args, Approval unlessSet)
{
    const workspace::ToolSpec spec = workspace.tools.value(tool);
    const Approval ownLevel = spec.approvers.level().value_or(unlessSet);
    std::optional<Ruling> matched;
    // The strictest of the rules that can be said neither to match nor not to.
    Ruling undecidable{Approval::Auto, {}};
    QList<Ruling> demands;
    for (qsizetype index = 0; index < spec.rules.size(); ++index) {
        const workspace::ApprovalRule& rule = spec.rules[index];
        const Approval level = *rule.approvers.level();
        const Truth truth = evaluate(rule, args, level < ownLevel);
        const QString name = rule.name.isEmpty() ? QString("rules[%1]").arg(index) : rule.name;
        const Ruling ruling = rulingFrom(rule.approvers, level, name);
        if (truth == Truth::Yes && (!matched || level > matched->approval))
            matched = ruling;
        if (truth == Truth::Unknown && level > undecidable.approval)
            undecidable = ruling;
        if (truth != Truth::No && level == Approval::Operator)
            demands.append(ruling);
    }
    Ruling whole = strictestOf(matched.value_or(Ruling{ownLevel, {}}), undecidable);
    if (whole.approval != Approval::Operator)
        return whole;
    demands.append(rulingFrom(spec.approvers, Approval::Operator, {}));
    for (const Ruling& demand : std::as_const(demands))
        whole = strictestOf(whole, demand);
    return whole;
}

Ruling strictestOf(Ruling first, const Ruling& second)
{
    if (second.approval > first.approval)
        return second;
    if (second.approval < first.approval || !demandsMoreThanOneOperator(second))
        return first;
    first.groups += second.groups;
    first.groups.removeDuplicates();
    first.approvalsNeeded = std::max(first.approvalsNeeded, second.approvalsNeeded);

    QStringList rules = QStringList(first.rule) + first.otherRules + QStringList(second.rule) + second.otherRules;
    rules.removeAll(QString());
    rules.removeDuplicates();
    first.rule = rules.value(0);
    first.otherRules = rules.mid(1);
    return first;
}

} // namespace drawbridge::engine
