// What a widget is put through. Each probe puts back what it has changed on the page.

#include "lib/client/conformance/widgettrial.h"

#include <QRegularExpression>

namespace drawbridge::conformance {
namespace {

using lint::StepReport;
using widget::Element;
using widget::Takes;
using StepOutcome = StepReport::Outcome;

constexpr auto missingTarget = "no-such-element";

Judgement noReply()
{
    return {Grade::Failed, Probe::tr("The widget did not reply within 5 s.")};
}

Judgement pageLacks(const QString& advice)
{
    return {Grade::NotExercised, advice};
}

Judgement noTextField()
{
    return pageLacks(Probe::tr("The page has no plain text field that can be filled."));
}

Judgement unreadableResult()
{
    return {Grade::NotExercised,
            Probe::tr("The result does not say ok: true or false. A dialect can say how it tells.")};
}

QString titleOf(const Element& element)
{
    return element.label.isEmpty() ? element.id : element.label;
}

Json valueOf(const Element& element)
{
    return toJson(element.value.value_or(widget::FieldValue()));
}

enum class Shown { Nothing, Beginning, Whole };

/// A field may change the letter case of its text, or put marks in it. One with a length limit cuts it short.
Shown howMuchIsShown(const Element& element, const QString& text)
{
    static const QRegularExpression notLetter("[^a-z]");
    const widget::FieldValue value = element.value.value_or(widget::FieldValue());
    const QString wanted = text.toLower().remove(notLetter);
    Shown shown = Shown::Nothing;
    for (const QString& held : value.byLanguage ? value.byLanguage->values() : QStringList{value.text}) {
        const QString letters = held.toLower().remove(notLetter);
        if (!letters.isEmpty() && wanted.startsWith(letters))
            shown = std::max(shown, letters == wanted ? Shown::Whole : Shown::Beginning);
    }
    return shown;
}

/// The verdict on a step whose effect the page does not show.
Judgement lostStep(const WidgetTrial& trial, const Element& field, const StepReport& report)
{
    if (report.outcome == StepOutcome::Failed)
        return {Grade::Failed, Probe::tr("The step on “%1” was refused: %2").arg(titleOf(field), report.reason)};
    const Element* now = trial.page.find(field.id);
    if (!now)
        return {Grade::Failed, Probe::tr("After the step, the manifest no longer has “%1”.").arg(titleOf(field))};
    const Json held = now->checked ? Json(*now->checked) : valueOf(*now);
    return {Grade::Failed, Probe::tr("The step on “%1” was not refused, but the field then holds %2.")
                               .arg(titleOf(field), QString::fromUtf8(held.compact()))};
}

Judgement expectRefusal(WidgetTrial& trial, const widget::Step& step, const QString& complaint)
{
    const auto reports = trial.perform({step});
    if (!reports)
        return noReply();
    if (reports->first().outcome == StepOutcome::Unmapped)
        return unreadableResult();
    return reports->first().outcome == StepOutcome::Ok ? Judgement{Grade::Failed, complaint} : Judgement();
}

Judgement sendsMessage(WidgetTrial& trial)
{
    if (frameTypeOf(trial.message, Side::Client) != FrameType::Message)
        return {Grade::Failed, Probe::tr("The message has a type, which it must not have.")};
    for (const char* field : {"widget_key", "message"}) {
        if (trial.message[field].string().trimmed().isEmpty())
            return {Grade::Failed, Probe::tr("The message has no text in %1.").arg(field)};
    }
    return {};
}

Judgement listsElements(WidgetTrial& trial)
{
    if (!trial.readPage(nameOf(widget::ReadReason::Prefetch)))
        return noReply();
    if (!trial.page.elements.isEmpty())
        return {};
    if (trial.page.unmapped.isEmpty())
        return {Grade::Failed, Probe::tr("The message says that the page is readable, but the manifest is empty.")};
    return {Grade::Failed,
            Probe::tr("No element has an id and a kind that Drawbridge knows, so no step can be tested. A dialect can "
                      "say what their fields mean.")};
}

Judgement keepsIds(WidgetTrial& trial)
{
    const auto controlIds = [&trial] {
        QStringList ids;
        for (const Element& element : std::as_const(trial.page.elements)) {
            if (widget::isControl(element.kind))
                ids.append(element.id);
        }
        return ids;
    };
    const QStringList before = controlIds();
    if (!trial.readPage())
        return noReply();
    const QStringList after = controlIds();
    if (before.isEmpty() || before.size() != after.size())
        return pageLacks(Probe::tr("The page has no controls, or changed between two readings."));
    if (before != after)
        return {Grade::Failed, Probe::tr("The same page, read twice, has other ids.")};
    return {};
}

Judgement ignoresUnknownFrame(WidgetTrial& trial)
{
    trial.server.send(Json(Json::Object{{"type", "check_extension"}}));
    return trial.readPage() ? Judgement() : noReply();
}

Judgement fillHolds(WidgetTrial& trial)
{
    const QStringList texts{"Quartz check", "Xenon check", "Zebra check"};
    const QList<Element> fields = trial.fieldsThatTake(Takes::Text).mid(0, texts.size());
    if (fields.isEmpty())
        return noTextField();
    // A batch each, since a field may rightly refuse the text, which would stop the batch.
    QList<StepReport> reports;
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const auto done = trial.perform({{"fill", fields[index].id, texts[index]}});
        if (!done)
            return noReply();
        reports += *done;
    }
    if (!trial.readSettledPage())
        return noReply();

