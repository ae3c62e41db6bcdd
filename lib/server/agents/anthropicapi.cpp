#include "lib/server/agents/anthropicrequest.h"
#include "lib/server/agents/apirefusal.h"
#include "lib/server/agents/plaindelta.h"
#include "lib/server/agents/streamedvalue.h"
#include "lib/server/agents/thinksplitter.h"

#include "lib/base/core/footprint.h"

#include <map>

namespace drawbridge::agents {
namespace {

QString answerIn(const ModelApi::Pieces& pieces)
{
    QByteArray answer;
    for (const ModelApi::Piece& piece : pieces) {
        if (piece.kind == engine::Reply::Chunk::Text)
            answer += piece.utf8;
    }
    return textFromUtf8(answer);
}

/// A thought that came as leading text must not go back to the model as something that it has said.
Json::Array withoutLeadingThought(const Json::Array& content)
{
    ThinkSplitter splitter;
    Json::Array kept;
    for (const Json& block : content) {
        const bool isText = block["type"].string() == u"text";
        ModelApi::Pieces pieces;
        if (isText)
            splitter.add(block["text"].string().toUtf8(), pieces);
        else if (block["type"].string() == u"tool_use")
            splitter.finish(pieces);

        if (const QString answer = answerIn(pieces); !answer.trimmed().isEmpty()) {
            Json text = isText ? block : Json();
            text.set("type", "text");
            text.set("text", answer);
            kept.append(text);
        }
        if (!isText)
            kept.append(block);
    }
    return kept;
}

/// One content block of a reply, as it grows.
class AnthropicBlock
{
public:
    AnthropicBlock() = default;
    explicit AnthropicBlock(Json start) : m_start(std::move(start)) {}

    /// A block's start may have text too.
    void addText(const Json& fields, ModelApi::Pieces& pieces)
    {
        m_thinking += fields["thinking"].string();
        m_signature += fields["signature"].string();
        pieces.push_back({engine::Reply::Chunk::Thought, fields["thinking"].string().toUtf8()});
        addAnswer(fields["text"].string().toUtf8(), pieces);
    }

    void addAnswer(QByteArray utf8, ModelApi::Pieces& pieces)
    {
        Footprint::note(this, m_text);
        Footprint::noteEndOf(m_text);
        m_text.append(QByteArrayView(utf8));
        pieces.push_back({engine::Reply::Chunk::Text, std::move(utf8)});
    }

    void addDelta(const Json& delta, ModelApi::Pieces& pieces)
    {
        static const QStringList known{"type", "text", "thinking", "signature", "partial_json", "citation"};
        addText(delta, pieces);
        m_partialJson += delta["partial_json"].string();
        if (const Json* citation = delta.find("citation"))
            m_citations.append(*citation);
        m_otherFields.addMembersExcept(delta, known);
    }

    const QString& type() const { return m_start["type"].string(); }
    bool isBlankText() const { return type() == u"text" && textFromUtf8(m_text).trimmed().isEmpty(); }
    ToolCall call() const { return {m_start["id"].string(), m_start["name"].string(), input()}; }

    Json whole() const
    {
        Json block = m_start;
        setFields(block, m_otherFields.whole());
        if (!m_citations.isEmpty())
            block.set("citations", m_citations);
        if (type() == u"text") {
            block.set("text", textFromUtf8(m_text));
        } else if (type() == u"thinking") {
            block.set("thinking", m_thinking);
            block.set("signature", m_signature);
        } else if (type().endsWith(u"tool_use")) {
            const Json args = input();
            block.set("input", args.isObject() ? args : Json(Json::Object()));
        }
        return block;
    }

private:
    Json input() const
    {
        const bool cameWhole = m_partialJson.isEmpty() && m_start["input"].isObject();
        return cameWhole ? m_start["input"] : parseArguments(m_partialJson);
    }

    Json m_start;
    QByteArray m_text;
    QString m_thinking;
    QString m_signature;
    QString m_partialJson;
    Json::Array m_citations;
    StreamedValue m_otherFields;
};

/// Reads a reply of Anthropic's Messages API.
class AnthropicApi : public ModelApi
{
public:
    ModelRequest request(const workspace::AgentSpec& spec, const QByteArray& key,
                         const Briefing& briefing) const override
    {
        return anthropicRequest(spec, key, briefing, content());
    }

    void beginStream() override { m_blocks.erase(m_blocks.lower_bound(m_firstIndex), m_blocks.end()); }

