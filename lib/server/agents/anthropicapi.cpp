#include "lib/server/agents/modelapi.h"
#include "lib/server/agents/thinksplitter.h"

#include <QCoreApplication>

namespace drawbridge::agents {
namespace {

Json anthropicText(const QString& text)
{
    return Json::Object{{"type", "text"}, {"text", text}};
}

Json::Array anthropicContent(const store::MessageRecord& message)
{
    if (message.native.isArray())
        return message.native.items();
    if (message.role == store::Role::Tool)
        return {Json(Json::Object{{"type", "tool_result"},
                                  {"tool_use_id", message.callId},
                                  {"content", message.text},
                                  {"is_error", message.isError}})};
    Json::Array content;
    for (const store::Attachment& file : message.attachments) {
        const Json source = Json::Object{{"type", "base64"}, {"media_type", file.mimeType}, {"data", file.base64}};
        content.append(Json(
            Json::Object{{"type", file.mimeType.startsWith(u"image/") ? "image" : "document"}, {"source", source}}));
    }
    if (!message.text.trimmed().isEmpty())
        content.append(anthropicText(message.text));
    for (const ToolCall& call : message.calls)
        content.append(
            Json(Json::Object{{"type", "tool_use"}, {"id", call.id}, {"name", call.name}, {"input", call.args}}));
    return content;
}

/// A thought that came as leading text must not go back to the model as something that it has said.
Json::Array withoutLeadingThought(const Json::Array& content)
{
    ThinkSplitter splitter;
    Json::Array kept;
    std::deque<ModelApi::Piece> pieces;
    const auto keepAnswer = [&] {
        QByteArray answer;
        for (const ModelApi::Piece& piece : std::exchange(pieces, {})) {
            if (piece.kind == engine::Reply::Chunk::Text)
                answer += piece.utf8;
        }
        if (const QString text = textFromUtf8(answer); !text.trimmed().isEmpty())
            kept.append(anthropicText(text));
    };
    for (const Json& block : content) {
        const QString& type = block["type"].string();
        if (type == u"text")
            splitter.add(block["text"].string().toUtf8(), pieces);
        else if (type == u"tool_use")
            splitter.finish(pieces);
        keepAnswer();
        if (type != u"text")
            kept.append(block);
    }
    return kept;
}

class AnthropicApi : public ModelApi
{
public:
    QNetworkRequest request(const workspace::AgentSpec& spec, const QByteArray& key) const override
    {
        QNetworkRequest request(
            endpoint(spec.baseUrl.isEmpty() ? "https://api.anthropic.com" : spec.baseUrl, "/v1/messages"));
        request.setRawHeader("anthropic-version",
                             spec.apiVersion.isEmpty() ? "2023-06-01" : spec.apiVersion.simplified().toUtf8());
        if (!key.isEmpty())
            request.setRawHeader("x-api-key", key);
        return request;
    }

    Json body(const workspace::AgentSpec& spec, const Briefing& briefing) const override
    {
        // Neighbours of one role become one message, which is how all of a reply's results come together, first.
        Json::Array messages;
        const auto add = [&messages](const QString& role, const Json::Array& content) {
            if (!messages.isEmpty() && messages.last()["role"].string() == role)
                messages.last().set("content", messages.last()["content"].items() + content);
            else if (!content.isEmpty())
                messages.append(Json(Json::Object{{"role", role}, {"content", content}}));
        };
        for (const store::MessageRecord& message : briefing.messages)
            add(message.role == store::Role::Assistant ? "assistant" : "user", anthropicContent(message));
        add("assistant", content());

        Json body = Json::Object{{"model", spec.model},
                                 {"max_tokens", spec.maxTokens.value_or(8192)},
                                 {"stream", true},
                                 {"system", briefing.system},
                                 {"messages", messages}};
        Json::Array tools;
        for (const Briefing::Tool& tool : briefing.tools)
            tools.append(Json(
                Json::Object{{"name", tool.name}, {"description", tool.description}, {"input_schema", tool.schema}}));
        if (!tools.isEmpty())
            body.set("tools", tools);
        if (spec.reasoning)
            body.set("thinking", Json::Object{{"type", "adaptive"}, {"display", "summarized"}});
        return body;
    }