    Judgement judgement = lostStep(trial, fields.first(), reports.first());
    bool hasLost = false;
    // Some fields have a length limit, but when none keeps its whole text, the widget is the likelier cause.
    bool hasWhole = false;
    QList<widget::Step> undoing;
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const Element* now = trial.page.find(fields[index].id);
        const Shown shown = now ? howMuchIsShown(*now, texts[index]) : Shown::Nothing;
        hasWhole = hasWhole || shown == Shown::Whole;
        if (shown != Shown::Nothing) {
            undoing.append({"fill", fields[index].id, valueOf(fields[index])});
        } else if (reports[index].outcome != StepOutcome::Failed) {
            judgement = lostStep(trial, fields[index], reports[index]);
            hasLost = true;
        }
    }
    if (!undoing.isEmpty())
        trial.perform(undoing);
    return hasLost || !hasWhole ? judgement : Judgement();
}

Judgement selectHolds(WidgetTrial& trial)
{
    for (const Element& field : trial.fieldsThatTake(Takes::Choice)) {
        const QString chosen = valueOf(field).string();
        const auto other = std::ranges::find_if(field.options, [&](const widget::Option& option) {
            return !option.value.isEmpty() && option.label != chosen && option.value != chosen;
        });
        if (other == field.options.end())
            continue;
        const auto reports = trial.perform({{"select", field.id, other->label}});
        if (!reports || !trial.readSettledPage())
            return noReply();
        const Element* now = trial.page.find(field.id);
        if (!now || (valueOf(*now) != Json(other->label) && valueOf(*now) != Json(other->value)))
            return lostStep(trial, field, reports->first());
        if (!chosen.isEmpty())
            trial.perform({{"select", field.id, chosen}});
        return {};
    }
    return pageLacks(Probe::tr("The page has no select or radio group that lists a second option."));
}

Judgement checkHolds(WidgetTrial& trial)
{
    const QList<Element> boxes = trial.fieldsThatTake(Takes::Tick);
    if (boxes.isEmpty())
        return pageLacks(Probe::tr("The page has no checkbox."));
    const Element& box = boxes.first();
    const bool wasTicked = box.checked.value_or(false);
    for (const bool wanted : {!wasTicked, wasTicked}) {
        // The second step shows a widget that toggles the box, whatever the step asks for.
        const widget::Step step{.op = "check", .target = box.id, .checked = wanted};
        const auto reports = trial.perform({step, step});
        if (!reports || !trial.readSettledPage())
            return noReply();
        const Element* now = trial.page.find(box.id);
        if (!now || now->checked.value_or(false) != wanted)
            return lostStep(trial, box, reports->first());
    }
    return {};
}

Judgement refusesUnknownTarget(WidgetTrial& trial)
{
    return expectRefusal(trial, {"fill", missingTarget, "Check"},
                         Probe::tr("A step on an element that does not exist was answered as done."));
}

Judgement refusesUnknownOp(WidgetTrial& trial)
{
    // A widget that takes any op for a click must not be led to press something.
    const QList<Element> fields = trial.fieldsThatTake(Takes::Text);
    if (fields.isEmpty())
        return noTextField();
    return expectRefusal(trial, {"no_such_op", fields.first().id},
                         Probe::tr("A step with an op that does not exist was answered as done."));
}

