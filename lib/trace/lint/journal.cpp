#include "lib/trace/lint/journal.h"

#include "lib/base/transport/closecode.h"
#include "lib/trace/lint/listing.h"

#include <algorithm>

namespace drawbridge::lint {

QString quoted(const Json& value)
{
    return briefJson(value, 60);
}

qint64& Journal::countOf(Rule rule)
{
    return ruleInfo(rule).severity == Severity::Error ? m_analysis.errors : m_analysis.warnings;
}

void Journal::report(Rule rule, const Place& place, const QString& message)
{
    exercise(rule);
    if (++countOf(rule) > Analysis::maxFindings)
        return;
    QList<Finding>& all = m_analysis.findings;
    const qsizetype at = std::ranges::upper_bound(all, place.entry, {}, &Finding::entry) - all.begin();
    all.insert(at, {rule, place.entry, place.frame, place.time, place.connection, place.client, message});
}

void Journal::checkRequested(Rule rule, const Frame& answer, bool requested)
{
    check(rule, answer.place, requested,
          [&] { return tr("%1 answers nothing: no request is waiting for it").arg(typeName(answer.type)); });
}

void Journal::checkCutOff(const Place& last, int code, bool inTurn)
{
    check(Rule::CutOff, last, !inTurn || (last.client && code != transport::closecode::lost),
          [&] { return tr("The connection ended with %1 in the middle of a turn").arg(code); });
}

void Journal::reportMissing(const Place& place, const QString& field)
{
    report(Rule::MissingField, place, tr("Required field %1 is missing").arg(field));
}

void Journal::reportUnanswered(Rule rule, const Place& request)
{
    report(rule, request.blamingReceiver(), tr("The frame got no answer"));
}

void Journal::reportOnce(Rule rule, const Place& place, const QString& message)
{
    const size_t habit = qHashMulti(0, place.connection, message);
    if (m_habits.contains(habit))
        return;
    if (m_habits.size() < Analysis::maxFindings)
        m_habits.insert(habit);
    report(rule, place, message);
}

void Journal::reportErrorFrame(const Frame& frame, Protocol protocol)
{
    const FieldSpec& field = frameSpec(protocol, Side::Server, FrameType::Error)->fields.front();
    const Json& code = frame.json["code"];
    report(Rule::ErrorAnswer, frame.place,
           field.word(code) ? code.string() + ": " + field.meaning(code)
                            : quoted(code) + ": " + quoted(frame.json["message"]));
}

void Journal::retract(Rule rule, qint64 entry)
{
    --countOf(rule);
    const std::span<const Finding> here = m_analysis.findingsOf(entry);
    if (const auto found = std::ranges::find(here, rule, &Finding::rule); found != here.end())
        m_analysis.findings.removeAt(&*found - m_analysis.findings.constData());
}

int Journal::conversation(const QString& id)
{
    if (id.isEmpty())
        return none;
    auto found = m_conversations.find(id);
    if (found == m_conversations.end()) {
        found = m_conversations.insert(id, static_cast<int>(m_analysis.conversations.size()));
        m_analysis.conversations.append(id);
    }
    return *found;
}

int Journal::beginTurn(const Place& place, int conversation)
{
    m_analysis.turns.append({.conversation = conversation,
                             .connection = place.connection,
                             .firstEntry = place.entry,
                             .start = place.time,
                             .end = place.time});
    return static_cast<int>(m_analysis.turns.size() - 1);
}

void Journal::extendTurn(int index, const Frame& frame, Facts& facts)
{
    TurnSpan& extended = turn(index);
    extended.end = frame.place.time;
    facts.turn = index;
    facts.conversation = extended.conversation;
}

void Journal::endTurn(int index, const Frame& frame, Facts& facts, TurnSpan::State state)
{
    extendTurn(index, frame, facts);
    TurnSpan& ended = turn(index);
    ended.state = state;
    ended.lastEntry = frame.place.entry;
    if (ended.firstEntry != ended.lastEntry) {
        facts.request = ended.firstEntry;
        facts.latency = std::max<qint64>(0, ended.end - ended.start);
    }
}

int Journal::addExchange(Exchange exchange)
{
    m_analysis.exchanges.append(std::move(exchange));
    return static_cast<int>(m_analysis.exchanges.size() - 1);
}

} // namespace drawbridge::lint
