#include "lib/server/agents/orderreport.h"

#include "lib/server/agents/pagewords.h"

namespace drawbridge::agents {
namespace {

/// As in "choose an option for “Delivery”". It has no value, which may be a secret.
QString describeAttempt(const OrderPlan& plan)
{
    const QString name = inQuotes(plan.target.name);
    switch (plan.verb) {
    case Verb::Fill:
        return "fill in " + name;
    case Verb::Choose:
        return "choose that for " + name;
    case Verb::Press:
        return "press " + name;
    case Verb::Check:
        return "check " + name;
    case Verb::Uncheck:
        return "uncheck " + name;
    case Verb::Scroll:
    case Verb::Look:
        break;
    }
    return plan.direction ? "scroll" : "scroll to " + name;
}

QString describeMissingOption(const OrderPlan& plan, const widget::StepResult& result)
{
    const widget::Element& field = plan.target.element;
    if (holdsSecret(field))
        return "it has no such option";
    const QString missing = "it has no option " + inQuotes(plan.value);
    const QString options = listOfOptions(result.options.isEmpty() ? field.options : result.options);
    return options.isEmpty() ? missing : missing + ". It can be " + options;
}

QString describeRejection(const OrderPlan& plan)
{
    if (plan.verb != Verb::Fill)
        return "the page did not take it";
    const QString& type = plan.target.element.type;
    if (type == u"date")
        return "the field takes a date, written as YYYY-MM-DD";
    if (type == u"number")
        return "the field did not take that value, and wants a number";
    return "the field did not take that value";
}

QString describeReason(const OrderPlan& plan, const widget::StepResult& result)
{
    using enum widget::Reason;
    switch (result.reason.value_or(BadRequest)) {
    case NotFound:
        return "it is no longer on the page";
    case Covered:
        return "it is behind a dialog";
    case Disabled:
        return plan.target.element.readonly ? "it is read-only" : "it is disabled";
    case Sensitive:
        return "it is private, so only you can do that";
    case NoSuchOption:
        return describeMissingOption(plan, result);
    case SubmitBlocked:
        return "that could send the form, which the submit policy leaves to you";
    case Invalid:
        return "the form has mistakes. Ask “what do you see?” and I will list them";
    case Rejected:
        return describeRejection(plan);
    case UnknownOp:
    case WrongKind:
    case TooManySteps:
    case BadRequest:
        break;
    }
    return "the page refused";
}

QString describeScroll(const OrderPlan& plan)
{
    if (!plan.direction)
        return "I scrolled to " + inQuotes(plan.target.name) + '.';
    const bool isToAnEnd = plan.direction == widget::Direction::Top || plan.direction == widget::Direction::Bottom;
    return (isToAnEnd ? "I scrolled to the " : "I scrolled ") + nameOf(*plan.direction) + '.';
}

const widget::Element* dialogAmong(const QList<widget::Element>& elements)
{
    const auto found = std::ranges::find(elements, widget::ElementKind::Dialog, &widget::Element::kind);
    return found == elements.end() ? nullptr : &*found;
}

} // namespace

QString describeSuccess(const OrderPlan& plan, const widget::StepResult& result)
{
    const QString name = inQuotes(plan.target.name);
    // A page may write the value its own way, as a phone number's mask does.
    const bool wasReadBack = result.value && !result.value->text.isEmpty();
    const QString value = wasReadBack ? result.value->text : plan.value;
    const QString shownValue = holdsSecret(plan.target.element) ? "what you gave me" : inQuotes(value);
    switch (plan.verb) {
    case Verb::Fill:
        return value.isEmpty() ? "I cleared " + name + '.' : "I filled in " + name + " with " + shownValue + '.';
    case Verb::Choose:
        return "I chose " + shownValue + " for " + name + '.';
    case Verb::Press:
        return "I pressed " + name + '.';
    case Verb::Check:
        return "I checked " + name + '.';
    case Verb::Uncheck:
        return "I unchecked " + name + '.';
    case Verb::Scroll:
    case Verb::Look:
        break;
    }
    return describeScroll(plan);
}

QString describeFailure(const OrderPlan& plan, const widget::StepResult& result)
{
    return "I could not " + describeAttempt(plan) + ": " + describeReason(plan, result) + '.';
}

QString describeHeldPress(const OrderPlan& plan)
{
    return inQuotes(plan.target.name) + " may send the form, so I have not pressed it. It waits for you to confirm.";
}

QString describeChanges(const widget::PageDone& done)
{
    constexpr qsizetype mostNamed = 5;
    if (const widget::Element* dialog = dialogAmong(done.added))
        return dialog->label.isEmpty() ? "A dialog opened." : "The dialog " + inQuotes(dialog->label) + " opened.";
    // What a dialog uncovers is listed as added, though it is not new.
    if (dialogAmong(done.removed))
        return "The dialog closed.";

    QStringList labels;
    for (const widget::Element& element : done.added) {
        if (!element.label.trimmed().isEmpty())
            labels.append(inQuotes(element.label));
    }
    if (labels.isEmpty())
        return {};
    const qsizetype unlisted = std::max<qsizetype>(0, done.addedTotal - done.added.size());
    return "The page now shows " + asList(labels.mid(0, mostNamed), labels.size() + unlisted, "and") + '.';
}

} // namespace drawbridge::agents