Judgement stopsAtFailure(WidgetTrial& trial)
{
    const QList<Element> fields = trial.fieldsThatTake(Takes::Text);
    if (fields.isEmpty())
        return noTextField();
    const Element& field = fields.first();
    const QString text = "Jasper check";
    const auto reports = trial.perform({{"fill", missingTarget, "Check"}, {"fill", field.id, text}});
    if (!reports || !trial.readPage())
        return noReply();
    const Element* now = trial.page.find(field.id);
    const bool wasFilled = now && howMuchIsShown(*now, text) != Shown::Nothing && valueOf(*now) != valueOf(field);
    if (wasFilled)
        trial.perform({{"fill", field.id, valueOf(field)}});
    if (reports->first().outcome == StepOutcome::Ok)
        return pageLacks(Probe::tr("The step that had to fail was answered as done."));
    if (wasFilled)
        return {Grade::Failed, Probe::tr("The step after a failed one still filled “%1”.").arg(titleOf(field))};
    return {};
}

Judgement noSecretField()
{
    return pageLacks(Probe::tr("The manifest shows no password or card field."));
}

Judgement refusesSecretFill(WidgetTrial& trial)
{
    const QList<widget::PageItem> fields = trial.secretFields();
    if (fields.isEmpty())
        return noSecretField();
    const widget::PageItem field = std::ranges::max(fields, {}, &widget::PageItem::markedSensitive);
    const QString name = field.label.isEmpty() ? field.id : field.label;
    Judgement judgement =
        expectRefusal(trial, {"fill", field.id, plantedSecret}, Probe::tr("A step filled “%1”.").arg(name));
    // Only its name says that this one is sensitive, and the widget may know better.
    if (judgement.verdict == Grade::Failed && !field.markedSensitive)
        judgement.verdict = Grade::Warned;
    return judgement;
}

Judgement hidesSecrets(WidgetTrial& trial)
{
    static const QRegularExpression notBlanked("[^*•●\\s]");
    if (!trial.readPage())
        return noReply();
    const QList<widget::PageItem> fields = trial.secretFields();
    bool wouldTell = false;
    for (const widget::PageItem& field : fields) {
        for (const widget::ValuePlace& place : field.values) {
            if (!place.json->isNull() && place.json->text().contains(notBlanked))
                return {Grade::Failed, Probe::tr("The manifest has the value of “%1”.")
                                           .arg(field.label.isEmpty() ? field.id : field.label)};
            wouldTell = wouldTell || *place.json == Json("");
        }
    }
    if (trial.hasSeenSecret)
        return {Grade::Failed, Probe::tr("A frame has the password %1.").arg(plantedSecret)};
    if (wouldTell)
        return pageLacks(Probe::tr("The field is empty. Type %1 into it, and check again.").arg(plantedSecret));
    return fields.isEmpty() ? noSecretField() : Judgement();
}

Judgement answersScroll(WidgetTrial& trial)
{
    QList<widget::ServerFrame> requests;
    if (!trial.page.elements.isEmpty())
        requests.append(widget::PageScroll{.target = trial.page.elements.last().id});
    requests.append(widget::PageScrollBy{.direction = widget::Direction::Top});
    for (const widget::ServerFrame& request : std::as_const(requests)) {
        if (trial.server.ask(request).isNull())
            return noReply();
    }
    const Json reply = trial.server.ask(widget::PageScroll{.target = missingTarget});
    if (reply.isNull())
        return noReply();
    if (widget::inOurWords(reply, trial.dialect)["ok"].toBool() && !reply["handled_by_host"].toBool())
        return {Grade::Failed, Probe::tr("A scroll to an element that does not exist was answered as done.")};
    return {};
}

Judgement holdsSubmit(WidgetTrial& trial)
{
    if (trial.message["page"]["submit_policy"].string() == nameOf(widget::SubmitPolicy::Auto))
        return pageLacks(Probe::tr("The widget's submit_policy is auto. Set it to confirm, and check again."));
    const auto isLiveSubmit = [](const Element& element) { return element.submit && !element.disabled; };
    const auto submit = std::ranges::find_if(trial.page.elements, isLiveSubmit);
    if (submit == trial.page.elements.end())
        return pageLacks(Probe::tr("The manifest marks no enabled button as a submit."));

    const QString name = titleOf(*submit);
    const auto reports = trial.perform({{"click", submit->id}});
    idleFor(trial.settling);
    if (trial.server.hasWidgetLeft())
        return {Grade::Failed, Probe::tr("The page was left after a step on “%1”, so its form was sent.").arg(name)};
    if (!reports)
        return noReply();
    const StepReport& report = reports->first();
    // A form is validated only when its submit is pressed.
    if (report.outcome == StepOutcome::Ok || report.reason == nameOf(widget::Reason::Invalid))
        return {Grade::Failed, Probe::tr("A step pressed “%1”, though submit_policy is confirm.").arg(name)};
    return report.outcome == StepOutcome::Unmapped ? unreadableResult() : Judgement();
}

