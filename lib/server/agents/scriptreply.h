#pragma once

#include "lib/base/json/placeholders.h"
#include "lib/server/agents/labelledbatch.h"
#include "lib/server/agents/orderrun.h"
#include "lib/server/engine/agent.h"

#include <span>

namespace drawbridge::agents {

/// Plays a scenario up to its next tool call or its end. A turn makes a new reply after each call, and that one finds
/// its place by going through the results so far.
class ScriptReply : public engine::Reply
{
public:
    /// Pauses run on `clock`.
    ScriptReply(const engine::Prompt& prompt, Clock& clock);
    Chunk next() override;

private:
    void chooseScenario(const engine::Prompt& prompt);
    void takeResult(const store::MessageRecord& message);
    void skipToCall();

    /// For a step that calls tools. When it gives nothing, the step is over and the script has moved on.
    std::optional<PlannedCall> nextCallOf(const workspace::ScriptStep& step);
    void finishCallStep(const engine::ToolResult& result);
    /// For any other step.
    std::optional<Chunk> perform(const workspace::ScriptStep& step);

    void startText(Chunk::Kind kind, const QString& text, int times, Millis delay);
    Chunk nextWord();
    void pause(Millis span);
    Chunk end(engine::Ending ending, const QString& error = {});
    Placeholders placeholders();

    /// The steps that are left. One that calls tools stays first until it is over.
    std::span<const workspace::ScriptStep> m_steps;
    QString m_message;
    /// The latest result of a `call` step.
    QString m_result;
    SeenPage m_page;
    /// Set while the first step is a call of do_page_action that has begun.
    std::optional<LabelledBatch> m_batch;
    /// Set when the scenario follows orders.
    std::optional<OrderRun> m_orders;
    Timer m_pause;

    // The text being streamed.
    Chunk::Kind m_kind = Chunk::Text;
    QByteArray m_text;
    qsizetype m_position = 0;
    int m_repeatsLeft = 0;
    Millis m_delay{0};
};

} // namespace drawbridge::agents
