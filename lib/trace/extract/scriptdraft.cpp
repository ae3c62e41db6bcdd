#include "lib/trace/extract/scriptdraft.h"

#include "lib/protocol/dialect/usualnames.h"
#include "lib/protocol/widget/pagetoolnames.h"
#include "lib/trace/lint/listing.h"

#include <QRegularExpression>
#include <algorithm>

namespace drawbridge::extract {
namespace {

/// Finds a message that begins with this one's first words; all of it, when it is short.
std::optional<Pattern> patternFor(const QString& message)
{
    constexpr qsizetype most = 200;
    static const QRegularExpression special(R"(([\\^$.|?*+()\[\]{}]))");
    const QString trimmed = message.trimmed();
    QString head = QString::fromUcs4(trimmed.toStdU32String().substr(0, most).c_str());
    const bool whole = head.size() == trimmed.size();
    const Result<Pattern> pattern =
        Pattern::compile(R"(^\s*)" + head.replace(special, R"(\\1)") + (whole ? R"(\s*$)" : ""), Qt::CaseInsensitive);
    return pattern ? std::optional(*pattern) : std::nullopt;
}

/// Two braces would begin a placeholder, so a text is cut into steps between them.
QList<workspace::ScriptStep> withLiteralBraces(const QList<workspace::ScriptStep>& steps)
{
    static const QRegularExpression betweenBraces(R"((?<=\{)(?=\{))");
    QList<workspace::ScriptStep> literal;
    for (const workspace::ScriptStep& step : steps) {
        const auto kind = step.say ? &workspace::ScriptStep::say : &workspace::ScriptStep::think;
        if (!(step.*kind)) {
            literal.append(step);
            continue;
        }
        for (const QString& piece : (step.*kind)->split(betweenBraces))
            literal.emplaceBack().*kind = piece;
    }
    return literal;
}

} // namespace

void ScriptDraft::addFrame(const Json& json, const lint::Facts& facts)
{
    // A replay, or a second socket, shows events again.
    if (const QString& id = json["event_id"].string(); !id.isEmpty()) {
        if (m_eventIds.contains(id))
            return;
        m_eventIds.insert(id);
    }
    chooseScenario(json, facts);
    if (isVisitorMessage(facts.type)) {
        m_messages.append(json["message"].string());
        notePolicy(json["page"]["submit_policy"]);
        m_scenarios[m_current].when = patternFor(m_messages.last());
    } else if (facts.protocol == Protocol::Widget) {
        addWidgetFrame(json, facts);
    } else {
        addSessionFrame(json);
    }
}

void ScriptDraft::chooseScenario(const Json& json, const lint::Facts& facts)
{
    const QString id = isEvent(facts.type) ? json["message_id"].string() : QString();
    if (m_turn != facts.turn) {
        m_turn = facts.turn;
        const bool resumes = isEvent(facts.type) && facts.type != FrameType::MessageStart && m_current != lint::none;
        m_current = m_scenarioOfId.value(id, resumes && id.isEmpty() ? m_current : m_scenarios.size());
        if (m_current == m_scenarios.size())
            m_scenarios.emplaceBack();
    }
    if (!id.isEmpty())
        m_scenarioOfId.insert(id, m_current);
}

workspace::AgentSpec ScriptDraft::agent() const
{
    workspace::AgentSpec agent;
    for (const workspace::Scenario& scenario : m_scenarios) {
        if (!scenario.steps.isEmpty())
            agent.scenarios.append(
                workspace::Scenario{.when = scenario.when, .steps = withLiteralBraces(scenario.steps)});
        agent.reasoning = agent.reasoning ||
                          std::ranges::any_of(scenario.steps, [](const Step& step) { return step.think.has_value(); });
    }
    // A turn whose message is not in the trace answers anything, so it must not stand before the others.
    std::stable_partition(agent.scenarios.begin(), agent.scenarios.end(),
                          [](const workspace::Scenario& scenario) { return scenario.when.has_value(); });
    return agent;
}

void ScriptDraft::stream(std::optional<QString> Step::*kind, const QString& text)
{
    if (text.isEmpty())
        return;
    if (steps().isEmpty() || !(steps().last().*kind))
        steps().emplaceBack();
    std::optional<QString>& streamed = steps().last().*kind;
    if (!streamed)
        streamed.emplace();
    *streamed += text;
}

void ScriptDraft::addWidgetFrame(const Json& json, const lint::Facts& facts)
{
    const auto frame = widget::readServerFrame(json);
    if (!frame)
        return;
    const auto scroll = [&](const char* key) {
        add({.call = widget::scrollPageTool, .args = Json::Object{{key, json[key]}}});
    };
    std::visit(Overloaded{
                   [&](const widget::Token& token) { stream(&Step::say, token.text); },
                   [&](const widget::Reasoning& reasoning) { stream(&Step::think, reasoning.text); },
                   [&](const widget::Lang& lang) { add({.lang = lang.language}); },
                   [&](const widget::PageElementsRequest& request) {
                       if (request.reason != nameOf(widget::ReadReason::Prefetch))
                           add({.call = widget::readPageTool});
                   },
                   [&](const widget::PageDo&) {
                       notePolicy(json["submit_policy"]);
                       addBatch(facts.exchange);
                   },
                   [&](const widget::PageScroll&) { scroll("target"); },
                   [&](const widget::PageScrollBy&) { scroll("direction"); },
                   [&](const widget::Done& done) { addDone(done, json); },
                   [&](const widget::ErrorFrame&) {
                       const widget::ErrorWords error = widget::readError(json);
                       if (error.code == nameOf(widget::ErrorCode::Declined))
                           add({.decline = true});
                       else
                           add({.fail = error.message.isEmpty() ? error.code : error.message});
                   },
                   [](const auto&) {},
               },
               *frame);
}

widget::SubmitPolicy ScriptDraft::submitPolicy() const
{
    if (m_hasSentSubmit && !m_hasHeldPress && !m_namedPolicy)
        return widget::SubmitPolicy::Auto;
    return m_namedPolicy.value_or(widget::SubmitPolicy::Confirm);
}

void ScriptDraft::notePolicy(const Json& word)
{
    const std::optional<widget::SubmitPolicy> named = enumFromName<widget::SubmitPolicy>(word.string());
    // A page that says `auto` leaves it to the server.
    if (named && named != widget::SubmitPolicy::Auto)
        m_namedPolicy = std::max(m_namedPolicy, named);
}

void ScriptDraft::addBatch(int exchange)
{
    const lint::Manifest page = m_history.before(exchange).value_or(inspect::PageState()).manifest;
    Json::Array steps;
    for (const lint::StepReport& report : m_history.batch(exchange, page).steps) {
        Json step = encode(report.step);
        step.set("op", report.opAsSent);
        m_hasForeignSteps = m_hasForeignSteps || report.rawStep != report.stepAsSent;
        const auto isUnknown = [&](const Json::Member& member) {
            return !step.find(member.key) && !member.value.isNull() && !member.value.isObject();
        };
        if (std::ranges::any_of(report.rawStep.members(), isUnknown))
            m_leftOut.append(lint::briefJson(report.stepAsSent));
        const widget::Element* aim = page.find(report.id);
        m_hasSentSubmit = m_hasSentSubmit || (!report.setsValue() && (!aim || aim->submit));
        // A row's ids are the recorded page's own, and no page file can repeat them.
        if (const widget::Element* cell = page.find(report.step.target); cell && cell->row && !cell->field.isEmpty())
            step.set("target", widget::RowAddress{cell->list, *cell->row, cell->field}.text());
        steps.append(step);
    }
    add({.call = widget::actOnPageTool, .args = Json::Object{{"steps", steps}}});
}

void ScriptDraft::addDone(const widget::Done& done, const Json& json)
{
    if (std::ranges::none_of(steps(), [](const Step& step) { return step.say.has_value(); }))
        stream(&Step::say, done.answer);
    widget::Attachments attached{done.sources, done.actions, done.navSuggestions};
    attached.actions.clear();
    for (const Json& item : json["actions"].items()) {
        const auto action = decode<widget::Action>(item, Keys::Forgiving);
        if (!action || !action->kind) {
            m_leftOut.append(lint::briefJson(item));
            continue;
        }
        attached.actions.append(*action);
        m_hasHeldPress = m_hasHeldPress || (action->confirm && action->kind == widget::ActionKind::Press);
    }
    if (!attached.sources.isEmpty() || !attached.actions.isEmpty() || !attached.navSuggestions.isEmpty())
        add({.attach = attached});
}

void ScriptDraft::addSessionFrame(const Json& json)
{
    const auto frame = session::readServerFrame(json);
    if (!frame)
        return;
    std::visit(Overloaded{
                   [&](const session::BlockStart& start) { addBlock(start.block); },
                   [&](const session::BlockDelta& delta) { addDelta(delta.delta); },
                   [&](const session::MessageDelta& end) {
                       if (end.delta.stopReason == session::StopReason::Refusal)
                           add({.decline = true});
                   },
                   [](const auto&) {},
               },
               *frame);
}

void ScriptDraft::addBlock(const session::ContentBlock& block)
{
    std::visit(Overloaded{
                   [&](const session::TextBlock& text) { stream(&Step::say, text.text); },
                   [&](const session::ThinkingBlock& thinking) { stream(&Step::think, thinking.thinking); },
                   [&](const session::ToolUseBlock& use) {
                       m_tool = use.name;
                       m_input.clear();
                       add({.call = use.name, .args = use.input.isObject() ? use.input : Json()});
                       m_tools.insert(use.name, {.description = use.toolContentMessage, .approvers = {Approval::Auto}});
                   },
                   [&](const session::ApprovalRequestBlock& request) {
                       QStringList names;
                       for (const session::RequestedAction& action : request.actions)
                           names.append(action.name);
                       names.removeAll(QString());
                       // A request that cannot be read is for the call before it, which must not run unasked.
                       if (names.isEmpty() && !m_tool.isEmpty())
                           names.append(m_tool);
                       for (const QString& name : std::as_const(names))
                           m_tools[name].approvers.approval = request.approver.value_or(Approval::User);
                   },
                   [&](const session::ToolResultBlock& result) {
                       m_tool = result.toolName.isEmpty() ? m_tool : result.toolName;
                       m_toolFailed = result.status == session::ToolStatus::Error;
                       m_result.clear();
                       addResult(result.content.isNull() ? QString() : result.content.text());
                   },
                   [](const auto&) {},
               },
               block);
}

void ScriptDraft::addResult(const QString& text)
{
    const auto tool = m_tools.find(m_tool);
    if (tool == m_tools.end())
        return;
    tool->result = {};
    tool->error.reset();
    m_result += text;
    if (m_toolFailed)
        tool->error = m_result;
    else
        tool->result = m_result;
}

void ScriptDraft::addDelta(const session::Delta& delta)
{
    std::visit(Overloaded{
                   [&](const session::TextDelta& text) { stream(&Step::say, text.text); },
                   [&](const session::ThinkingDelta& thinking) { stream(&Step::think, thinking.thinking); },
                   [&](const session::InputJsonDelta& input) {
                       m_input += input.partialJson;
                       if (steps().isEmpty() || !steps().last().call || !m_input.endsWith(u'}'))
                           return;
                       if (const Result<Json> args = Json::parse(m_input.toUtf8()))
                           steps().last().args = *args;
                   },
                   [&](const session::ToolResultDelta& result) { addResult(result.content); },
                   [&](const session::TerminalErrorDelta& error) { add({.fail = error.message}); },
                   [](const auto&) {},
               },
               delta);
}

} // namespace drawbridge::extract
