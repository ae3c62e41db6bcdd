#include "lib/server/agents/modelapi.h"

namespace drawbridge::agents {
namespace {

constexpr auto openAiBase = "https://api.openai.com/v1";
constexpr auto noAnswerNotice = "[This turn ended without an answer.]";

Json openAiContent(const store::MessageRecord& message)
{
    if (message.attachments.isEmpty())
        return message.text;
    Json::Array parts{Json(Json::Object{{"type", "text"}, {"text", message.text}})};
    for (const store::Attachment& file : message.attachments) {
        const QString url = "data:" + file.mimeType + ";base64," + file.base64;
        if (file.mimeType.startsWith(u"image/"))
            parts.append(
                Json(Json::Object{{"type", "image_url"}, {"image_url", Json::Object{Json::Member{"url", url}}}}));
        else
            parts.append(
                Json(Json::Object{{"type", "file"},
                                  {"file", Json::Object{{"filename", file.name.isEmpty() ? "file.pdf" : file.name},
                                                        {"file_data", url}}}}));
    }
    return parts;
}

Json openAiMessage(const store::MessageRecord& message)
{
    Json out = Json::Object{{"role", nameOf(message.role)}, {"content", openAiContent(message)}};
    if (message.role == store::Role::Tool) {
        out.set("tool_call_id", message.callId);
        // This API has no flag for a failure.
        if (message.isError)
            out.set("content", "Error: " + message.text);
    }
    Json::Array calls;
    for (const ToolCall& call : message.calls) {
        const Json function = Json::Object{{"name", call.name}, {"arguments", call.args.text()}};
        calls.append(Json(Json::Object{{"id", call.id}, {"type", "function"}, {"function", function}}));
    }
    if (!calls.isEmpty())
        out.set("tool_calls", calls);
    return out;
}

class OpenAiApi : public ModelApi
{
public:
    QNetworkRequest request(const workspace::AgentSpec& spec, const QByteArray& key) const override
    {
        QNetworkRequest request(endpoint(spec.baseUrl.isEmpty() ? openAiBase : spec.baseUrl, "/chat/completions"));
        if (!key.isEmpty())
            request.setRawHeader("Authorization", "Bearer " + key);
        return request;
    }

    Json body(const workspace::AgentSpec& spec, const Briefing& briefing) const override
    {
        Json::Array messages{Json(Json::Object{{"role", "system"}, {"content", briefing.system}})};
        store::Role lastRole = store::Role::Assistant;
        for (const store::MessageRecord& message : briefing.messages) {
            if (message.role == store::Role::Assistant && message.text.isEmpty() && message.calls.isEmpty())
                continue;
            // Many local models' templates refuse a question that follows anything but an answer.
            if (message.role == store::Role::User && lastRole != store::Role::Assistant)
                messages.append(openAiMessage({.role = store::Role::Assistant, .text = noAnswerNotice}));
            messages.append(openAiMessage(message));
            lastRole = message.role;
        }
        Json body = Json::Object{{"model", spec.model}, {"stream", true}, {"messages", messages}};
        Json::Array tools;
        for (const Briefing::Tool& tool : briefing.tools) {
            const Json function =
                Json::Object{{"name", tool.name}, {"description", tool.description}, {"parameters", tool.schema}};
            tools.append(Json(Json::Object{{"type", "function"}, {"function", function}}));
        }
        if (!tools.isEmpty())
            body.set("tools", tools);
        // OpenAI's reasoning models refuse the older name, and Ollama knows no other.
        if (spec.maxTokens)
            body.set(spec.baseUrl.isEmpty() || spec.baseUrl.startsWith(openAiBase) ? "max_completion_tokens"
                                                                                   : "max_tokens",
                     *spec.maxTokens);
        return body;
    }

    Result<Progress> read(const transport::SseEvent& event, std::deque<Piece>& pieces) override
    {
        if (event.data.trimmed() == "[DONE]")
            return Progress::Complete;
        const Result<Json> data = Json::parse(event.data);
        if (!data)
            return data.error();
        if (event.type == "error" || !(*data)["error"].isNull())
            return Error{errorMessageIn(*data)};
        const Json choice = (*data)["choices"].items().value(0);
        const Json& delta = choice["delta"];
        const QString& reasoning = delta["reasoning_content"].string();
        pieces.push_back(
            {engine::Reply::Chunk::Thought, (reasoning.isEmpty() ? delta["reasoning"].string() : reasoning).toUtf8()});
        pieces.push_back({engine::Reply::Chunk::Text, delta["content"].string().toUtf8()});
        m_refused = m_refused || !delta["refusal"].string().isEmpty();
        for (const Json& fragment : delta["tool_calls"].items()) {
            merge(fragment);
            if (m_calls.size() > maxParts)
                return Error{QString("it made more than %1 calls").arg(maxParts)};
        }
        if (!choice["finish_reason"].string().isEmpty())
            m_finishReason = choice["finish_reason"].string();
        return Progress::Open;
    }

    bool mayEndHere() const override { return !m_finishReason.isEmpty(); }

    engine::Reply::Completion completion() const override
    {
        if (m_refused || m_finishReason == u"content_filter")
            return {engine::Ending::Refused};
        if (m_finishReason == u"length")
            return {engine::Ending::CutShort};
        engine::Reply::Completion completion;
        for (const Call& call : m_calls)
            completion.calls.append({call.id, call.name, parseArguments(call.arguments)});
        return completion;
    }

private:
    struct Call {
        std::optional<qint64> index;
        QString id;
        QString name;
        QString arguments;
    };

    /// Servers leave out the index, give 0 for every call, or leave out the id.
    void merge(const Json& fragment)
    {
        const std::optional<qint64> index = fragment["index"].toInteger();
        const QString& id = fragment["id"].string();
        const QString& name = fragment["function"]["name"].string();
        auto found = std::find_if(m_calls.rbegin(), m_calls.rend(), [&](const Call& call) {
            return !id.isEmpty() && !call.id.isEmpty() ? call.id == id && (!index || call.index == index)
                                                       : !index || call.index == index;
        });
        const bool namesAnother = found != m_calls.rend() && id.isEmpty() && !name.isEmpty() &&
                                  !found->name.isEmpty() && Json::parse(found->arguments.toUtf8());
        Call& call = found == m_calls.rend() || namesAnother ? m_calls.emplaceBack(Call{index}) : *found;
        if (!id.isEmpty())
            call.id = id;
        if (!name.isEmpty())
            call.name = name;
        if (const Json& arguments = fragment["function"]["arguments"]; !arguments.isNull())
            call.arguments += arguments.text();
    }

    QList<Call> m_calls;
    QString m_finishReason;
    bool m_refused = false;
};

} // namespace

std::unique_ptr<ModelApi> openAiApi()
{
    return std::make_unique<OpenAiApi>();
}

} // namespace drawbridge::agents
