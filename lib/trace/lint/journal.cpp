#include "lib/trace/lint/journal.h"

#include "lib/base/transport/closecode.h"
#include "lib/protocol/dialect/usualnames.h"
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
    all.insert(at,
               {rule, place.entry, place.frame, place.time, place.connection, place.client, message, place.isInjected});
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
    const widget::ErrorWords words = widget::readError(frame.json);
    const bool hasOnlyOurCode = words.message.isEmpty() && field.word(words.code);
    QStringList parts{words.code, hasOnlyOurCode ? field.meaning(words.code) : words.message};
    parts.removeAll(QString());
    constexpr qsizetype longest = 300;
    const QString said = withVisibleEscapes(parts.join(": ").simplified().left(longest));
    report(Rule::ErrorAnswer, frame.place, said.isEmpty() ? tr("An error with no code and no message") : said);
}

void Journal::reportUnusualShape(const Place& place, const QString& difference)
{
    constexpr qsizetype mostNamed = 3;
    constexpr qsizetype mostCounted = 100;
    if (m_shapeDifferences.size() == mostCounted || m_shapeDifferences.contains(difference))
        return;
    m_shapeDifferences.append(difference);
    if (m_shapeDifferences.size() == 1) {
        m_firstUnusualEntry = place.entry;
        return report(Rule::UnusualShape, place, difference);
    }
    const qsizetype index = indexOf(Rule::UnusualShape, m_firstUnusualEntry);
    if (index == none)
        return;
    QString message = m_shapeDifferences.mid(0, mostNamed).join("; ");
    if (m_shapeDifferences.size() > mostNamed)
        message =
            tr("%1. Further differences in the trace: %2").arg(message).arg(m_shapeDifferences.size() - mostNamed);
    m_analysis.findings[index].message = message;
}

qsizetype Journal::indexOf(Rule rule, qint64 entry) const
{
    const std::span<const Finding> here = m_analysis.findingsOf(entry);
    const auto found = std::ranges::find(here, rule, &Finding::rule);
    return found == here.end() ? none : &*found - m_analysis.findings.constData();
}

void Journal::retract(Rule rule, qint64 entry)
{
    --countOf(rule);
    if (const qsizetype index = indexOf(rule, entry); index != none)
        m_analysis.findings.removeAt(index);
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
    if (isStreamed(frame.type) && ++extended.streamedFrames == 1)
        extended.firstToken = std::max<qint64>(0, extended.end - extended.start);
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
