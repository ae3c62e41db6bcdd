#include "lib/server/agents/scriptreply.h"

#include <QCoreApplication>

namespace drawbridge::agents {

using engine::Ending;

ScriptReply::ScriptReply(const engine::Prompt& prompt, Clock& clock)
    : m_message(prompt.turn.first().text), m_pause(clock)
{
    chooseScenario(prompt.spec);
    for (const store::MessageRecord& message : prompt.turn) {
        if (message.role == store::Role::Tool)
            skipPast(message);
    }
}

void ScriptReply::chooseScenario(const workspace::AgentSpec& spec)
{
    for (const workspace::Scenario& scenario : spec.scenarios) {
        const std::optional<bool> found = scenario.when ? scenario.when->isFoundIn(m_message) : true;
        if (!found) {
            end(Ending::Failed, QCoreApplication::translate("Agents", "The pattern %1 takes too long on this message.")
                                    .arg(scenario.when->source()));
            return;
        }
        if (*found) {
            m_steps = scenario.steps;
            return;
        }
    }
    end(Ending::Failed, QCoreApplication::translate("Agents", "No scenario matches this message."));
}

void ScriptReply::skipPast(const store::MessageRecord& result)
{
    m_result = result.text;
    const auto call =
        std::ranges::find_if(m_steps, [](const workspace::ScriptStep& step) { return step.call.has_value(); });
    if (call == m_steps.end())
        m_steps = {};
    else if (result.isError && call->onError)
        m_steps = *call->onError;
    else
        m_steps = {call + 1, m_steps.end()};
}

engine::Reply::Chunk ScriptReply::next()
{
    while (!m_pause.isActive()) {
        if (m_repeatsLeft > 0)
            return nextWord();
        if (m_steps.empty())
            return {Chunk::End};
        const workspace::ScriptStep& step = m_steps.front();
        m_steps = m_steps.subspan(1);
        if (const std::optional<Chunk> chunk = perform(step))
            return *chunk;
    }
    return {Chunk::Pending};
}

std::optional<engine::Reply::Chunk> ScriptReply::perform(const workspace::ScriptStep& step)
{
    if (step.say || step.think) {
        const Result<Json> text = expandStrings(step.say ? *step.say : *step.think, placeholders());
        if (!text)
            return end(Ending::Failed, text.error().message);
        m_kind = step.say ? Chunk::Text : Chunk::Thought;
        m_text = text->string().toUtf8();
        m_repeatsLeft = m_text.isEmpty() ? 0 : step.repeat.value_or(1);
        m_delay = step.delay.value_or(Millis(0));
    } else if (step.lang) {
        m_text = step.lang->toUtf8();
        return Chunk{Chunk::Language, m_text};
    } else if (step.wait) {
        pause(*step.wait);
    } else if (step.attach) {
        completion.attachments.add(*step.attach);
    } else if (step.call) {
        const Result<Json> args = expandStrings(step.args.isNull() ? Json(Json::Object()) : step.args, placeholders());
        if (!args)
            return end(Ending::Failed, args.error().message);
        completion.calls.append({engine::newCallId(), *step.call, *args});
        return end(Ending::Finished);
    } else {
        return step.fail ? end(Ending::Failed, *step.fail) : end(Ending::Refused);
    }
    return std::nullopt;
}

engine::Reply::Chunk ScriptReply::nextWord()
{
    const auto isSpace = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
    const char* const first = m_text.constData() + m_at;
    const char* const last = m_text.constData() + m_text.size();
    const char* at = std::find_if_not(first, last, isSpace);
    at = std::find_if_not(std::find_if(at, last, isSpace), last, isSpace);
    m_at = at == last ? 0 : at - m_text.constData();
    if (at == last)
        --m_repeatsLeft;
    if (m_delay > Millis(0) && m_repeatsLeft > 0)
        pause(m_delay);
    return {m_kind, {first, at}};
}

void ScriptReply::pause(Millis span)
{
    m_pause.start(span, [this] { wake(); });
}

engine::Reply::Chunk ScriptReply::end(Ending ending, const QString& error)
{
    m_steps = {};
    completion.ending = ending;
    completion.error = error;
    return {Chunk::End};
}

Placeholders ScriptReply::placeholders() const
{
    return [this](const QString& name) -> std::optional<QString> {
        if (name == u"message")
            return m_message;
        return name == u"result" ? std::optional(m_result) : std::nullopt;
    };
}

} // namespace drawbridge::agents
