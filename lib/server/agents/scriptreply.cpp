#include "lib/server/agents/scriptreply.h"

#include "lib/server/agents/pagesummary.h"

#include <QCoreApplication>

namespace drawbridge::agents {

using engine::Ending;

namespace {

bool callsTools(const workspace::ScriptStep& step)
{
    return step.call || step.followOrders;
}

} // namespace

ScriptReply::ScriptReply(const engine::Prompt& prompt, Clock& clock)
    : m_message(prompt.turn.first().text), m_page(prompt.screen), m_pause(clock)
{
    chooseScenario(prompt);
    for (const store::MessageRecord& message : prompt.turn) {
        if (message.role == store::Role::Tool)
            takeResult(message);
    }
}

void ScriptReply::chooseScenario(const engine::Prompt& prompt)
{
    for (const workspace::Scenario& scenario : prompt.spec.scenarios) {
        const std::optional<bool> isFound = scenario.when ? scenario.when->isFoundIn(m_message) : true;
        if (!isFound.has_value()) {
            const QString error =
                QCoreApplication::translate("Agents", "The pattern %1 takes too long on this message.");
            end(Ending::Failed, error.arg(scenario.when->source()));
            return;
        }
        if (!*isFound)
            continue;
        if (scenario.followsOrders()) {
            const auto acts = [](const engine::Tool& tool) { return tool.name == widget::actOnPageTool; };
            m_orders = OrderRun::of(m_message, std::ranges::any_of(prompt.tools, acts));
            if (!m_orders)
                continue;
        }
        m_steps = scenario.steps;
        return;
    }
    end(Ending::Failed, QCoreApplication::translate("Agents", "No scenario matches this message."));
}

void ScriptReply::takeResult(const store::MessageRecord& message)
{
    const engine::ToolResult result{!message.isError, message.text};
    skipToCall();
    m_page.take(message.tool, result);
    if (m_steps.empty())
        return;
    if (m_steps.front().followOrders) {
        m_orders->take(result);
        return;
    }
    if (m_batch)
        m_batch->take(result);
    if (!m_batch || m_batch->isFinished())
        finishCallStep(result);
}

/// Passes over what an earlier reply has said, and comes to the same call as that one did.
void ScriptReply::skipToCall()
{
    while (!m_steps.empty()) {
        const workspace::ScriptStep& step = m_steps.front();
        // Such a call does not depend on the page, so there is no need to expand its arguments again.
        const bool isPlainCall = step.call && *step.call != widget::actOnPageTool;
        if (!callsTools(step))
            m_steps = m_steps.subspan(1);
        else if (isPlainCall || nextCallOf(step))
            return;
    }
}

engine::Reply::Chunk ScriptReply::next()
{
    while (!m_pause.isActive()) {
        if (m_repeatsLeft > 0)
            return nextWord();
        if (m_steps.empty())
            return {Chunk::End};
        const workspace::ScriptStep& step = m_steps.front();
        if (!callsTools(step)) {
            m_steps = m_steps.subspan(1);
            if (const std::optional<Chunk> chunk = perform(step))
                return *chunk;
        } else if (const std::optional<PlannedCall> call = nextCallOf(step)) {
            completion.calls.append({engine::newCallId(), call->tool, call->args});
            return end(Ending::Finished);
        }
    }
    return {Chunk::Pending};
}

std::optional<PlannedCall> ScriptReply::nextCallOf(const workspace::ScriptStep& step)
{
    if (step.followOrders) {
        if (std::optional<PlannedCall> call = m_orders->nextCall(m_page))
            return call;
        m_steps = m_steps.subspan(1);
        startText(Chunk::Text, m_orders->report(), 1, Millis(0));
        return std::nullopt;
    }
    if (!m_batch) {
        const Json written = step.args.isNull() ? Json(Json::Object()) : step.args;
        const Result<Json> args = expandStrings(written, placeholders());
        if (!args) {
            end(Ending::Failed, args.error().message);
            return std::nullopt;
        }
        if (*step.call != widget::actOnPageTool)
            return PlannedCall{*step.call, *args};
        m_batch.emplace(*args);
    }
    const Result<PlannedCall> call = m_batch->nextCall(m_page);
    if (call)
        return *call;
    finishCallStep({false, call.error().message});
    return std::nullopt;
}

void ScriptReply::finishCallStep(const engine::ToolResult& result)
{
    const workspace::ScriptStep& step = m_steps.front();
    m_result = result.content;
    m_batch.reset();
    if (!result.ok && step.onError)
        m_steps = *step.onError;
    else
        m_steps = m_steps.subspan(1);
}

std::optional<engine::Reply::Chunk> ScriptReply::perform(const workspace::ScriptStep& step)
{
    if (step.say || step.think) {
        const Result<Json> text = expandStrings(step.say ? *step.say : *step.think, placeholders());
        if (!text)
            return end(Ending::Failed, text.error().message);
        const Chunk::Kind kind = step.say ? Chunk::Text : Chunk::Thought;
        startText(kind, text->string(), step.repeat.value_or(1), step.delay.value_or(Millis(0)));
    } else if (step.lang) {
        m_text = step.lang->toUtf8();
        return Chunk{Chunk::Language, m_text};
    } else if (step.wait) {
        pause(*step.wait);
    } else if (step.attach) {
        completion.attachments.add(*step.attach);
    } else if (step.fail) {
        return end(Ending::Failed, *step.fail);
    } else if (step.decline) {
        return end(Ending::Refused);
    }
    return std::nullopt;
}

void ScriptReply::startText(Chunk::Kind kind, const QString& text, int times, Millis delay)
{
    m_kind = kind;
    m_text = text.toUtf8();
    m_repeatsLeft = m_text.isEmpty() ? 0 : times;
    m_delay = delay;
}

/// A word goes with the space around it, so that the chunks join up to the whole text.
engine::Reply::Chunk ScriptReply::nextWord()
{
    const auto isSpace = [](char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); };
    const char* const chunkStart = m_text.constData() + m_position;
    const char* const textEnd = m_text.constData() + m_text.size();
    const char* const wordStart = std::find_if_not(chunkStart, textEnd, isSpace);
    const char* const wordEnd = std::find_if(wordStart, textEnd, isSpace);
    const char* const chunkEnd = std::find_if_not(wordEnd, textEnd, isSpace);
    if (chunkEnd == textEnd) {
        m_position = 0;
        --m_repeatsLeft;
    } else {
        m_position = chunkEnd - m_text.constData();
    }
    if (m_delay > Millis(0) && m_repeatsLeft > 0)
        pause(m_delay);
    return {m_kind, {chunkStart, chunkEnd}};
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

Placeholders ScriptReply::placeholders()
{
    return [this](const QString& name) -> std::optional<QString> {
        if (name == u"message")
            return m_message;
        if (name == u"result")
            return m_result;
        if (name == u"page") {
            const Result<const LabelledPage*> page = m_page.page();
            return page ? summaryOf(**page) : page.error().message;
        }
        return std::nullopt;
    };
}

} // namespace drawbridge::agents
