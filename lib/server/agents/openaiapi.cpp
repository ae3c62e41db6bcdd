#include "lib/server/agents/apirefusal.h"
#include "lib/server/agents/openairequest.h"
#include "lib/server/agents/plaindelta.h"
#include "lib/server/agents/streamedvalue.h"

#include "lib/base/core/footprint.h"

#include <QRegularExpression>

namespace drawbridge::agents {
namespace {

/// Servers have many words for an ordinary end, such as `eos`, so it is the failures that are listed.
bool namesFailure(const QString& finishReason)
{
    static const QRegularExpression failure("error|abort|cancel|fail|malformed|timeout|insufficient",
                                            QRegularExpression::CaseInsensitiveOption);
    return finishReason.contains(failure);
}

/// One tool call of a reply, as it grows.
struct OpenAiCall {
    std::optional<qint64> index;
    QString id;
    QString name;
    QString arguments;
    StreamedValue otherFields;
    StreamedValue otherFunctionFields;

    bool hasIndexOf(const Json& fragment) const
    {
        const std::optional<qint64> itsIndex = fragment["index"].toInteger();
        return !itsIndex || itsIndex == index;
    }

    /// Whether the fragment has this call's id and index, as far as both have them.
    bool matches(const Json& fragment) const
    {
        const QString& itsId = fragment["id"].string();
        const bool idFits = itsId.isEmpty() || id.isEmpty() || itsId == id;
        return hasIndexOf(fragment) && idFits;
    }

    /// Without an id, only a name after whole arguments shows that another call begins.
    bool isEndedBy(const Json& fragment) const
    {
        const bool hasOnlyAName = fragment["id"].string().isEmpty() && !fragment["function"]["name"].string().isEmpty();
        return hasOnlyAName && !name.isEmpty() && Json::parse(arguments.toUtf8());
    }

    void add(const Json& fragment)
    {
        static const QStringList known{"index", "id", "type", "function"};
        static const QStringList knownInFunction{"name", "arguments"};
        const Json& function = fragment["function"];
        if (id.isEmpty())
            id = fragment["id"].string();
        if (!function["name"].string().isEmpty())
            name = function["name"].string();
        const QString more = function["arguments"].isNull() ? QString() : function["arguments"].text();
        // Some servers open a call with an empty object, and send its real arguments afterwards.
        if (arguments == u"{}" && !QStringView(more).trimmed().isEmpty())
            arguments.clear();
        arguments += more;
        otherFields.addMembersExcept(fragment, known);
        otherFunctionFields.addMembersExcept(function, knownInFunction);
    }

    /// Null when the provider added none.
    Json providerFields() const
    {
        Json fields = otherFields.whole();
        if (const Json inFunction = otherFunctionFields.whole(); !inFunction.isNull())
            fields.set("function", inFunction);
        return fields;
    }
};

/// Reads an OpenAI-style chat completion.
class OpenAiApi : public ModelApi
{
public:
    ModelRequest request(const workspace::AgentSpec& spec, const QByteArray& key,
                         const Briefing& briefing) const override
    {
        return openAiRequest(spec, key, briefing);
    }

    void beginStream() override
    {
        m_otherFields = {};
        m_finishReason.clear();
        m_hasHadDelta = false;
    }

    Result<Progress> read(const transport::SseEvent& event, Pieces& pieces) override
    {
        Footprint::note(this, m_hasHadDelta);
        if (std::optional<QByteArray> text = plainOpenAiDelta(event.data); text && event.type != "error") {
            m_hasHadDelta = true;
            pieces.push_back({engine::Reply::Chunk::Text, std::move(*text)});
            return Progress::Open;
        }
        if (event.data.trimmed() == "[DONE]")
            return Progress::Complete;
        const Result<Json> parsed = Json::parse(event.data);
        if (!parsed)
            return readEventWithoutJson(event, parsed.error());
        const Json& data = *parsed;
        const bool isListOfErrors = data.isArray() && !errorMessageIn(data).isEmpty();
        const bool hasAnError = !data["error"].isNull() || !data["error_message"].string().isEmpty();
        if (event.type == "error" || data["object"] == Json("error") || hasAnError || isListOfErrors)
            return Error{errorMessageIn(data)};

        const Json choice = data["choices"].items().value(0);
        if (!choice["error"].isNull())
            return Error{errorMessageIn(choice)};
        const Json& delta = deltaOf(choice);
        readText(delta, pieces);
        for (const Json& fragment : delta["tool_calls"].items()) {
            callFor(fragment).add(fragment);
            if (m_calls.size() > maxParts)
                return Error{QString("it made more than %1 calls").arg(maxParts)};
        }
        if (!choice["finish_reason"].string().isEmpty())
            m_finishReason = choice["finish_reason"].string();
        if (choice.isNull() || !m_finishReason.isEmpty())
            readUsage(data["usage"]);
        return Progress::Open;
    }

