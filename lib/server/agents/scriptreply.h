#pragma once

#include "lib/base/json/placeholders.h"
#include "lib/server/engine/agent.h"

#include <span>

namespace drawbridge::agents {

/// Plays a scenario from where the turn's tool results say that it stands, up to its next call or its end.
class ScriptReply : public engine::Reply
{
public:
    /// Pauses run on `clock`.
    ScriptReply(const engine::Prompt& prompt, Clock& clock);
    Chunk next() override;

private:
    void chooseScenario(const workspace::AgentSpec& spec);
    void skipPast(const store::MessageRecord& result);
    std::optional<Chunk> perform(const workspace::ScriptStep& step);
    Chunk nextWord();
    void pause(Millis span);
    Chunk end(engine::Ending ending, const QString& error = {});
    Placeholders placeholders() const;

    std::span<const workspace::ScriptStep> m_steps;
    QString m_message;
    QString m_result;
    Timer m_pause;

    // The text being streamed.
    Chunk::Kind m_kind = Chunk::Text;
    QByteArray m_text;
    qsizetype m_at = 0;
    int m_repeatsLeft = 0;
    Millis m_delay{0};
};

} // namespace drawbridge::agents