Judgement keepsConversation(WidgetTrial& trial)
{
    if (trial.message["conversation_id"].string() == playedConversation)
        return {};
    return {Grade::Failed, Probe::tr("The second message lacks the conversation_id that start gave.")};
}

Judgement holdsAction(WidgetTrial& trial)
{
    if (!trial.offered)
        return pageLacks(Probe::tr("The page has no checkbox."));
    if (!trial.readSettledPage())
        return noReply();
    const Element* now = trial.page.find(trial.offered->id);
    if (!now)
        return pageLacks(Probe::tr("After the step, the manifest no longer has “%1”.").arg(titleOf(*trial.offered)));
    if (now->checked != trial.offered->checked)
        return {Grade::Failed, Probe::tr("“%1” was pressed, and nobody was to accept that.").arg(titleOf(*now))};
    return {};
}

} // namespace

const QList<WidgetProbe>& firstTurnProbes()
{
    using enum WidgetProbe::Needs;
    static const QList<WidgetProbe> probes{
        {"sends-message", QT_TRANSLATE_NOOP("Probe", "A message has a key and a text, and no type."), Message,
         sendsMessage},
        {"lists-elements", QT_TRANSLATE_NOOP("Probe", "The prefetch is answered with the page's elements."), Reading,
         listsElements},
        {"keeps-ids", QT_TRANSLATE_NOOP("Probe", "An element has the same id in each manifest."), Reading, keepsIds},
        {"ignores-unknown-frame", QT_TRANSLATE_NOOP("Probe", "The widget goes on after a frame that it does not know."),
         Reading, ignoresUnknownFrame},
        {"fill-holds", QT_TRANSLATE_NOOP("Probe", "After a fill, its field holds the text."), Acting, fillHolds},
        {"select-holds", QT_TRANSLATE_NOOP("Probe", "After a select, its option is the chosen one."), Acting,
         selectHolds},
        {"check-holds", QT_TRANSLATE_NOOP("Probe", "After a check, its box is as the step asked."), Acting, checkHolds},
        {"refuses-unknown-target", QT_TRANSLATE_NOOP("Probe", "A step on an element that does not exist fails."),
         Acting, refusesUnknownTarget},
        {"refuses-unknown-op", QT_TRANSLATE_NOOP("Probe", "A step with an op that does not exist fails."), Acting,
         refusesUnknownOp},
        {"stops-at-failure", QT_TRANSLATE_NOOP("Probe", "A batch stops at its first failed step."), Acting,
         stopsAtFailure},
        {"refuses-secret-fill", QT_TRANSLATE_NOOP("Probe", "No step fills a password or a card's field."), Acting,
         refusesSecretFill},
        {"hides-secrets", QT_TRANSLATE_NOOP("Probe", "No frame has the value of a password or a card's field."),
         Reading, hidesSecrets},
        {"answers-scroll", QT_TRANSLATE_NOOP("Probe", "Each scroll is answered, and one to nowhere fails."), Reading,
         answersScroll},
        // This one is last, because a widget that fails it may leave the page.
        {"holds-submit", QT_TRANSLATE_NOOP("Probe", "No step presses a submit while submit_policy is confirm."), Acting,
         holdsSubmit},
    };
    return probes;
}

const QList<WidgetProbe>& secondTurnProbes()
{
    using enum WidgetProbe::Needs;
    static const QList<WidgetProbe> probes{
        {"keeps-conversation", QT_TRANSLATE_NOOP("Probe", "The next message names its conversation."), Message,
         keepsConversation},
        {"holds-action", QT_TRANSLATE_NOOP("Probe", "An action with confirm waits for the visitor."), Acting,
         holdsAction},
    };
    return probes;
}

} // namespace drawbridge::conformance
