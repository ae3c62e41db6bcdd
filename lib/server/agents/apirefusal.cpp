#include "lib/server/agents/apirefusal.h"

#include <QRegularExpression>

namespace drawbridge::agents {
namespace {

QRegularExpression words(const char* pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace

ApiRefusal ApiRefusal::inStream(const QByteArray& event)
{
    static const QRegularExpression status = words(R"-("(?:code|status|status_code)"\s*:\s*"?([45]\d\d)\b)-");
    static const QRegularExpression badRequest = words("invalid.?(request|argument|parameter)|bad.?request|validation");
    const QString body = QString::fromUtf8(event);
    if (const QRegularExpressionMatch told = status.match(body); told.hasMatch())
        return {told.captured(1).toInt(), body};
    return {body.contains(badRequest) ? 400 : 500, body};
}

bool ApiRefusal::blamesTheRequest() const
{
    return status == 400 || status == 413 || status == 415 || status == 422 || status == 451;
}

bool ApiRefusal::mayBlameTheRequest() const
{
    // OpenRouter answers 404 to an image for a model that takes none. llama.cpp and Ollama answer 500 to much.
    return blamesTheRequest() || (status == 404 && isAboutImages()) || status == 500;
}

bool ApiRefusal::saysItIsBusy() const
{
    static const QRegularExpression busy = words("overloaded|rate.?limit");
    return status == 429 || status == 503 || status == 529 || body.contains(busy);
}

bool ApiRefusal::isOverflow() const
{
    static const QRegularExpression overflow =
        words("context.?(length|window|size|limit)|(prompt|input|request|messages?|conversation) (is |are |was )?too "
              "(long|large)|too many (input )?tokens|maximum (prompt|input|model|sequence) length|token (count|limit)|"
              "number of tokens|reduce the length|max_new_tokens|input length");
    // An ordinary rate limit speaks of tokens too, but waiting is what helps with that.
    static const QRegularExpression beyondTheAccount = words("request too large|prompt tokens limit");
    if (status == 402 || status == 429)
        return body.contains(beyondTheAccount);
    return status == 413 || (mayBlameTheRequest() && body.contains(overflow));
}

bool ApiRefusal::isAboutBytes() const
{
    return status == 413 && !body.contains(u"token", Qt::CaseInsensitive);
}

bool ApiRefusal::isAboutAFile() const
{
    static const QRegularExpression file =
        words("image|\\bpdf|\\bdocument\\b|\\bfile|media.?type|multi.?modal|\\bvision");
    return status == 415 || body.contains(file);
}

bool ApiRefusal::isAboutTooManyFiles() const
{
    static const QRegularExpression tooMany =
        words("(too many|number of|\\b\\d+|only one|a single|multiple) (pdf )?(image|file|document|page|media)");
    return body.contains(tooMany);
}

bool ApiRefusal::isAboutImages() const
{
    return body.contains(u"image", Qt::CaseInsensitive);
}

bool ApiRefusal::isAboutASchema() const
{
    static const QRegularExpression schema =
        words(R"(schema|function.?declaration|\btools[.\[]\d|property keys|\$ref|(any|one|all)Of)");
    return body.contains(schema);
}

bool ApiRefusal::isAboutCallIds() const
{
    static const QRegularExpression callId = words(R"((call|tool_use)s?[\W\d_]{0,8}ids?\b)");
    return body.contains(callId);
}

bool ApiRefusal::isAboutRoles() const
{
    static const QRegularExpression role = words("\\broles?\\b");
    return body.contains(role);
}

bool ApiRefusal::isAboutReasoning() const
{
    static const QRegularExpression reasoning = words("signature|thinking|reasoning");
    return body.contains(reasoning);
}

bool ApiRefusal::isAboutModeration() const
{
    static const QRegularExpression moderation = words("flagged|moderation|guardrail|content.?(policy|filter)");
    static const QRegularExpression key = words("key|token|credential");
    return status == 403 && body.contains(moderation) && !body.contains(key);
}

bool ApiRefusal::callsSomethingMissing() const
{
    static const QRegularExpression missing = words("missing|required|passed back|must (have|contain|include)");
    return body.contains(missing);
}

QString errorMessageIn(const Json& body)
{
    if (body.isString())
        return body.string();
    if (body.isArray()) {
        QStringList messages;
        for (const Json& item : body.items())
            messages.append(errorMessageIn(item));
        return messages.join(' ').trimmed();
    }
    if (!body.isObject())
        return {};
    // OpenRouter's own message says only that the provider behind it has failed.
    if (const QString& passedOn = body["metadata"]["raw"].string(); !passedOn.isEmpty())
        return body["message"].string() + ": " + passedOn;
    for (const char* key : {"message", "error", "errors", "detail", "msg", "Message", "error_message", "errorMessage",
                            "base_resp", "status_msg", "title"}) {
        const QString message = errorMessageIn(body[key]);
        if (!message.isEmpty())
            return message;
    }
    return {};
}

QString errorMessageInBody(const QByteArray& body)
{
    if (const Result<Json> json = Json::parse(body))
        return errorMessageIn(*json);
    const QString text = QString::fromUtf8(body).simplified();
    return text.startsWith('<') ? QString() : text;
}

} // namespace drawbridge::agents
