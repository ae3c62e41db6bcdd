#include "lib/client/conformance/expectations.h"

namespace drawbridge::conformance {
namespace {

class ExpectationWords
{
    Q_DECLARE_TR_FUNCTIONS(Expectations)
};

constexpr auto answerRule = "expected-answer";
constexpr auto valuesRule = "expected-values";
constexpr auto pressedRule = "expected-presses";

/// YAML folds and indents long texts, so the kind and amount of white space cannot count.
void expectAnswer(CheckResult& outcome, const QStringList& given, qsizetype index, const QString& wanted)
{
    const QString answer = given.value(index).simplified();
    const QString text = wanted.simplified();
    if (index >= given.size())
        outcome.note(ExpectationWords::tr("There is no answer %1.").arg(index + 1));
    else if (!answer.normalized(QString::NormalizationForm_C).contains(text.normalized(QString::NormalizationForm_C)))
        outcome.note(
            ExpectationWords::tr("Answer %1 lacks “%2”. It is “%3”.").arg(QString::number(index + 1), text, answer));
}

Result<widget::Element> elementNamed(const QString& name, const client::BridgedPage& page)
{
    if (const std::optional<widget::Element> element = page.find(name))
        return *element;
    QList<widget::Element> labelled = page.manifest();
    labelled.removeIf([&](const widget::Element& each) {
        return each.label.compare(name, Qt::CaseInsensitive) != 0 || !(each.value || each.checked || each.sensitive);
    });
    if (labelled.isEmpty())
        return Error{ExpectationWords::tr("The page shows no field “%1”.").arg(name)};
    if (labelled.size() > 1)
        return Error{
            ExpectationWords::tr("Several fields have the label “%1”. Name one by its id or its row.").arg(name)};
    return labelled.first();
}

bool holdsExpectedValue(const widget::FieldValue& held, const widget::FieldValue& wanted)
{
    if (!wanted.byLanguage || !held.byLanguage)
        return held == wanted;
    return std::all_of(wanted.byLanguage->keyBegin(), wanted.byLanguage->keyEnd(), [&](const QString& language) {
        return held.byLanguage->value(language) == wanted.byLanguage->value(language);
    });
}

void expectValue(CheckResult& outcome, const client::BridgedPage& page, const QString& name,
                 const widget::FieldValue& wanted)
{
    const Result<widget::Element> element = elementNamed(name, page);
    if (!element)
        return outcome.note(element.error().message);
    if (element->sensitive)
        return outcome.note(ExpectationWords::tr("“%1” is sensitive, so its value is never read.").arg(name));
    widget::FieldValue held = element->value.value_or(widget::FieldValue());
    if (element->checked)
        held = {Json(*element->checked).text()};
    if (!holdsExpectedValue(held, wanted))
        outcome.note(ExpectationWords::tr("“%1” holds “%2”, and not “%3”.")
                         .arg(name, toJson(held).text(), toJson(wanted).text()));
}

} // namespace

QStringList Expectations::ruleNames()
{
    return {answerRule, valuesRule, pressedRule};
}

QList<CheckResult> Expectations::judge(const QStringList& given, const client::BridgedPage& page) const
{
    QList<CheckResult> outcomes;
    if (!answer.isEmpty() || !answers.isEmpty()) {
        CheckResult outcome{answerRule, ExpectationWords::tr("The answers have the expected text.")};
        for (qsizetype index = 0; index < answers.size(); ++index)
            expectAnswer(outcome, given, index, answers[index]);
        if (!answer.isEmpty())
            expectAnswer(outcome, given, std::max<qsizetype>(given.size() - 1, 0), answer);
        outcomes.append(outcome);
    }
    if (!values.isEmpty()) {
        CheckResult outcome{valuesRule, ExpectationWords::tr("The page ends with the expected values.")};
        for (auto wanted = values.begin(); wanted != values.end(); ++wanted)
            expectValue(outcome, page, wanted.key(), *wanted);
        outcomes.append(outcome);
    }
    if (pressed) {
        CheckResult outcome{pressedRule, ExpectationWords::tr("The expected buttons were pressed, and no others.")};
        if (page.pressed() != *pressed)
            outcome.note(ExpectationWords::tr("Pressed: %1. Expected: %2.")
                             .arg(encode(page.pressed()).text(), encode(*pressed).text()));
        outcomes.append(outcome);
    }
    for (CheckResult& outcome : outcomes)
        outcome.verdict = outcome.details.isEmpty() ? Grade::Passed : Grade::Failed;
    return outcomes;
}

Mismatch Expectations::validate() const
{
    // Such a file would pass every run.
    if (answer.trimmed().isEmpty() && answers.join(QString()).trimmed().isEmpty() && !isAboutPage())
        return DecodeError{{}, ExpectationWords::tr("expects nothing: give answer, answers, values or pressed")};
    return {};
}

} // namespace drawbridge::conformance
