#pragma once

#include "lib/model/workspace/workspace.h"
#include "lib/protocol/session/session.h"
#include "lib/trace/inspect/pagehistory.h"

#include <QHash>
#include <QSet>

namespace drawbridge::extract {

/// Turns the frames of a conversation's turns back into the script that would send them.
class ScriptDraft
{
public:
    explicit ScriptDraft(const inspect::PageHistory& history) : m_history(history) {}

    /// Give it one turn's frames after another's, in our words.
    void addFrame(const Json& json, const lint::Facts& facts);

    /// The messages that were answered, in order.
    const QStringList& messages() const { return m_messages; }
    workspace::AgentSpec agent() const;
    const workspace::Tools& tools() const { return m_tools; }
    /// The one under which a server sends and holds what the recorded one did.
    widget::SubmitPolicy submitPolicy() const;
    /// Whether the recorded steps were in a dialect.
    bool hasForeignSteps() const { return m_hasForeignSteps; }
    /// What the recorded server sent and the script cannot, as short JSON.
    const QStringList& leftOut() const { return m_leftOut; }

private:
    using Step = workspace::ScriptStep;

    void chooseScenario(const Json& json, const lint::Facts& facts);
    QList<Step>& steps() { return m_scenarios[m_current].steps; }
    void addWidgetFrame(const Json& json, const lint::Facts& facts);
    void addSessionFrame(const Json& json);
    void add(Step step) { steps().append(std::move(step)); }
    void stream(std::optional<QString> Step::*kind, const QString& text);
    void notePolicy(const Json& word);
    void addBatch(int exchange);
    void addDone(const widget::Done& done, const Json& json);
    void addBlock(const session::ContentBlock& block);
    void addResult(const QString& text);
    void addDelta(const session::Delta& delta);

    const inspect::PageHistory& m_history;
    QList<workspace::Scenario> m_scenarios;
    QStringList m_messages;
    int m_turn = lint::none;
    /// By the id that a session gives a turn, which stays the same when the turn is resumed.
    QHash<QString, qsizetype> m_scenarioOfId;
    qsizetype m_current = lint::none;
    QSet<QString> m_eventIds;
    workspace::Tools m_tools;
    /// The latest tool called, and what it has taken and given so far.
    QString m_tool;
    QString m_input;
    QString m_result;
    bool m_toolFailed = false;
    /// The strictest that a frame has named.
    std::optional<widget::SubmitPolicy> m_namedPolicy;
    /// A press was sent that our server would hold under `confirm`.
    bool m_hasSentSubmit = false;
    bool m_hasHeldPress = false;
    bool m_hasForeignSteps = false;
    QStringList m_leftOut;
};

} // namespace drawbridge::extract
