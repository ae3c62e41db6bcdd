#include "lib/base/core/ids.h"
#include "lib/client/conformance/check.h"
#include "lib/client/conformance/widgetdialogue.h"

namespace drawbridge::conformance {
namespace {

const QStringList turnEndings{widget::Done::type, widget::LimitReached::type, nameOf(widget::ErrorCode::AgentError),
                              nameOf(widget::ErrorCode::Declined)};
const QStringList tickAnswers{widget::ProactiveTeaser::type, widget::ProactiveNone::type};
const QStringList authErrors{nameOf(widget::ErrorCode::Unauthorized), nameOf(widget::ErrorCode::Forbidden)};

Judgement expectAuthFailure(WidgetDialogue& client, const Heard& heard, Millis patience)
{
    if (Judgement judgement = heard.expect(authErrors); !judgement.passed())
        return judgement;
    if (client.link().waitForClose(patience) != transport::closecode::policyViolation)
        return {Grade::Failed, Probe::tr("After the error, the server did not close the connection with 1008.")};
    return {};
}

Judgement noBridgeRequest()
{
    return {Grade::NotExercised,
            Probe::tr("The server sent no bridge request. Give prompts that make it use the page.")};
}

Judgement answersMessage(Examination& examination)
{
    WidgetDialogue client(examination);
    const Heard first = client.ask(client.message());
    client.settle();
    const bool refused = first.type() == widget::ErrorFrame::type && !first.has(widget::Start::type) &&
                         !turnEndings.contains(first.code());
    if (refused || first.type() == widget::LimitReached::type)
        examination.lockedOut =
            Error{Probe::tr("The server refused a plain message, so nothing can be tested. Check the "
                            "key, the origin and the codes in the cases file. It sent: %1")
                      .arg(QString::fromUtf8(first.last.compact().left(300)))};
    if (first.type() == widget::ErrorFrame::type)
        return {Grade::NotExercised,
                Probe::tr("The agent answered with %1. Give a message that it can answer.").arg(first.code())};
    if (first.type() != widget::Done::type)
        return first.expect({widget::Done::type});

    widget::Message second = client.message();
    second.spoken = true;
    const auto start = std::ranges::find(first.frames, QString(widget::Start::type), typeOf);
    if (start != first.frames.end())
        second.conversationId = (*start)["conversation_id"].string();
    const Heard heard = client.ask(second);
    client.settle();
    return heard.expect(turnEndings);
}

Judgement answersTick(Examination& examination)
{
    WidgetDialogue client(examination);
    const Heard heard = client.ask(client.tick());
    client.settle();
    return heard.expect(tickAnswers);
}

Judgement ignoresVoiceTiming(Examination& examination)
{
    WidgetDialogue client(examination);
    client.send(widget::VoiceTiming{examination.target.key, randomUuid(), 900, 950, 1000});
    const Json noTimes = Json::Object{{"widget_key", examination.target.key}, {"type", widget::VoiceTiming::type}};
    client.link().send(noTimes.compact());
    return client.ask(client.message()).expect(turnEndings);
}

Judgement rejectsMalformed(Examination& examination)
{
    WidgetDialogue client(examination);
    const Json noText =
        Json::Object{{"widget_key", examination.target.key}, {"agent_code", examination.cases.agentCode}};
    for (const QByteArray& frame : QByteArrayList{"not JSON", "[]", noText.compact()}) {
        client.link().send(frame);
        const Judgement judgement = client.promptAnswer().expect({nameOf(widget::ErrorCode::BadRequest)});
        if (!judgement.passed())
            return judgement;
    }
    client.settle();
    return {};
}

Judgement sendWrongKey(WidgetDialogue& client, const Target& target)
{
    widget::Message message = client.message();
    message.widgetKey = "wk_" + randomUuid();
    const Heard heard = client.ask(message);
    return expectAuthFailure(client, heard, target.promptly());
}

Judgement rejectsWrongKey(Examination& examination)
{
    WidgetDialogue client(examination);
    return sendWrongKey(client, examination.target);
}

Judgement checksEveryKey(Examination& examination)
{
    WidgetDialogue client(examination);
    const Judgement first = client.ask(client.message()).expect(turnEndings);
    return first.passed() ? sendWrongKey(client, examination.target) : first;
}

Judgement rejectsForeignOrigin(Examination& examination)
{
    WidgetDialogue client(examination, foreignOrigin);
    if (client.wasHandshakeRefused()) {
        examination.lockedOut.reset();
        return {Grade::Warned,
                Probe::tr("The server refused the handshake, which a browser cannot tell from a network failure.")};
    }
    const Heard heard = client.ask(client.message());
    if (heard.has(widget::Start::type))
        return {Grade::NotExercised,
                Probe::tr("The server took the origin %1. That is right only if this key allows every origin.")
                    .arg(foreignOrigin)};
    return expectAuthFailure(client, heard, examination.target.promptly());
}

/// Sends a message whose `field` names something that the server cannot know.
template <QString widget::Message::*field>
Judgement rejectsUnknown(Examination& examination)
{
    WidgetDialogue client(examination);
    widget::Message message = client.message();
    message.*field = randomUuid();
    const Heard heard = client.ask(message);
    client.settle();
    return heard.expect({nameOf(widget::ErrorCode::NotFound)});
}

Judgement answersInOrder(Examination& examination)
{
    WidgetDialogue client(examination);
    client.send(client.message(examination.cases.slowMessage()));
    client.send(client.tick());
    client.link().send("not JSON");
    client.send(client.message());
    for (const QStringList& due :
         {turnEndings, tickAnswers, QStringList{nameOf(widget::ErrorCode::BadRequest)}, turnEndings}) {
        if (Judgement judgement = client.answer().expect(due); !judgement.passed())
            return judgement;
    }
    client.settle();
    return {};
}

Judgement defersTwo(Examination& examination)
{
    WidgetDialogue client(examination);
    const Json request = client.provokeBridge();
    if (request.isNull())
        return noBridgeRequest();
    for (int i = 0; i <= widget::maxWaitingBehindPage; ++i)
        client.send(client.message());
    client.settle();
    client.answersBridge = true;
    client.answerBridge(request);
    for (const QStringList& due :
         {turnEndings, turnEndings, turnEndings, QStringList{nameOf(widget::ErrorCode::Busy)}}) {
        if (Judgement judgement = client.answer().expect(due); !judgement.passed())
            return judgement;
    }
    return {};
}

Judgement outlastsSilentPage(Examination& examination)
{
    WidgetDialogue client(examination);
    if (client.provokeBridge().isNull())
        return noBridgeRequest();
    return client.until(endsWidgetAnswer, examination.target.timeout + widget::bridgeDeadline).expect(turnEndings);
}

/// The page could not tell what such a step wanted, or of which element.
bool isMisunderstanding(const widget::StepResult& result)
{
    using enum widget::Reason;
    return result.reason == NotFound || result.reason == UnknownOp || result.reason == WrongKind ||
           result.reason == BadRequest;
}

Judgement judgeUnderstanding(const QList<widget::StepResult>& results)
{
    if (results.isEmpty())
        return {Grade::NotExercised,
                Probe::tr("The server read the page and never acted, so nothing shows that it understands the "
                          "elements. Give prompts that make it act, and a dialect if it has shapes of its own.")};
    if (std::ranges::all_of(results, isMisunderstanding))
        return {Grade::Failed,
                Probe::tr("No step named an element of the page and an op that it takes. If the server has shapes of "
                          "its own, give it a dialect.")};
    return {};
}

Judgement usesBridge(Examination& examination)
{
    QList<widget::StepResult> results;
    bool used = false;
    QStringList prompts = examination.cases.prompts;
    if (prompts.isEmpty())
        prompts.append(examination.cases.message);
    for (const QString& prompt : std::as_const(prompts)) {
        WidgetDialogue client(examination);
        const Heard heard = client.ask(client.messageWithPage(prompt));
        client.settle();
        if (Judgement judgement = heard.expect(turnEndings); !judgement.passed())
            return {judgement.verdict, Probe::tr("After %1: %2").arg(prompt, judgement.detail)};
        used = used || std::ranges::any_of(heard.frames, isBridgeRequest);
        results += client.results;
    }
    return used ? judgeUnderstanding(results) : noBridgeRequest();
}

} // namespace

const QList<Probe>& widgetProbes()
{
    static const QList<Probe> probes{
        {"answers-message",
         QT_TRANSLATE_NOOP("Probe", "A message gets an answer, and so does the next of its conversation."),
         answersMessage},
        {"answers-tick", QT_TRANSLATE_NOOP("Probe", "A proactive_tick gets proactive_teaser or proactive_none."),
         answersTick},
        {"ignores-voice-timing", QT_TRANSLATE_NOOP("Probe", "A voice_timing gets no answer, even a faulty one."),
         ignoresVoiceTiming},
        {"rejects-malformed",
         QT_TRANSLATE_NOOP("Probe", "A frame that is no valid message gets bad_request, and the socket stays open."),
         rejectsMalformed},
        {"rejects-wrong-key", QT_TRANSLATE_NOOP("Probe", "A wrong key gets an error and close code 1008."),
         rejectsWrongKey},
        {"checks-every-key", QT_TRANSLATE_NOOP("Probe", "The key is checked on every frame, not only on the first."),
         checksEveryKey},
        {"rejects-foreign-origin",
         QT_TRANSLATE_NOOP("Probe", "An origin that is not allowed gets an error and close code 1008."),
         rejectsForeignOrigin},
        {"unknown-conversation", QT_TRANSLATE_NOOP("Probe", "An unknown conversation_id gets not_found."),
         rejectsUnknown<&widget::Message::conversationId>},
        {"unknown-agent", QT_TRANSLATE_NOOP("Probe", "An unknown agent_code gets not_found."),
         rejectsUnknown<&widget::Message::agentCode>},
        {"answers-in-order",
         QT_TRANSLATE_NOOP("Probe", "Frames that are sent together are answered one by one, in order."),
         answersInOrder},
        {"uses-bridge", QT_TRANSLATE_NOOP("Probe", "A turn acts on elements that the page has, and comes to its end."),
         usesBridge},
        {"defers-two",
         QT_TRANSLATE_NOOP("Probe", "Two messages wait behind a turn on the page, and the third gets busy."),
         defersTwo},
        {"outlasts-silent-page", QT_TRANSLATE_NOOP("Probe", "A turn ends even when the page never answers."),
         outlastsSilentPage},
    };
    return probes;
}

} // namespace drawbridge::conformance
