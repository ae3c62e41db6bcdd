#include "lib/trace/lint/pagewatch.h"

#include "lib/trace/entries/entry.h"

#include <algorithm>

namespace drawbridge::lint {
namespace {

using widget::Element;
using widget::ElementKind;
using Outcome = StepReport::Outcome;

constexpr qsizetype maxGoneIds = 100'000;
constexpr qsizetype maxPicks = 200;

bool holdsWhatWasSent(const widget::FieldValue& held, const Json& sentValue)
{
    const auto sent = decode<widget::FieldValue>(sentValue);
    if (!sent || sent->text == trace::maskedText || held.text == trace::maskedText)
        return true;
    const QMap<QString, QString> sentTexts = sent->byLanguage.value_or(QMap<QString, QString>());
    if (!held.byLanguage)
        return sent->byLanguage ? sentTexts.values().contains(held.text) : sent->text == held.text;
    if (!sent->byLanguage)
        return held.byLanguage->values().contains(sent->text);
    return std::all_of(sentTexts.keyBegin(), sentTexts.keyEnd(), [&](const QString& language) {
        return held.byLanguage->value(language, sentTexts[language]) == sentTexts[language];
    });
}

/// A step may name an option by its label and the page by its value, or the other way round.
bool holdsSentOption(const Element* element, const widget::FieldValue& held, const Json& sentValue)
{
    const auto isBoth = [&](const widget::Option& option) {
        const QStringList names{option.value, option.label};
        return names.contains(held.text) && names.contains(sentValue.text());
    };
    return element && std::ranges::any_of(element->options, isBoth);
}

Json contentOf(const Element& element)
{
    return element.kind == ElementKind::Checkbox ? Json(element.checked.value_or(false))
                                                 : encode(element.value.value_or(widget::FieldValue()));
}

QString cellName(const Element& element)
{
    return widget::RowAddress{element.list, element.row.value_or(0), element.field}.text();
}

} // namespace

void PageWatch::beginTurn(const QString& pageUrl, widget::SubmitPolicy policy)
{
    if (m_url != pageUrl) {
        m_url = pageUrl;
        m_page = {};
        m_gone.clear();
    }
    m_policy = policy;
    m_elementsKnown = false;
    m_stepsKnown = false;
    m_openBatches = 0;
    m_lastTouch = {};
}

void PageWatch::checkSecrets(const Frame& reply)
{
    const widget::PageFrame& read = reply.bridge->page;
    if (!read.elements.isEmpty() || !read.results.isEmpty())
        m_journal.exercise(Rule::SensitiveValue);
    for (const widget::SensitiveWatch::Found& found : m_secrets.find(read)) {
        const Json& value = *found.place.json;
        m_journal.checkHabit(Rule::SensitiveValue, reply.place, value.isNull() || value == Json(""),
                             [&] { return tr("Sensitive element %1 has a value").arg(quoted(found.target)); });
    }
}

void PageWatch::manifestCame(const Frame& reply)
{
    Manifest fresh = Manifest::read(reply.json["elements"]);
    // An empty manifest is how a widget says that it cannot read the page.
    const bool told = !fresh.elements.isEmpty();
    if (told)
        compare(reply.place, fresh);
    m_elementsKnown = told && fresh.unmapped.isEmpty();
    m_stepsKnown = told;
    m_page = std::move(fresh);
    m_set.clear();
    m_picks.clear();
}

void PageWatch::compare(const Place& place, const Manifest& fresh)
{
    QHash<QString, const Element*> byId;
    QSet<QString> repeated;
    for (const Element& element : fresh.elements) {
        const bool first = !byId.contains(element.id);
        byId.insert(element.id, &element);
        m_journal.checkHabit(Rule::DuplicateId, place, first,
                             [&] { return tr("Two elements have the id %1").arg(quoted(element.id)); });
        if (!first)
            repeated.insert(element.id);
        m_gone.remove(element.id);
    }

    // Rows keep their ids and change their numbers when the list gains or loses one.
    QHash<QString, qsizetype> newInList;
    for (const Element& element : fresh.elements)
        ++newInList[element.list];
    QSet<QString> shrunk;
    for (const Element& old : std::as_const(m_page.elements)) {
        if (byId.contains(old.id)) {
            --newInList[old.list];
            continue;
        }
        shrunk.insert(old.list);
        if (m_gone.size() < maxGoneIds && fresh.unmapped.isEmpty())
            m_gone.insert(old.id);
    }
    for (const Element& old : std::as_const(m_page.elements)) {
        const Element* now = byId.value(old.id);
        if (!now || repeated.contains(old.id))
            continue;
        const bool rowsMayHaveMoved = !m_elementsKnown || shrunk.contains(old.list) || newInList[old.list] != 0;
        compareIdentity(place, old, *now, rowsMayHaveMoved);
        const bool isFollowed = m_stepsKnown && m_openBatches == 0 && widget::isField(old.kind) && !now->sensitive;
        if (isFollowed && !mayHaveBeenPicked(old, byId))
            compareContent(place, old, *now);
    }
}

void PageWatch::compareIdentity(const Place& place, const Element& old, const Element& fresh, bool rowsMoved)
{
    const auto expectSame = [&](bool same, const auto& name) {
        return m_journal.check(Rule::IdChanged, place, same, [&] {
            return tr("The id %1 was %2 and is now %3").arg(quoted(old.id), name(old), name(fresh));
        });
    };
    if (!expectSame(old.kind == fresh.kind, [](const Element& element) { return nameOf(element.kind); }))
        return;
    // A text's label is its content, which may change.
    const bool keptLabel = old.label == fresh.label || old.kind == ElementKind::Text;
    if (!expectSame(keptLabel, [](const Element& element) { return quoted(element.label); }))
        return;
    const bool keptCell = old.list == fresh.list && old.field == fresh.field && (rowsMoved || old.row == fresh.row);
    expectSame(keptCell, cellName);
}

void PageWatch::compareContent(const Place& place, const Element& old, const Element& fresh)
{
    const auto step = m_set.constFind(old.id);
    if (step == m_set.constEnd()) {
        m_journal.check(Rule::UnexplainedChange, place, contentOf(old) == contentOf(fresh), [&] {
            return tr("%1 changed from %2 to %3, and no step touched it")
                .arg(quoted(old.id), quoted(contentOf(old)), quoted(contentOf(fresh)));
        });
        return;
    }
    const bool kept = contentOf(old) == contentOf(fresh) ||
                      (step->setsValue() && fresh.value && holdsWhatWasSent(*fresh.value, step->step.value)) ||
                      (fresh.value && holdsSentOption(&fresh, *fresh.value, step->step.value));
    m_journal.check(Rule::ValueMismatch, place, kept || (!fresh.value && !fresh.checked), [&] {
        return tr("A step set %1 to %2, but it holds %3")
            .arg(quoted(old.id), quoted(contentOf(old)), quoted(contentOf(fresh)));
    });
}

void PageWatch::batchSent(const Frame& request)
{
    // A result need not name its target, so the watch must know the steps.
    m_secrets.find(request.bridge->page);
    // Any step but a fill may bring an element onto the page, so only the targets up to that one can be judged.
    bool judged = m_elementsKnown && m_openBatches == 0;
    ++m_openBatches;
    const BatchReport batch = BatchReport::read(request.json, {}, m_page);
    for (qsizetype index = 0; index < batch.steps.size(); ++index) {
        const StepReport& report = batch.steps[index];
        const QString& target = report.step.target;
        const Element* element = m_page.find(report.id);
        if (judged && !target.isEmpty()) {
            const bool current =
                m_journal.check(Rule::StaleTarget, request.place, element || !m_gone.contains(target), [&] {
                    return tr("Step %1 aims at %2, which has left the page").arg(index).arg(quoted(target));
                });
            m_journal.check(Rule::UnknownTarget, request.place, element || !current, [&] {
                return tr("Step %1 aims at %2, which the manifest does not have").arg(index).arg(quoted(target));
            });
        }
        judged = judged && report.step.op == u"fill";
    }
}

void PageWatch::batchDone(const Json& request, const Frame& reply)
{
    m_openBatches = std::max(0, m_openBatches - 1);
    const BatchReport batch = BatchReport::read(request, reply.json, m_page);
    checkCounts(request, reply, batch);
    for (qsizetype index = 0; index < batch.steps.size(); ++index) {
        const StepReport& report = batch.steps[index];
        const bool knownOp = report.setsValue() || report.step.op == u"check" || report.step.op == u"click";
        const bool followed = knownOp && (!report.id.isEmpty() || widget::newIndexOf(report.step.target));
        if (report.outcome == Outcome::Unmapped || (report.outcome == Outcome::Ok && !followed))
            m_stepsKnown = false;
        if (report.outcome == Outcome::Ok) {
            checkResult(reply.place, index, report);
            noteStep(report);
        }
    }
    for (const Element& element : batch.removed.elements)
        m_gone.insert(element.id);
    for (const Element& element : batch.added.elements)
        m_gone.remove(element.id);
    batch.applyTo(m_page);
    m_elementsKnown = m_elementsKnown && batch.complete;
}

void PageWatch::noteStep(const StepReport& report)
{
    const Element* element = m_page.find(report.id);
    const bool aimsAtField = element && widget::isField(element->kind);
    const bool isPress = report.step.op == u"click" && !(element && element->kind == ElementKind::Checkbox);
    if (aimsAtField)
        m_lastTouch = {report.id, isPress};
    if (!isPress) {
        m_set.insert(report.id, report);
        m_picks.removeIf([&](const Pick& pick) { return pick.after.field == report.id; });
        return;
    }
    // A row's own button leaves the page too, and what it does to the other rows is just what is watched for.
    const bool isOfRow = element && !aimsAtField && !element->list.isEmpty();
    if (isOfRow)
        return;
    if (m_picks.size() == maxPicks)
        m_stepsKnown = false;
    else
        m_picks.append({m_lastTouch, report.id});
}

bool PageWatch::mayHaveBeenPicked(const Element& field, const QHash<QString, const Element*>& fresh) const
{
    // Its options are elements of their own, and nothing tells which they are.
    const bool listsNoOptions = widget::takesChoice(field.kind) && field.options.isEmpty();
    if (listsNoOptions && !m_picks.isEmpty() && !m_set.contains(field.id))
        return true;
    return std::ranges::any_of(m_picks, [&](const Pick& pick) {
        const bool optionHasLeft = !fresh.contains(pick.pressed);
        return pick.after.field == field.id && (pick.after.wasPressed || optionHasLeft);
    });
}

void PageWatch::checkResult(const Place& place, qsizetype index, const StepReport& report)
{
    if (report.setsValue() && report.readBack) {
        const bool holds = holdsWhatWasSent(*report.readBack, report.step.value) ||
                           holdsSentOption(m_page.find(report.id), *report.readBack, report.step.value);
        m_journal.check(Rule::ValueMismatch, place, holds, [&] {
            return tr("Step %1 sent %2 and read back %3")
                .arg(index)
                .arg(quoted(report.step.value), quoted(encode(*report.readBack)));
        });
    }
    if (const Element* element = m_page.find(report.id); element && !report.setsValue()) {
        m_journal.check(Rule::SubmitPolicy, place, !element->submit || m_policy == widget::SubmitPolicy::Auto, [&] {
            return tr("Step %1 pressed %2, though submit_policy is %3")
                .arg(index)
                .arg(quoted(element->label), nameOf(m_policy));
        });
    }
}

void PageWatch::checkCounts(const Json& request, const Frame& reply, const BatchReport& batch)
{
    const auto expect = [&](const char* field, const Json& wanted) {
        const Json& told = reply.json[field];
        // A value of another type is the shape check's to report.
        const bool isComparable = told.isNumber() || told.isNull();
        const bool agrees = !isComparable || told.toInteger() == wanted.toInteger();
        m_journal.check(Rule::ResultsMismatch, reply.place, agrees, [&] {
            return tr("%1 is %2, where the steps and results make it %3").arg(field, quoted(told), quoted(wanted));
        });
    };
    const qsizetype planned = request["steps"].items().size();
    if (reply.json["plannedSteps"].isNumber())
        expect("plannedSteps", planned);
    if (planned > batch.steps.size() || std::ranges::count(batch.steps, Outcome::Unmapped, &StepReport::outcome) > 0)
        return;
    const qsizetype failed =
        std::ranges::find(batch.steps, Outcome::Failed, &StepReport::outcome) - batch.steps.begin();
    const qsizetype tried = std::min(failed + 1, planned);
    const qsizetype given = reply.json["results"].items().size();
    // An empty result is how a widget says that it cannot act.
    if (given == 0)
        return;
    m_journal.check(Rule::ResultsMismatch, reply.place, given == tried,
                    [&] { return tr("Steps tried: %1. Results: %2").arg(tried).arg(given); });
    if (given == tried)
        expect("stoppedAt", failed < planned ? Json(failed) : Json());
}

} // namespace drawbridge::lint
