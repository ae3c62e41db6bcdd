#include "engine/rules.h"

namespace drawbridge::engine {
namespace {

/// In this order, so that "and" is std::min.
enum class Truth { No, Unknown, Yes };

Truth truthOf(bool value)
{
    return value ? Truth::Yes : Truth::No;
}

Truth isAmong(const Json& value, const Json::Array& choices)
{
    if (std::ranges::any_of(choices, [&](const Json& choice) { return workspace::sameValue(value, choice); }))
        return Truth::Yes;
    // A tool may well read "true" as true, so a value of another type is not known to differ.
    const bool comparable =
        std::ranges::any_of(choices, [&](const Json& choice) { return choice.type() == value.type(); });
    return comparable || value.isNull() ? Truth::No : Truth::Unknown;
}

Truth evaluate(const workspace::Condition& condition, const Json& value)
{
    Truth truth = Truth::Yes;
    const auto bound = [&](const Json& limit, auto holds) {
        if (!limit.isNull())
            truth = std::min(truth, value.isNumber() ? truthOf(holds(workspace::compareNumbers(value, limit), 0))
                                                     : Truth::Unknown);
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
            value.isString() ? condition.matches->isFoundIn(value.string()) : std::nullopt;
        truth = std::min(truth, found ? truthOf(*found) : Truth::Unknown);
    }
    return truth;
}

} // namespace

Ruling judge(const workspace::Workspace& workspace, const QString& tool, const Json& args, Approval unlessSet)
{
    const workspace::ToolSpec spec = workspace.tools.value(tool);
    std::optional<Ruling> matched;
    Ruling undecidable{Approval::Auto, {}};
    for (qsizetype index = 0; index < spec.rules.size(); ++index) {
        const workspace::Rule& rule = spec.rules[index];
        Truth truth = Truth::Yes;
        for (auto condition = rule.when.begin(); condition != rule.when.end(); ++condition)
            truth = std::min(truth, evaluate(*condition, args.atPath(condition.key())));
        const Ruling ruling{rule.approval, rule.name.isEmpty() ? QString("rules[%1]").arg(index) : rule.name};
        if (truth == Truth::Yes && (!matched || ruling.approval > matched->approval))
            matched = ruling;
        if (truth == Truth::Unknown && ruling.approval > undecidable.approval)
            undecidable = ruling;
    }
    const Ruling known = matched.value_or(Ruling{spec.approval.value_or(unlessSet), {}});
    return undecidable.approval > known.approval ? undecidable : known;
}

} // namespace drawbridge::engine
