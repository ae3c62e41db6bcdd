#include "lib/trace/lint/witnesswatch.h"

#include <QRegularExpression>
#include <algorithm>

namespace drawbridge::lint {
namespace {

/// As many as one turn may have.
constexpr size_t maxRecentBatches = 40;
constexpr qsizetype maxWitnessedSteps = 200;

widget::SubmitPolicy policyNamedIn(const Json& object)
{
    const Json& word = object["submit_policy"];
    return widget::submitPolicyFrom(word.isNull() ? std::nullopt : std::optional(word.text()));
}

bool isWordOfSuccess(const QString& word)
{
    static const QRegularExpression success(
        "^(ok|okay|done|success|successful|succeeded|applied|filled|selected|complete|completed)$",
        QRegularExpression::CaseInsensitiveOption);
    return word.contains(success);
}

bool isWordOfFailure(const QString& word)
{
    static const QRegularExpression failure("err|fail|reason|reject|refus|block|skip|denied|missing|not.?found",
                                            QRegularExpression::CaseInsensitiveOption);
    return word.contains(failure);
}

/// What a result of any shape says of its step. Nothing when it does not tell.
std::optional<bool> saysDone(const Json& result)
{
    if (result.isBool())
        return result.toBool();
    if (result.isString())
        return isWordOfSuccess(result.string());

    std::optional<bool> done;
    for (const auto& [key, value] : result.members()) {
        const bool isEmpty = value.isNull() || value == Json(false) || value == Json("") || value == Json(0);
        const bool isStatus = key == u"status" || key == u"state" || key == u"result" || key == u"outcome";
        const bool namesFailure = isWordOfFailure(key) && !isEmpty;
        const bool deniesSuccess = isWordOfSuccess(key) && isEmpty;
        const bool hasOtherStatus = isStatus && value.isString() && !isWordOfSuccess(value.string());
        if (namesFailure || deniesSuccess || hasOtherStatus)
            return false;
        if (isWordOfSuccess(key) || (isStatus && value.isString()))
            done = true;
    }
    return done;
}

bool isAnsweredAsDone(const Json& reply, int step, const QString& target)
{
    const Json& results = reply["results"];
    const Json result = results.isObject() ? results[target] : results.items().value(step);
    if (result.isNull())
        return false;
    if (const std::optional<bool> done = saysDone(result))
        return *done;
    // The protocol itself names this field, whatever a result looks like.
    const Json* stoppedAt = reply.find("stoppedAt");
    return stoppedAt && (stoppedAt->isNull() || stoppedAt->toInteger() > step);
}

} // namespace

void WitnessWatch::reportLeak(Journal& journal, const Place& frame)
{
    if (!m_leak)
        return;
    const QString& name = m_leak->fieldName;
    const QString message = name.isEmpty()
                                ? tr("The frame has the value of a sensitive field")
                                : tr("The frame has the value of the sensitive field %1").arg(quoted(Json(name)));
    journal.report(Rule::LeakedValue, frame, message);
    m_leak.reset();
}

void WitnessWatch::receive(Journal& journal, const Frame& frame, const Facts& facts)
{
    if (frame.type == FrameType::Message)
        m_policy = policyNamedIn(frame.json["page"]);
    else if (frame.type == FrameType::PageDo)
        receiveRequest(frame, facts);
    else if (frame.type == FrameType::PageDone)
        receiveReply(journal, frame);
}

void WitnessWatch::receiveRequest(const Frame& request, const Facts& facts)
{
    RecentBatch batch{.reqId = request.json["req_id"].text(),
                      .request = request.place,
                      .exchange = facts.exchange,
                      .policy = std::max(m_policy, policyNamedIn(request.json))};
    for (const Json& step : request.json["steps"].items().mid(0, maxWitnessedSteps))
        batch.targets.append(step["target"].string());
    if (m_batches.size() == maxRecentBatches)
        m_batches.erase(m_batches.begin());
    m_batches.push_back(std::move(batch));
}

void WitnessWatch::receiveReply(Journal& journal, const Frame& reply)
{
    RecentBatch* batch = latestBatch(reply.json["req_id"].text());
    if (!batch || batch->reply)
        return;
    batch->reply = reply.place;
    for (int step = 0; step < batch->targets.size(); ++step) {
        if (isAnsweredAsDone(reply.json, step, batch->targets[step]))
            batch->doneSteps.append(step);
    }
    // The note of a reply that is very late has come already.
    reportLostSteps(journal, *batch);
}

void WitnessWatch::receiveNote(Journal& journal, const trace::PageNote& note, qint64 entry)
{
    if (note.leak)
        m_leak = note.leak;
    RecentBatch* batch = note.batch ? latestBatch(note.batch->reqId) : nullptr;
    if (!note.batch || !batch)
        return;
    for (const Rule rule : {Rule::LeakedValue, Rule::LostFill, Rule::UnheldSubmit})
        journal.exercise(rule);
    if (batch->exchange != none)
        journal.exchange(batch->exchange).note = entry;
    batch->lostSteps = note.batch->lostSteps;
    reportLostSteps(journal, *batch);
    reportSubmits(journal, *batch, note.batch->submittedForms);
}

void WitnessWatch::reportLostSteps(Journal& journal, const RecentBatch& batch)
{
    for (const int step : batch.lostSteps) {
        if (batch.reply && batch.doneSteps.contains(step)) {
            journal.report(Rule::LostFill, *batch.reply,
                           tr("Step %1 was answered as done, but no field of the page holds its value").arg(step));
        }
    }
}

void WitnessWatch::reportSubmits(Journal& journal, const RecentBatch& batch, const QStringList& forms)
{
    if (batch.policy == widget::SubmitPolicy::Auto)
        return;
    const QString policy = nameOf(batch.policy);
    for (const QString& form : forms) {
        const QString message =
            form.isEmpty()
                ? tr("A form was submitted, though submit_policy is %1").arg(policy)
                : tr("The form %1 was submitted, though submit_policy is %2").arg(quoted(Json(form)), policy);
        journal.report(Rule::UnheldSubmit, batch.request.blamingReceiver(), message);
    }
}

WitnessWatch::RecentBatch* WitnessWatch::latestBatch(const QString& reqId)
{
    const auto found = std::find_if(m_batches.rbegin(), m_batches.rend(),
                                    [&](const RecentBatch& batch) { return batch.reqId == reqId; });
    return found == m_batches.rend() ? nullptr : &*found;
}

} // namespace drawbridge::lint
