#include "lib/server/agents/anthropicrequest.h"

#include "lib/server/agents/modelmessages.h"

namespace drawbridge::agents {
namespace {

Json anthropicText(const QString& text)
{
    return Json::Object{{"type", "text"}, {"text", text}};
}

Json anthropicFile(const store::Attachment& file)
{
    const Json source = Json::Object{{"type", "base64"}, {"media_type", file.mimeType}, {"data", file.base64}};
    return Json::Object{{"type", file.mimeType.startsWith(u"image/") ? "image" : "document"}, {"source", source}};
}

Json anthropicResult(const store::MessageRecord& message)
{
    Json::Array textAndFiles;
    textAndFiles.append(anthropicText(message.text));
    for (const store::Attachment& file : message.attachments)
        textAndFiles.append(anthropicFile(file));
    return Json::Object{{"type", "tool_result"},
                        {"tool_use_id", acceptableName(message.callId)},
                        {"content", message.attachments.isEmpty() ? Json(message.text) : Json(textAndFiles)},
                        {"is_error", message.isError}};
}

/// The model's own blocks. A call in them may since have been given another id or name, which its result uses.
Json::Array anthropicOwnBlocks(const store::MessageRecord& message)
{
    Json::Array blocks = message.native.items();
    QList<ToolCall> calls = message.calls;
    for (Json& block : blocks) {
        if (block["type"].string() != u"tool_use" || calls.isEmpty())
            continue;
        const ToolCall call = calls.takeFirst();
        block.set("id", acceptableName(call.id));
        block.set("name", call.name);
    }
    return blocks;
}

Json::Array anthropicContent(const store::MessageRecord& message)
{
    if (message.native.isArray())
        return anthropicOwnBlocks(message);
    Json::Array content;
    if (message.role == store::Role::Tool) {
        content.append(anthropicResult(message));
        return content;
    }
    for (const store::Attachment& file : message.attachments)
        content.append(anthropicFile(file));
    if (!message.text.trimmed().isEmpty())
        content.append(anthropicText(message.text));
    for (const ToolCall& call : message.calls) {
        const Json block = Json::Object{
            {"type", "tool_use"}, {"id", acceptableName(call.id)}, {"name", call.name}, {"input", call.args}};
        content.append(block);
    }
    return content;
}

/// Asks for the request to be cached up to the end of these blocks.
void markForCaching(Json::Array& blocks)
{
    if (!blocks.isEmpty())
        blocks.last().set("cache_control", Json::Object{Json::Member{"type", "ephemeral"}});
}

/// Neighbours of one role become one message. So roles alternate, and all of a reply's results come together, first.
void appendAnthropicMessage(Json::Array& messages, const QString& role, const Json::Array& content)
{
    if (content.isEmpty())
        return;
    if (!messages.isEmpty() && messages.last()["role"].string() == role)
        messages.last().set("content", messages.last()["content"].items() + content);
    else
        messages.append(Json(Json::Object{{"role", role}, {"content", content}}));
}

Json::Array anthropicMessages(const Briefing& briefing)
{
    const QList<store::MessageRecord> history = briefing.history.messages();
    Json::Array messages;
    for (qsizetype index = 0; index < history.size(); ++index) {
        const store::MessageRecord& message = history.at(index);
        Json::Array content = anthropicContent(message);
        // The next reply of this turn repeats all of it. The next turn repeats only the earlier turns as they are here.
        const bool endsWhatIsRepeated = index + 1 == history.size() || index + 1 == briefing.history.earlierCount();
        if (!briefing.has(Quirk::RefusesCaching) && endsWhatIsRepeated)
            markForCaching(content);
        appendAnthropicMessage(messages, message.role == store::Role::Assistant ? "assistant" : "user", content);
    }
    return messages;
}

Json::Array anthropicTools(const Briefing& briefing)
{
    Json::Array offered;
    for (const Briefing::OfferedTool& tool : briefing.tools) {
        const Json described =
            Json::Object{{"name", tool.name}, {"description", tool.description}, {"input_schema", tool.schema}};
        offered.append(described);
    }
    // Other conversations begin with the same tools.
    if (!briefing.has(Quirk::RefusesCaching))
        markForCaching(offered);
    return offered;
}

} // namespace

ModelRequest anthropicRequest(const workspace::AgentSpec& spec, const QByteArray& key, const Briefing& briefing,
                              const Json::Array& replySoFar)
{
    ModelRequest request;
    request.url = endpoint(spec.baseUrl.isEmpty() ? "https://api.anthropic.com" : spec.baseUrl, "/v1/messages");
    const QByteArray version = spec.apiVersion.isEmpty() ? "2023-06-01" : spec.apiVersion.simplified().toUtf8();
    request.headers.emplaceBack("anthropic-version", version);
    if (!key.isEmpty())
        request.headers.emplaceBack("x-api-key", key);

    Json::Array messages = anthropicMessages(briefing);
    appendAnthropicMessage(messages, "assistant", replySoFar);
    request.body = Json::Object{{"model", spec.model},
                                {"max_tokens", spec.maxTokens.value_or(8192)},
                                {"stream", true},
                                {"system", briefing.system},
                                {"messages", messages}};
    if (!briefing.tools.isEmpty())
        request.body.set("tools", anthropicTools(briefing));
    if (spec.reasoning)
        request.body.set("thinking", Json::Object{{"type", "adaptive"}, {"display", "summarized"}});
    return request;
}

} // namespace drawbridge::agents
