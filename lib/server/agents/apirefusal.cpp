#include "lib/server/agents/apirefusal.h"

#include <QRegularExpression>

namespace drawbridge::agents {
namespace {

/// No model's window is too small for a history of fewer characters.
constexpr qint64 leastHistoryToOverflow = 8000;

/// What is longer goes first: the earlier turns, or a result of this one.
bool makeRoom(ModelHistory& history)
{
    if (history.longestData() > history.earlierWeight() && history.shortenData())
        return true;
    // One question that was too long by itself must not take all the turns before it along.
    ModelHistory answered = history;
    if (answered.leaveOutUnansweredTurns() && answered.earlierWeight() < history.earlierWeight() / 2) {
        history = answered;
        return true;
    }
    return history.leaveOutOlderHalf() || history.shortenData() || history.leaveOutFiles();
}

bool removeWhatIsNamed(const ApiRefusal& refusal, Briefing& briefing)
{
    if (briefing.asksForCaching && refusal.body.contains(u"cache_control")) {
        briefing.asksForCaching = false;
        return true;
    }
    if (briefing.asksForUsage &&
        (refusal.body.contains(u"stream_options") || refusal.body.contains(u"include_usage"))) {
        briefing.asksForUsage = false;
        return true;
    }
    if (refusal.body.contains(u"reasoning_content") && briefing.history.addReasoningToEarlierCalls())
        return true;
    if (refusal.isAboutAFile() && briefing.history.leaveOutFiles())
        return true;
    return refusal.isOverflow() && makeRoom(briefing.history);
}

/// From the smallest loss to the greatest. A turn that has no answer may be one that was itself refused.
bool removeWhatIsSuspect(ModelHistory& history)
{
    return history.leaveOutProviderFields() || history.leaveOutUnansweredTurns() || history.leaveOutFiles();
}

} // namespace

bool ApiRefusal::isOverflow() const
{
    static const QRegularExpression overflow(
        "context.?(length|window|size|limit)|(prompt|input|request|messages?|conversation) (is |are |was )?too "
        "(long|large)|too many (input )?tokens|maximum (prompt|input|model|sequence) length|token (count|limit)|"
        "number of tokens|reduce the length|max_new_tokens",
        QRegularExpression::CaseInsensitiveOption);
    return status == 413 || body.contains(overflow);
}

bool ApiRefusal::isAboutAFile() const
{
    static const QRegularExpression file("image|\\bpdf|\\bdocument\\b|\\bfile|media.?type|multi.?modal|\\bvision",
                                         QRegularExpression::CaseInsensitiveOption);
    return status == 415 || body.contains(file);
}

bool ApiRefusal::blamesTheRequest() const
{
    // llama.cpp and Ollama answer 500 to an image that they cannot read, and to some overflows.
    if (status == 500)
        return isOverflow() || isAboutAFile();
    return status == 400 || status == 413 || status == 415 || status == 422;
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
    for (const char* key : {"message", "error", "errors", "detail", "msg"}) {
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

std::optional<QList<Omission>> recoverFrom(const ApiRefusal& refusal, Briefing& briefing)
{
    if (!refusal.blamesTheRequest())
        return std::nullopt;
    ModelHistory& history = briefing.history;
    if (removeWhatIsNamed(refusal, briefing))
        return history.takeOmissions();
    if (refusal.isOverflow() || refusal.status == 500)
        return std::nullopt;
    if (removeWhatIsSuspect(history))
        return history.takeOmissions();
    // It may be an overflow in words that we do not know. That is a guess, so later requests try the whole again.
    if (history.earlierWeight() > leastHistoryToOverflow && history.leaveOutOlderHalf()) {
        history.takeOmissions();
        return QList<Omission>();
    }
    return std::nullopt;
}

} // namespace drawbridge::agents
