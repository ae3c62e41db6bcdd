// The mistakes in a workspace that its fields' types do not catch.

#include "lib/base/text/characters.h"
#include "lib/model/workspace/workspace.h"

#include <QCoreApplication>
#include <QUrl>

namespace drawbridge::workspace {
namespace {

struct Mistake {
    Q_DECLARE_TR_FUNCTIONS(Workspace)
};

/// For steps among which follow_orders has no place.
Mismatch misplacedOrders(const QString& key, const QList<ScriptStep>& steps)
{
    for (qsizetype index = 0; index < steps.size(); ++index) {
        if (steps[index].followOrders)
            return DecodeError{{key, QString::number(index), "follow_orders"},
                               Mistake::tr("must be the last of a scenario's own steps")};
    }
    return {};
}

} // namespace

Mismatch ScriptStep::validate() const
{
    const bool kinds[] = {say.has_value(),    think.has_value(), call.has_value(), lang.has_value(), wait.has_value(),
                          attach.has_value(), fail.has_value(),  decline,          followOrders};
    if (std::ranges::count(kinds, true) != 1)
        return DecodeError{{},
                           Mistake::tr("a step needs exactly one of say, think, call, follow_orders, lang, wait_ms, "
                                       "attach, fail and decline")};
    const bool streamsText = say || think;
    if ((repeat || delay) && !streamsText)
        return DecodeError{{repeat ? "repeat" : "delay_ms"}, Mistake::tr("goes only with say or think")};
    if ((!args.isNull() || onError) && !call)
        return DecodeError{{onError ? "on_error" : "args"}, Mistake::tr("goes only with call")};
    if (repeat && *repeat < 0)
        return DecodeError{{"repeat"}, Mistake::tr("must not be negative")};
    if (!args.isNull() && !args.isObject())
        return codec::within("args", codec::wrongType(args, Json::Type::Object));
    return onError ? misplacedOrders("on_error", *onError) : Mismatch();
}

Mismatch Scenario::validate() const
{
    return misplacedOrders("steps", steps.mid(0, steps.size() - 1));
}

Mismatch TeaserSpec::validate() const
{
    if (characterCount(text) > widget::maxTeaserCharacters)
        return DecodeError{{"text"}, Mistake::tr("must be at most %1 characters").arg(widget::maxTeaserCharacters)};
    if (action && action->kind == widget::TeaserKind::Ask && action->text.isEmpty())
        return codec::within("action", codec::missing("text"));
    if (action && action->kind == widget::TeaserKind::Navigate && action->url.isEmpty())
        return codec::within("action", codec::missing("url"));
    return {};
}

Mismatch AgentSpec::validate() const
{
    if (kind == AgentKind::Script) {
        if (!model.isEmpty())
            return DecodeError{{"model"}, Mistake::tr("needs kind: anthropic or kind: openai")};
        return {};
    }
    if (model.isEmpty())
        return codec::missing("model");
    if (!scenarios.isEmpty())
        return DecodeError{{"scenarios"}, Mistake::tr("goes only with kind: script")};
    const QUrl url(baseUrl);
    const bool isWebAddress = url.scheme().startsWith("http") && !url.host().isEmpty();
    if (!baseUrl.isEmpty() && !isWebAddress)
        return DecodeError{{"base_url"}, Mistake::tr("must be an http:// or https:// address")};
    if (contextTokens && *contextTokens < 10)
        return DecodeError{{"context_tokens"}, Mistake::tr("must be at least 10")};
    if (!extraBody.isNull() && !extraBody.isObject())
        return codec::within("extra_body", codec::wrongType(extraBody, Json::Type::Object));
    return {};
}

Mismatch Condition::validate() const
{
    const std::pair<const char*, const Json&> bounds[] = {
        {"below", below}, {"at_most", atMost}, {"above", above}, {"at_least", atLeast}};
    bool hasTest = !equals.isNull() || oneOf || matches;
    for (const auto& [key, bound] : bounds) {
        if (!bound.isNull() && !bound.isNumber())
            return codec::within(key, codec::wrongType(bound, Json::Type::Number));
        hasTest = hasTest || bound.isNumber();
    }
    if (!hasTest)
        return DecodeError{{}, Mistake::tr("needs equals, one_of, below, at_most, above, at_least or matches")};
    return {};
}

Mismatch ApprovalRule::validate() const
{
    if (!approvers.level())
        return codec::missing("approval");
    return approvers.validate();
}

Mismatch ToolSpec::validate() const
{
    if (Mismatch mismatch = approvers.validate())
        return mismatch;
    if (!result.isNull() && error)
        return DecodeError{{"error"}, Mistake::tr("a tool has a result or an error, not both")};
    if (http && (!result.isNull() || error || delay))
        return DecodeError{{"http"}, Mistake::tr("does not go with result, error or delay_ms")};
    return {};
}

Mismatch McpServerSpec::validate() const
{
    if (disabled)
        return {};
    const char* typeKey = type.isEmpty() ? "transportType" : "type";
    // Clients spell the same transport as streamable-http, streamable_http and streamableHttp.
    const QString transport = (type.isEmpty() ? transportType : type).toLower().remove('-').remove('_');
    const bool saysHttp = transport == u"http" || transport == u"streamablehttp";
    if (transport == u"sse")
        return DecodeError{{typeKey},
                           Mistake::tr("the old SSE transport is not spoken: write type: http and the server's "
                                       "Streamable HTTP address, which often ends in /mcp, or add disabled: true")};
    if (!transport.isEmpty() && transport != u"stdio" && !saysHttp)
        return codec::within(typeKey, codec::notOneOf(transport, {"stdio", "http"}));
    if (!envFile.isEmpty())
        return DecodeError{{"envFile"}, Mistake::tr("is not read: put its variables under env, as NAME: \"${NAME}\"")};
    if (callTimeout() == Millis(0))
        return DecodeError{{timeout ? "timeout_ms" : "timeout"}, Mistake::tr("must be at least 1")};
    if (saysHttp && !isRemote())
        return codec::missing("url");
    if (isRemote() && (!command.isEmpty() || transport == u"stdio"))
        return DecodeError{{"url"}, Mistake::tr("does not go with command or type: stdio")};
    if (!isRemote() && (!headers.isEmpty() || !caFile.isEmpty()))
        return DecodeError{{caFile.isEmpty() ? "headers" : "ca_file"}, Mistake::tr("goes only with url")};
    if (!isRemote() && command.isEmpty())
        return codec::missing("command");
    return {};
}

Mismatch Timeouts::validate() const
{
    if (heartbeat < Millis(10))
        return DecodeError{{"heartbeat_ms"}, Mistake::tr("must be at least 10")};
    return {};
}

} // namespace drawbridge::workspace
