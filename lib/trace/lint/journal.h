#pragma once

#include "lib/trace/lint/frame.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>
#include <deque>

namespace drawbridge::lint {

/// How long an answer without a deadline of its own may take before it counts as missing.
constexpr qint64 patience = 30'000'000;
/// How many requests of one kind may be open on a connection before the oldest is forgotten.
constexpr size_t maxOpenRequests = 4096;

template <class T>
void pushBounded(std::deque<T>& queue, T item)
{
    if (queue.size() == maxOpenRequests)
        queue.pop_front();
    queue.push_back(std::move(item));
}

/// A peer's text in quotes, cut short, for a message.
QString quoted(const Json& value);

/// The one writer of an Analysis.
class Journal
{
    Q_DECLARE_TR_FUNCTIONS(Lint)
public:
    const Analysis& analysis() const { return m_analysis; }

    void exercise(Rule rule) { m_analysis.exercised[static_cast<size_t>(rule)] = true; }
    /// Puts a rule to the test, and gives `holds` back. `message` is called only for a breach.
    bool check(Rule rule, const Place& place, bool holds, const std::invocable auto& message)
    {
        exercise(rule);
        if (!holds)
            report(rule, place, message());
        return holds;
    }
    /// The same for what a peer does on every frame or on none: each message is reported once for a connection.
    void checkHabit(Rule rule, const Place& place, bool holds, const std::invocable auto& message)
    {
        exercise(rule);
        if (!holds)
            reportOnce(rule, place, message());
    }
    void report(Rule rule, const Place& place, const QString& message);
    /// `requested` says that some request was waiting for this answer.
    void checkRequested(Rule rule, const Frame& answer, bool requested);
    /// `last` blames whoever closed.
    void checkCutOff(const Place& last, int code, bool inTurn);
    void reportMissing(const Place& place, const QString& field);
    /// Blames the request's receiver.
    void reportUnanswered(Rule rule, const Place& request);
    /// A trace has one such finding, on the first frame that differs. It names the later differences too.
    void reportUnusualShape(const Place& place, const QString& difference);
    /// Notes an `error` frame in its own words, or else by what its code means.
    void reportErrorFrame(const Frame& frame, Protocol protocol);
    /// Takes back a finding that later frames have disproved.
    void retract(Rule rule, qint64 entry);

    void addNonFrame(qint64 entry) { m_analysis.nonFrames.append(entry); }
    /// `none` for an empty id.
    int conversation(const QString& id);

    int beginTurn(const Place& place, int conversation);
    TurnSpan& turn(int index) { return m_analysis.turns[index]; }
    /// Counts the frame into the turn, and says so in its facts.
    void extendTurn(int index, const Frame& frame, Facts& facts);
    /// The same for the frame that ends it, which answers its first entry.
    void endTurn(int index, const Frame& frame, Facts& facts, TurnSpan::State state);

    void addWork(AgentWork work) { m_analysis.work.append(std::move(work)); }

    int addExchange(Exchange exchange);
    Exchange& exchange(int index) { return m_analysis.exchanges[index]; }

private:
    qint64& countOf(Rule rule);
    /// In the findings; `none` when the entry has no such finding.
    qsizetype indexOf(Rule rule, qint64 entry) const;
    void reportOnce(Rule rule, const Place& place, const QString& message);

    Analysis m_analysis;
    QHash<QString, int> m_conversations;
    QSet<size_t> m_habits;
    QStringList m_shapeDifferences;
    qint64 m_firstUnusualEntry = none;
};

} // namespace drawbridge::lint
