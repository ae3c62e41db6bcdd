#pragma once

#include "lib/client/conformance/report.h"
#include "lib/client/simulator/client.h"

namespace drawbridge::conformance {

/// Follows a simulated visit, and notes all that goes wrong in it, even when its turn still ends with an answer.
class VisitWatch : public QObject
{
    Q_OBJECT
public:
    explicit VisitWatch(client::Client& client);

    /// One for each message so far.
    const QStringList& answers() const { return m_answers; }
    /// The names of the results below.
    static QStringList ruleNames();
    /// `succeeded` is how the run as a whole ended.
    static CheckResult turnsOutcome(bool succeeded);
    /// Of failed steps, errors and time-outs.
    QList<CheckResult> troubleOutcomes() const;

private:
    void inspect(client::ItemId id);
    void inspectActivity(const client::Activity& activity);
    void inspectCard(const client::ApprovalCard& card);

    client::Transcript& m_transcript;
    QStringList m_answers;
    CheckResult m_steps;
    CheckResult m_errors;
    CheckResult m_timeOuts;
    /// The tools whose calls were rejected in this turn. Such a call ends as an error, and that was meant.
    QSet<QString> m_rejectedTools;
};

} // namespace drawbridge::conformance
