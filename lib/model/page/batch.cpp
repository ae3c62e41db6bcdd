#include "lib/model/page/batch.h"

#include "lib/model/page/bridge.h"
#include "lib/model/page/fields.h"
#include "lib/model/page/manifest.h"

#include <QSet>

namespace drawbridge::page {
namespace {

using widget::Reason;

bool suits(Op op, const ElementSpec& element)
{
    switch (op) {
    case Op::Fill:
        return element.takesText();
    case Op::Select:
        return element.takesChoice();
    case Op::Check:
        return element.kind == Kind::Checkbox;
    case Op::Click:
        return element.takesPress() || element.kind == Kind::Checkbox;
    }
    return false;
}

/// Lists the first of the elements that `others` lacks, and gives the count of them all.
int listMissing(const QList<widget::Element>& elements, const QList<widget::Element>& others,
                QList<widget::Element>& listed)
{
    QSet<QString> ids;
    ids.reserve(others.size());
    for (const widget::Element& other : others)
        ids.insert(other.id);
    int total = 0;
    for (const widget::Element& element : elements) {
        if (ids.contains(element.id))
            continue;
        ++total;
        if (total <= widget::maxListedChanges)
            listed.append(element);
    }
    return total;
}

} // namespace

Batch::Batch(Page& page, const Json& request)
    : m_page(page), m_request(request), m_policy(page.submitPolicy()), m_before(page.manifest())
{
    if (const Json& word = request["submit_policy"]; !word.isNull())
        m_policy = std::max(m_policy, widget::submitPolicyFrom(word.text()));

    const Json& steps = request["steps"];
    m_done.plannedSteps = int(steps.items().size());
    if (!steps.isArray() || m_done.plannedSteps > widget::maxStepsPerBatch) {
        m_done.results.append({false, {}, steps.isArray() ? Reason::TooManySteps : Reason::BadRequest});
        m_done.stoppedAt = 0;
        return;
    }
    for (const Json& step : steps.items()) {
        const auto read = decode<widget::Step>(step, Keys::Forgiving);
        m_steps.append(read ? *read : widget::Step());
    }
    emit page.requestStarted();
}

const Node* Batch::resolve(const QString& target) const
{
    const std::optional<int> index = widget::newIndexOf(target);
    return m_page.find(index ? m_new.value(*index) : target);
}

widget::StepResult Batch::applyNext()
{
    const int index = int(results().size());
    const widget::Step& step = m_steps.at(index);
    const Node* node = resolve(step.target);
    // A press may remove its own row, and the node with it.
    const QString id = node ? node->id : QString();
    const int momentBefore = m_page.moment();

    widget::StepResult result{false, step.target, apply(step, node)};
    result.ok = !result.reason;
    const std::optional<Op> op = m_page.description().opNamed(step.op);
    const bool setsValue = op == Op::Fill || op == Op::Select;
    const bool reachedField = result.ok || result.reason == Reason::Rejected || result.reason == Reason::NoSuchOption;
    if (setsValue && reachedField)
        result.value = readableValue(*node);
    if (!result.ok)
        m_done.stoppedAt = index;
    m_done.results.append(result);

    if (m_page.moment() != momentBefore)
        noteAppearances(momentBefore);
    if (!id.isEmpty())
        emit m_page.touched(id, result.ok);
    return result;
}

StepRefusal Batch::apply(const widget::Step& step, const Node* node)
{
    const std::optional<Op> op = m_page.description().opNamed(step.op);
    if (!op)
        return Reason::UnknownOp;
    if (!node)
        return Reason::NotFound;
    const ElementSpec& element = *node->element;
    if (!node->isWithin(m_page.scope()))
        return Reason::Covered;
    if (!suits(*op, element))
        return Reason::WrongKind;
    if (!node->isEnabled() || element.readonly)
        return Reason::Disabled;
    if (element.isSensitive())
        return Reason::Sensitive;
    if (element.takesPress())
        return press(*node);
    if (element.kind != Kind::Checkbox)
        return enter(*node, step.value);

    // `checked: "false"` must not be taken for the default, which is true.
    const Json& checked = m_request["steps"].items().at(results().size())["checked"];
    if (op == Op::Check && !checked.isNull() && !checked.isBool())
        return Reason::Rejected;
    m_page.setChecked(*node, op == Op::Check ? step.checked.value_or(true) : !node->checked);
    return {};
}

StepRefusal Batch::enter(const Node& field, const Json& value)
{
    const ElementSpec& element = *field.element;
    const auto given = decode<widget::FieldValue>(value);
    const Reason refusal = element.takesChoice() ? Reason::NoSuchOption : Reason::Rejected;
    if (!given)
        return refusal;
    const std::optional<QStringList> texts = withValue(element, field.texts, *given, m_page.language());
    const auto fits = [&](const QString& text) { return holds(element, text); };
    if (!texts || !std::ranges::all_of(*texts, fits))
        return refusal;
    m_page.setTexts(field, *texts);
    return {};
}

StepRefusal Batch::press(const Node& button)
{
    if (button.element->submit && m_policy != widget::SubmitPolicy::Auto)
        return Reason::SubmitBlocked;
    const QString label = button.element->label;
    const StepRefusal refusal = m_page.press(button);
    if (!refusal)
        m_done.pressed.append(label);
    return refusal;
}

void Batch::noteAppearances(int since)
{
    QStringList ids;
    for (const Node* node : m_page.reachable()) {
        if (node->element->isControl() && node->appeared() > since)
            ids.append(node->id);
    }
    if (!ids.isEmpty())
        m_new = ids;
}

Json Batch::finish()
{
    while (!atEnd())
        applyNext();
    widget::PageDone done = m_done;
    const QList<widget::Element> after = m_page.manifest();
    done.addedTotal = listMissing(after, m_before, done.added);
    done.removedTotal = listMissing(m_before, after, done.removed);
    done.rows = m_page.rowCounts();
    return replyTo(m_request, done);
}

widget::StepResult Batch::pressForVisitor(Page& page, const QString& target)
{
    Batch batch(page, encode(widget::PageDo{{}, {{nameOf(Op::Click), target}}}));
    // The visitor's consent is what `confirm` asks for. It does not lift `never`.
    if (batch.m_policy == widget::SubmitPolicy::Confirm)
        batch.m_policy = widget::SubmitPolicy::Auto;
    return batch.applyNext();
}

} // namespace drawbridge::page
