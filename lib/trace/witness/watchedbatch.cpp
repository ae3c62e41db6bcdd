#include "lib/trace/witness/watchedbatch.h"

#include <QRegularExpression>
#include <algorithm>

namespace drawbridge::witness {
namespace {

/// No bridge runs a longer batch.
constexpr qsizetype maxIntendedSteps = 200;

/// The member with the first of these names that the object has, in any letter case.
Json firstMemberOf(const Json& object, std::initializer_list<QStringView> names)
{
    for (const QStringView name : names) {
        for (const Json::Member& member : object.members()) {
            if (name.compare(member.key, Qt::CaseInsensitive) == 0)
                return member.value;
        }
    }
    return {};
}

/// A value may be a text, a number, a list of choices, or a text for each language.
QStringList textsIn(const Json& value)
{
    Json::Array parts = value.items();
    parts.append(value);
    for (const Json::Member& member : value.members())
        parts.append(member.value);
    QStringList texts;
    for (const Json& part : std::as_const(parts)) {
        if ((part.isString() || part.isNumber()) && !part.text().trimmed().isEmpty())
            texts.append(part.text());
    }
    return texts;
}

Json valueMemberOf(const Json& object)
{
    return firstMemberOf(object, {u"value", u"text", u"val", u"content", u"option", u"input"});
}

IntendedStep intendedStep(const Json& step)
{
    // These ops may have a value, such as a key's name or a delay, which is not meant for a field.
    static const QRegularExpression setsNoField(
        "click|tap|press|^key|check|toggle|switch|scroll|wait|sleep|hover|focus|blur|navigate|go_?to|open|close|"
        "submit|upload|drag|read|^get|assert|expect|highlight|clear",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression choosesOption("select|choose|pick|option",
                                                  QRegularExpression::CaseInsensitiveOption);

    const QString op = firstMemberOf(step, {u"op", u"action", u"do", u"command", u"cmd", u"type", u"kind"}).string();
    const Json target = firstMemberOf(step, {u"target", u"ref", u"id", u"selector", u"element", u"el", u"field"});
    IntendedStep intended{.target = target.isNull() ? QString() : target.text(), .chooses = op.contains(choosesOption)};
    if (!op.contains(setsNoField))
        intended.values = textsIn(valueMemberOf(step));
    return intended;
}

} // namespace

bool WatchedBatch::setsValues() const
{
    return std::ranges::any_of(steps, [](const IntendedStep& step) { return !step.values.isEmpty(); });
}

QList<IntendedStep> intendedSteps(const Json& request)
{
    QList<IntendedStep> steps;
    for (const Json& step : request["steps"].items().mid(0, maxIntendedSteps))
        steps.append(intendedStep(step));
    return steps;
}

void acceptChosenLabels(QList<IntendedStep>& steps, const Json& reply)
{
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (steps[index].chooses && !steps[index].values.isEmpty())
            steps[index].values += textsIn(valueMemberOf(reply["results"].items().value(index)));
    }
}

} // namespace drawbridge::witness
