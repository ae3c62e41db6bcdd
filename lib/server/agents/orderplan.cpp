#include "lib/server/agents/orderplan.h"

#include "lib/server/agents/pagewords.h"

#include <QRegularExpression>

namespace drawbridge::agents {
namespace {

using widget::ElementKind;
using KindTests = QList<LabelledPage::KindTest>;

/// The elements that a label may mean.
struct LabelMatch {
    QString label;
    LabelledPage::Entries candidates;
    /// They have the whole label, and not just its words among others.
    bool isWhole = false;
};

/// The kinds of element that a verb can aim at. Of those with the same label, the earlier kinds are meant.
KindTests kindsFor(Verb verb)
{
    const auto isCheckbox = [](ElementKind kind) { return kind == ElementKind::Checkbox; };
    const auto isText = [](ElementKind kind) { return kind == ElementKind::Text; };
    const auto takesClick = [=](ElementKind kind) { return widget::takesPress(kind) || isCheckbox(kind); };
    const auto isContainer = [=](ElementKind kind) { return !widget::isControl(kind) && !isText(kind); };
    switch (verb) {
    case Verb::Fill:
        return {widget::takesText, widget::takesChoice};
    case Verb::Choose:
        return {widget::takesChoice, widget::takesText};
    case Verb::Press:
        return {takesClick};
    case Verb::Check:
    case Verb::Uncheck:
        return {isCheckbox};
    case Verb::Scroll:
    case Verb::Look:
        break;
    }
    return {isContainer, isText, widget::isField, widget::takesPress};
}

/// "the Name field" is "Name".
QString withoutFillers(QString label)
{
    static const QRegularExpression fillers(R"(\Athe | (?:field|button|link|checkbox|box|dropdown|section)\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    return label.remove(fillers);
}

LabelMatch matchWholeLabel(const QString& label, Verb verb, const LabelledPage& page)
{
    const KindTests kinds = kindsFor(verb);
    for (const QString& spelling : {label, withoutFillers(label)}) {
        for (const LabelledPage::KindTest& suits : kinds) {
            const LabelledPage::Entries found = page.withLabel(spelling, suits);
            if (!found.isEmpty())
                return {spelling, found, true};
        }
    }
    // An element with no label goes by its id.
    const LabelledPage::Entry* byTarget = page.withTarget(label);
    for (const LabelledPage::KindTest& suits : kinds) {
        if (byTarget && suits(byTarget->element.kind))
            return {label, {byTarget}, true};
    }
    return {label};
}

LabelMatch matchLabel(const QString& label, Verb verb, const LabelledPage& page)
{
    LabelMatch whole = matchWholeLabel(label, verb, page);
    if (whole.isWhole)
        return whole;
    const QString words = withoutFillers(label);
    LabelledPage::Entries candidates;
    for (const LabelledPage::KindTest& suits : kindsFor(verb)) {
        candidates += page.withWords(words, suits);
        // A scroll changes nothing, so a section need not compete with each sentence that mentions it.
        if (verb == Verb::Scroll && !candidates.isEmpty())
            break;
    }
    return {words, candidates};
}

/// Whether the rest of a label may turn the words round, as in "I do not agree".
bool mayNegate(const QString& label, const QString& words)
{
    const auto isAdded = [&](const char* word) { return hasWords(label, word) && !hasWords(words, word); };
    return std::ranges::any_of(std::array{"not", "no", "don't", "never", "without"}, isAdded);
}

/// Whether a part of its label is enough to act on an element.
bool isClearFromPart(const widget::Element& element, const QString& words)
{
    // A button's first words say what it does: "account" must not press "Delete account".
    if (widget::takesPress(element.kind) && !startsWithWords(element.label, words))
        return false;
    return !mayNegate(element.label, words);
}

QString nounFor(Verb verb)
{
    if (verb == Verb::Press)
        return "button or link";
    if (verb == Verb::Check || verb == Verb::Uncheck)
        return "checkbox";
    return verb == Verb::Scroll ? "part of the page" : "field";
}

QString whyUnknown(const QString& label, Verb verb, const LabelledPage& page)
{
    const QString unknown = "I see no " + nounFor(verb) + " called " + inQuotes(label) + '.';
    const KindTests kinds = kindsFor(verb);
    LabelledPage::Entries others;
    for (const LabelledPage::Entry& entry : page.entries()) {
        const auto takesEntry = [&](const LabelledPage::KindTest& suits) { return suits(entry.element.kind); };
        if (!entry.key.isEmpty() && std::ranges::any_of(kinds, takesEntry))
            others.append(&entry);
    }
    return others.isEmpty() ? unknown : unknown + " You can name " + page.describeCandidates(others) + '.';
}

Result<LabelledPage::Entry> onlyCandidate(const LabelMatch& match, Verb verb, const LabelledPage& page)
{
    if (match.candidates.isEmpty())
        return Error{whyUnknown(match.label, verb, page)};
    const QString candidates = page.describeCandidates(match.candidates);
    if (match.candidates.size() > 1)
        return Error{inQuotes(match.label) + " could be " + candidates + ". Please name the one that you mean."};
    const LabelledPage::Entry& only = *match.candidates.first();
    if (!match.isWhole && verb != Verb::Scroll && !isClearFromPart(only.element, match.label))
        return Error{"Nothing is called just " + inQuotes(match.label) + ". Do you mean " + candidates + '?'};
    return only;
}

bool isWholeOption(const widget::Option& option, const QString& words)
{
    const QString wanted = comparable(words);
    return comparable(option.label) == wanted || comparable(option.value) == wanted;
}

/// The fields that offer this very option, for an order that names no field.
LabelledPage::Entries fieldsOffering(const QString& words, const LabelledPage& page)
{
    const QString wanted = comparable(words);
    const auto isMeant = [&](const widget::Option& option) { return comparable(option.label) == wanted; };
    LabelledPage::Entries fields;
    for (const LabelledPage::Entry& entry : page.entries()) {
        if (widget::takesChoice(entry.element.kind) && std::ranges::any_of(entry.element.options, isMeant))
            fields.append(&entry);
    }
    return fields;
}

Result<OrderPlan> planChoice(const LabelledPage::Entry& field, const QString& words)
{
    const QList<widget::Option>& options = field.element.options;
    const QList<widget::Option> meant = optionsMeantBy(words, options);
    // A dropdown may have more options than it lists while it is closed, so the page has the last word.
    if (meant.isEmpty())
        return OrderPlan{Verb::Choose, field, words};
    if (meant.size() > 1)
        return Error{"For " + inQuotes(field.name) + ", " + inQuotes(words) + " could be " + listOfOptions(meant) +
                     '.'};
    const widget::Option& option = meant.first();
    const bool labelIsShared = std::ranges::count(options, option.label, &widget::Option::label) > 1;
    return OrderPlan{Verb::Choose, field, labelIsShared ? option.value : option.label};
}

Result<OrderPlan> planChoiceAmong(const LabelledPage::Entries& fields, const QString& words, const LabelledPage& page)
{
    if (fields.isEmpty())
        return Error{"I see no option called " + inQuotes(words) + ". Name its field too: choose OPTION for FIELD."};
    if (fields.size() > 1)
        return Error{inQuotes(words) + " could be for " + page.describeCandidates(fields) + ". Please name the field."};
    return planChoice(*fields.first(), words);
}

struct MatchedReading {
    OrderReading reading;
    LabelMatch match;
};

/// The longest label that the page has whole, else the longest that it has in part, else the shortest.
MatchedReading bestReading(const QList<OrderReading>& readings, Verb verb, const LabelledPage& page)
{
    for (const OrderReading& reading : readings) {
        const LabelMatch match = matchWholeLabel(reading.label, verb, page);
        if (match.isWhole)
            return {reading, match};
    }
    MatchedReading best;
    for (const OrderReading& reading : readings) {
        best = {reading, matchLabel(reading.label, verb, page)};
        if (!best.match.candidates.isEmpty())
            break;
    }
    return best;
}

Result<OrderPlan> planValue(const Order& order, const LabelledPage& page)
{
    const QList<OrderReading> readings = readingsOf(order);
    if (order.verb() == Verb::Choose) {
        // In "choose Pay in store", all the words are the option.
        const QString option = nameIn(order.words);
        const LabelledPage::Entries fields = fieldsOffering(option, page);
        if (!fields.isEmpty() || readings.isEmpty())
            return planChoiceAmong(fields, option, page);
    }
    if (readings.isEmpty())
        return Error{"I need a field and a value, as in: fill FIELD with VALUE."};

    const MatchedReading best = bestReading(readings, order.verb(), page);
    const Result<LabelledPage::Entry> field = onlyCandidate(best.match, order.verb(), page);
    if (!field)
        return field.error();
    // The page would refuse the step, and this way the secret is not even sent.
    if (field->element.sensitive)
        return Error{inQuotes(field->name) + " is private, so I leave it alone. Please fill it in yourself."};

    QString value = best.reading.value;
    const bool takesSentences = field->element.kind == ElementKind::Textarea;
    if (best.reading.valueEndsSentence && !takesSentences && value.endsWith('.'))
        value.chop(1);
    if (widget::takesChoice(field->element.kind))
        return planChoice(*field, value);
    return OrderPlan{Verb::Fill, *field, value};
}

std::optional<widget::Direction> directionIn(const QString& words)
{
    static const QRegularExpression direction(R"(\A(?:the )?(down|up|top|bottom)(?: of the page)?\z)");
    return enumFromName<widget::Direction>(direction.match(comparable(words)).captured(1));
}

} // namespace

QList<widget::Option> optionsMeantBy(const QString& words, const QList<widget::Option>& options)
{
    using Test = std::function<bool(const widget::Option&)>;
    const Test closestFirst[] = {
        [&](const widget::Option& option) { return option.label == words; },
        [&](const widget::Option& option) { return option.value == words; },
        [&](const widget::Option& option) { return isWholeOption(option, words); },
        [&](const widget::Option& option) { return hasWords(option.label, words) && !mayNegate(option.label, words); },
    };
    for (const Test& isMeant : closestFirst) {
        QList<widget::Option> meant;
        std::ranges::copy_if(options, std::back_inserter(meant), isMeant);
        if (!meant.isEmpty())
            return meant;
    }
    return {};
}

void regroupFirstOrder(QList<Order>& orders, const LabelledPage& page)
{
    const Order order = orders.first();
    const Verb verb = order.verb();
    if (verb != Verb::Fill && verb != Verb::Choose) {
        if (orders.size() > 1 && matchWholeLabel(nameIn(order.wordsThroughNext), verb, page).isWhole) {
            orders.remove(1);
            orders.first() = {order.form, order.wordsThroughNext};
        }
        return;
    }
    for (const auto& [first, second] : divisionsOf(order)) {
        const auto namesField = [&](const OrderReading& reading) {
            return matchWholeLabel(reading.label, verb, page).isWhole;
        };
        if (std::ranges::any_of(readingsOf(second), namesField)) {
            orders.first() = first;
            orders.insert(1, second);
            return;
        }
    }
}

Result<OrderPlan> planOrder(const Order& order, const LabelledPage& page)
{
    const Verb verb = order.verb();
    if (verb == Verb::Fill || verb == Verb::Choose)
        return planValue(order, page);

    const QString label = nameIn(order.words);
    const std::optional<widget::Direction> direction = directionIn(label);
    if (verb == Verb::Scroll && direction)
        return OrderPlan{.verb = verb, .direction = direction};

    const LabelMatch match = matchLabel(label, verb, page);
    const bool mayMeanOption = verb == Verb::Press || verb == Verb::Check;
    if (mayMeanOption && match.candidates.isEmpty()) {
        // People press and check radio buttons, which a manifest has as options.
        const LabelledPage::Entries fields = fieldsOffering(label, page);
        if (!fields.isEmpty())
            return planChoiceAmong(fields, label, page);
    }
    const Result<LabelledPage::Entry> target = onlyCandidate(match, verb, page);
    if (!target)
        return target.error();
    return OrderPlan{verb, *target};
}

} // namespace drawbridge::agents