    Result<Progress> read(const transport::SseEvent& event, Pieces& pieces) override
    {
        Footprint::note(this, m_blocks, m_firstIndex);
        if (std::optional<BlockText> text = plainAnthropicDelta(event.data); text && event.type != "error") {
            if (const auto block = m_blocks.find(m_firstIndex + text->index); block != m_blocks.end())
                block->second.addAnswer(std::move(text->utf8), pieces);
            return Progress::Open;
        }
        const Result<Json> parsed = Json::parse(event.data);
        if (!parsed)
            return readEventWithoutJson(event, parsed.error());
        const Json& data = *parsed;
        const QString& type = data["type"].string();
        const qint64 index = m_firstIndex + data["index"].toInteger().value_or(0);
        if (type == u"error" || event.type == "error")
            return Error{errorMessageIn(data)};
        if (type == u"content_block_start") {
            if (std::ssize(m_blocks) == maxParts)
                return Error{QString("it sent more than %1 blocks").arg(maxParts)};
            m_blocks[index] = AnthropicBlock(data["content_block"]);
            m_blocks[index].addText(data["content_block"], pieces);
        } else if (type == u"content_block_delta" && m_blocks.contains(index)) {
            m_blocks[index].addDelta(data["delta"], pieces);
        } else if (type == u"message_start") {
            if (m_usages.size() < maxParts)
                m_usages.emplaceBack(data["message"]["usage"]);
        } else if (type == u"message_delta") {
            readMessageDelta(data);
        } else if (type == u"message_stop") {
            m_firstIndex = m_blocks.empty() ? 0 : m_blocks.rbegin()->first + 1;
            return m_stopReason == u"pause_turn" ? Progress::Paused : Progress::Complete;
        }
        return Progress::Open;
    }

    bool mayEndHere() const override { return false; }
    bool hasBegunACall() const override { return !m_blocks.empty() && m_blocks.rbegin()->second.type() == u"tool_use"; }

    std::optional<TokenUsage> usage() const override
    {
        std::optional<TokenUsage> total;
        for (const Json& told : m_usages) {
            if (!told["input_tokens"].isNumber() && !told["output_tokens"].isNumber())
                continue;
            TokenUsage ofStream{.cached = tokenCountIn(told["cache_read_input_tokens"]),
                                .cacheWritten = tokenCountIn(told["cache_creation_input_tokens"]),
                                .output = tokenCountIn(told["output_tokens"])};
            // This API leaves what was cached out of its count of the input.
            ofStream.input = tokenCountIn(told["input_tokens"]) + ofStream.cached + ofStream.cacheWritten;
            ofStream += total.value_or(TokenUsage());
            total = ofStream;
        }
        return total;
    }

    engine::Reply::Completion completion() const override
    {
        using enum engine::Ending;
        if (m_stopReason == u"refusal")
            return {Refused};
        if (m_stopReason == u"max_tokens" || m_stopReason == u"model_context_window_exceeded")
            return {CutShort};
        if (m_stopReason == u"schema_enforcement_failed" || m_stopReason == u"server_timeout")
            return failureNamed(m_stopReason);
        engine::Reply::Completion completion;
        for (const auto& [index, block] : m_blocks) {
            if (block.type() == u"tool_use")
                completion.calls.append(block.call());
        }
        // Only a reply with calls goes back to the model as it came.
        if (!completion.calls.isEmpty())
            completion.native = withoutLeadingThought(content());
        return completion;
    }

private:
    void readMessageDelta(const Json& data)
    {
        if (data["delta"]["stop_reason"].isString())
            m_stopReason = data["delta"]["stop_reason"].string();
        if (m_usages.isEmpty())
            m_usages.emplaceBack();
        // Its counts are the stream's totals so far, and it may leave some out.
        for (const char* key :
             {"input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens"}) {
            if (const Json& count = data["usage"][key]; count.isNumber())
                m_usages.last().set(key, count);
        }
    }

    /// Every block, whole and in order. Thinking must go back even when it is empty, but blank text is refused.
    Json::Array content() const
    {
        Json::Array blocks;
        for (const auto& [index, block] : m_blocks) {
            if (!block.isBlankText())
                blocks.append(block.whole());
        }
        return blocks;
    }

    std::map<qint64, AnthropicBlock> m_blocks;
    /// After a pause, the next stream counts its blocks from 0 again.
    qint64 m_firstIndex = 0;
    QString m_stopReason;
    /// One for each stream.
    QList<Json> m_usages;
};

} // namespace

std::unique_ptr<ModelApi> anthropicApi()
{
    return std::make_unique<AnthropicApi>();
}

} // namespace drawbridge::agents
