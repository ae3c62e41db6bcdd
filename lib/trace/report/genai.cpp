#include "lib/trace/report/genai.h"

namespace drawbridge::report {
namespace {

Json textPart(const char* type, const QString& text)
{
    return Json::Object{{"type", type}, {"content", text}};
}

Json conventionalMessage(const span::Message& message)
{
    Json::Array parts;
    if (!message.thinking.isEmpty())
        parts.append(textPart("reasoning", message.thinking));
    if (message.role == span::Role::Tool)
        parts.append(Json::Object{{"type", "tool_call_response"}, {"id", message.callId}, {"response", message.text}});
    else if (!message.text.isEmpty())
        parts.append(textPart("text", message.text));
    for (const span::File& file : message.files)
        parts.append(Json::Object{{"type", "attachment"}, {"name", file.name}, {"mime_type", file.mimeType}});
    for (const ToolCall& call : message.calls)
        parts.append(
            Json::Object{{"type", "tool_call"}, {"id", call.id}, {"name", call.name}, {"arguments", call.args}});
    return Json::Object{{"role", nameOf(message.role)}, {"parts", parts}};
}

QString listOfOne(const Json& item)
{
    Json::Array list;
    list.append(item);
    return Json(list).text();
}

const char* finishReasonOf(const span::ModelRequest& request)
{
    switch (request.status) {
    case span::Status::Finished:
        return request.reply.calls.isEmpty() ? "stop" : "tool_call";
    case span::Status::CutShort:
        return "length";
    case span::Status::Refused:
        return "content_filter";
    case span::Status::Failed:
    case span::Status::Stopped:
        break;
    }
    return "error";
}

void addPrompt(otlp::Attributes& attributes, const inspect::Prompt& prompt)
{
    if (prompt.system && !prompt.system->isEmpty())
        attributes.add("gen_ai.system_instructions", listOfOne(textPart("text", *prompt.system)));
    Json::Array tools;
    for (const span::OfferedTool& tool : prompt.tools) {
        const Result<Json> schema = Json::parse(tool.schema.toUtf8());
        tools.append(Json::Object{{"type", "function"},
                                  {"name", tool.name},
                                  {"description", tool.description},
                                  {"parameters", schema ? *schema : Json()}});
    }
    if (!tools.isEmpty())
        attributes.add("gen_ai.tool.definitions", Json(tools).text());
    Json::Array messages;
    for (const inspect::Prompt::Message& sent : prompt.messages) {
        if (sent.message)
            messages.append(conventionalMessage(*sent.message));
    }
    attributes.add("gen_ai.input.messages", Json(messages).text());
    if (const qint64 leftOut = prompt.earlier + prompt.messages.size() - messages.size(); leftOut > 0)
        attributes.add("drawbridge.messages_left_out", leftOut);
}

void addUsage(otlp::Attributes& attributes, const TokenUsage& usage)
{
    attributes.add("gen_ai.usage.input_tokens", usage.input);
    attributes.add("gen_ai.usage.output_tokens", usage.output);
    if (usage.cached > 0)
        attributes.add("gen_ai.usage.cache_read.input_tokens", usage.cached);
    if (usage.cacheWritten > 0)
        attributes.add("gen_ai.usage.cache_creation.input_tokens", usage.cacheWritten);
}

void addRetries(otlp::Span& out, const span::ModelRequest& request)
{
    for (const span::Attempt& attempt : request.attempts) {
        if (!attempt.sequel)
            continue;
        otlp::Event event{otlp::nanoseconds(request.place.start + attempt.after + attempt.duration),
                          "drawbridge." + nameOf(*attempt.sequel)};
        if (attempt.httpStatus != 0)
            event.attributes.add("http.response.status_code", attempt.httpStatus);
        event.attributes.add("drawbridge.error", attempt.error);
        out.events.append(event);
    }
}

} // namespace

void describeRequest(otlp::Span& out, const span::ModelRequest& request, const inspect::Prompt& prompt)
{
    out.name = "chat " + request.model;
    out.kind = otlp::clientKind;
    otlp::Attributes& attributes = out.attributes;
    attributes.add("gen_ai.operation.name", "chat");
    attributes.add("gen_ai.provider.name", request.provider);
    attributes.add("gen_ai.request.model", request.model);
    if (request.usage)
        addUsage(attributes, *request.usage);
    if (request.firstToken)
        attributes.add("drawbridge.first_token_us", *request.firstToken);
    addPrompt(attributes, prompt);
    Json reply = conventionalMessage(request.reply);
    reply.set("finish_reason", finishReasonOf(request));
    attributes.add("gen_ai.output.messages", listOfOne(reply));
    addRetries(out, request);
    if (request.status != span::Status::Failed)
        return;
    const int status = request.attempts.isEmpty() ? 0 : request.attempts.last().httpStatus;
    out.fail(status >= 400 ? QString::number(status) : "_OTHER", request.error);
}

void describeCall(otlp::Span& out, const span::ToolRun& run)
{
    out.name = "execute_tool " + run.tool;
    otlp::Attributes& attributes = out.attributes;
    attributes.add("gen_ai.operation.name", "execute_tool");
    attributes.add("gen_ai.tool.name", run.tool);
    attributes.add("gen_ai.tool.call.id", run.callId);
    attributes.add("gen_ai.tool.call.arguments", (run.editedArgs.isNull() ? run.args : run.editedArgs).text());
    attributes.add("gen_ai.tool.call.result", run.result);
    if (!run.editedArgs.isNull())
        attributes.add("drawbridge.arguments_before_edit", run.args.text());
    attributes.add("drawbridge.approval", run.approver ? nameOf(*run.approver) : QString());
    attributes.add("drawbridge.rule", run.rule);
    attributes.add("drawbridge.verdict", run.verdict ? nameOf(*run.verdict) : QString());
    attributes.add("drawbridge.decided_by", run.decidedBy);
    attributes.add("drawbridge.waited_us", run.waited);
    if (run.outcome != Outcome::Succeeded)
        out.fail(nameOf(run.outcome), run.result);
}

QString oneMessage(span::Role role, const QString& text)
{
    return text.isEmpty() ? QString() : listOfOne(conventionalMessage({.role = role, .text = text}));
}

} // namespace drawbridge::report