    bool mayEndHere() const override { return !m_finishReason.isEmpty(); }
    bool hasBegunACall() const override { return !m_calls.isEmpty(); }
    std::optional<TokenUsage> usage() const override { return m_usage; }

    engine::Reply::Completion completion() const override
    {
        if (m_refused || m_finishReason == u"content_filter")
            return {engine::Ending::Refused};
        if (m_finishReason == u"length" || m_finishReason == u"model_length" || m_finishReason == u"max_tokens")
            return {engine::Ending::CutShort};
        if (namesFailure(m_finishReason))
            return failureNamed(m_finishReason);
        engine::Reply::Completion completion{.native = m_otherFields.whole()};
        Json::Array fieldsOfCalls;
        for (const OpenAiCall& call : m_calls) {
            completion.calls.append({call.id, call.name, parseArguments(call.arguments)});
            fieldsOfCalls.append(call.providerFields());
        }
        if (!std::ranges::all_of(fieldsOfCalls, &Json::isNull))
            completion.native.set("tool_calls", fieldsOfCalls);
        return completion;
    }

private:
    /// A server that cannot stream sends the whole message as one event. Others repeat it so after their deltas.
    const Json& deltaOf(const Json& choice)
    {
        const bool isWholeMessage = !m_hasHadDelta && choice["delta"].isNull();
        const Json& delta = choice[isWholeMessage ? "message" : "delta"];
        m_hasHadDelta |= !delta.isNull();
        return delta;
    }

    void readText(const Json& delta, Pieces& pieces)
    {
        static const QStringList known{"role", "content", "refusal", "tool_calls"};
        // Some servers send the same reasoning under both names.
        QString reasoning = delta["reasoning_content"].string();
        if (reasoning.isEmpty())
            reasoning = delta["reasoning"].string();
        pieces.push_back({engine::Reply::Chunk::Thought, reasoning.toUtf8()});
        pieces.push_back({engine::Reply::Chunk::Text, delta["content"].string().toUtf8()});
        // Mistral's reasoning models send a list of parts in place of a string.
        for (const Json& part : delta["content"].items()) {
            for (const Json& thought : part["thinking"].items())
                pieces.push_back({engine::Reply::Chunk::Thought, thought["text"].string().toUtf8()});
            pieces.push_back({engine::Reply::Chunk::Text, part["text"].string().toUtf8()});
        }
        if (!delta["refusal"].string().isEmpty())
            m_refused = true;
        m_otherFields.addMembersExcept(delta, known);
    }

    void readUsage(const Json& usage)
    {
        if (!usage["prompt_tokens"].isNumber() && !usage["completion_tokens"].isNumber())
            return;
        m_usage = {.input = tokenCountIn(usage["prompt_tokens"]),
                   .cached = tokenCountIn(usage["prompt_tokens_details"]["cached_tokens"]),
                   .output = tokenCountIn(usage["completion_tokens"]),
                   .reasoning = tokenCountIn(usage["completion_tokens_details"]["reasoning_tokens"])};
    }

    /// Servers leave out the index, give 0 for every call, or leave out the id.
    OpenAiCall& callFor(const Json& fragment)
    {
        const auto latest = std::find_if(m_calls.rbegin(), m_calls.rend(),
                                         [&fragment](const OpenAiCall& call) { return call.matches(fragment); });
        if (latest != m_calls.rend() && !latest->isEndedBy(fragment))
            return *latest;
        // Some give each fragment a new id. One without a name cannot begin a call.
        const bool hasName = !fragment["function"]["name"].string().isEmpty();
        if (!hasName && !m_calls.isEmpty() && m_calls.last().hasIndexOf(fragment))
            return m_calls.last();
        OpenAiCall& call = m_calls.emplaceBack();
        call.index = fragment["index"].toInteger();
        return call;
    }

    QList<OpenAiCall> m_calls;
    StreamedValue m_otherFields;
    QString m_finishReason;
    std::optional<TokenUsage> m_usage;
    bool m_hasHadDelta = false;
    bool m_refused = false;
};

} // namespace

std::unique_ptr<ModelApi> openAiApi()
{
    return std::make_unique<OpenAiApi>();
}

} // namespace drawbridge::agents