    Result<Progress> read(const transport::SseEvent& event, std::deque<Piece>& pieces) override
    {
        const Result<Json> parsed = Json::parse(event.data);
        if (!parsed)
            return parsed.error();
        const Json& data = *parsed;
        const QString& type = data["type"].string();
        const qint64 index = m_firstIndex + data["index"].toInteger().value_or(0);
        if (type == u"error")
            return Error{errorMessageIn(data)};
        if (type == u"content_block_start") {
            if (std::ssize(m_blocks) == maxParts)
                return Error{QString("it sent more than %1 blocks").arg(maxParts)};
            m_blocks[index] = {data["content_block"]};
            extend(m_blocks[index], data["content_block"], pieces);
        } else if (type == u"content_block_delta" && m_blocks.contains(index)) {
            extend(m_blocks[index], data["delta"], pieces);
        } else if (type == u"message_delta" && data["delta"]["stop_reason"].isString()) {
            m_stopReason = data["delta"]["stop_reason"].string();
        } else if (type == u"message_stop") {
            m_firstIndex = m_blocks.empty() ? 0 : m_blocks.rbegin()->first + 1;
            return m_stopReason == u"pause_turn" ? Progress::Paused : Progress::Complete;
        }
        return Progress::Open;
    }

    bool mayEndHere() const override { return false; }

    engine::Reply::Completion completion() const override
    {
        using enum engine::Ending;
        if (m_stopReason == u"refusal")
            return {Refused};
        if (m_stopReason == u"max_tokens" || m_stopReason == u"model_context_window_exceeded")
            return {CutShort};
        if (m_stopReason == u"schema_enforcement_failed" || m_stopReason == u"server_timeout")
            return {Failed, QCoreApplication::translate("Agents", "The model stopped with %1.").arg(m_stopReason)};
        engine::Reply::Completion completion{.native = withoutLeadingThought(content())};
        for (const auto& [index, block] : m_blocks) {
            if (block.start["type"].string() == u"tool_use")
                completion.calls.append({block.start["id"].string(), block.start["name"].string(), block.input()});
        }
        return completion;
    }

private:
    struct Block {
        Json start;
        QString text;
        QString thinking;
        QString signature;
        QString partialJson;

        Json input() const
        {
            return partialJson.isEmpty() && start["input"].isObject() ? start["input"] : parseArguments(partialJson);
        }
    };

    static void extend(Block& block, const Json& delta, std::deque<Piece>& pieces)
    {
        block.text += delta["text"].string();
        block.thinking += delta["thinking"].string();
        block.signature += delta["signature"].string();
        block.partialJson += delta["partial_json"].string();
        pieces.push_back({engine::Reply::Chunk::Thought, delta["thinking"].string().toUtf8()});
        pieces.push_back({engine::Reply::Chunk::Text, delta["text"].string().toUtf8()});
    }

    /// Every block, whole and in order: thinking must go back unchanged, even when it is empty.
    Json::Array content() const
    {
        Json::Array content;
        for (const auto& [index, block] : m_blocks) {
            Json whole = block.start;
            const QString type = whole["type"].string();
            if (type == u"text" && block.text.trimmed().isEmpty())
                continue;
            if (type == u"text") {
                whole = anthropicText(block.text);
            } else if (type == u"thinking") {
                whole.set("thinking", block.thinking);
                whole.set("signature", block.signature);
            } else if (type.endsWith(u"tool_use")) {
                whole.set("input", block.input().isObject() ? block.input() : Json::Object());
            }
            content.append(whole);
        }
        return content;
    }

    std::map<qint64, Block> m_blocks;
    qint64 m_firstIndex = 0;
    QString m_stopReason;
};

} // namespace

std::unique_ptr<ModelApi> anthropicApi()
{
    return std::make_unique<AnthropicApi>();
}

} // namespace drawbridge::agents
