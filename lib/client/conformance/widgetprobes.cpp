#include "lib/base/core/ids.h"
#include "lib/client/conformance/check.h"
#include "lib/client/conformance/examination.h"

#include <QPointer>

namespace drawbridge::conformance {
namespace {

const QStringList turnEndings{widget::Done::type, widget::LimitReached::type, nameOf(widget::ErrorCode::AgentError),
                              nameOf(widget::ErrorCode::Declined)};
const QStringList tickAnswers{widget::ProactiveTeaser::type, widget::ProactiveNone::type};
const QStringList authErrors{nameOf(widget::ErrorCode::Unauthorized), nameOf(widget::ErrorCode::Forbidden)};

/// The page as it is when it has just been opened. A real one keeps its browser, which is slow to start.
client::BridgedPage& freshPage(Examination& examination)
{
    const auto* address = std::get_if<QUrl>(&examination.cases.page);
    if (address && examination.page)
        examination.page->navigate(*address);
    else
        examination.page = client::openPage(examination.cases.page, examination.clock);
    if (!client::lookAndWait(*examination.page))
        examination.lockedOut = Error{examination.page->problem()};
    return *examination.page;
}

/// A widget with a page of its own. It answers the bridge, and accepts no action that is held for the visitor.
class WidgetDialogue : public Dialogue
{
public:
    explicit WidgetDialogue(Examination& examination) : WidgetDialogue(examination, examination.target.origin) {}
    WidgetDialogue(Examination& examination, const std::optional<QString>& origin)
        : Dialogue(examination, origin), m_page(freshPage(examination))
    {
        m_react = [this](const Json& frame) {
            if (answersBridge)
                answerBridge(frame);
            return true;
        };
    }

    bool answersBridge = true;

    widget::Message message(const QString& text) const
    {
        return {.widgetKey = m_examination.target.key,
                .agentCode = m_examination.cases.agentCode,
                .widgetCode = m_examination.cases.widgetCode,
                .message = text,
                .pageUrl = m_page.url(),
                .pageLang = m_page.language(),
                .sessionId = m_visitor,
                .userToken = m_examination.target.userToken};
    }
    widget::Message message() const { return message(m_examination.cases.message); }
    widget::Message messageWithPage(const QString& text) const
    {
        widget::Message frame = message(text);
        frame.page = {true, true, m_page.counts(), nameOf(m_page.submitPolicy())};
        return frame;
    }
    widget::ProactiveTick tick() const
    {
        const widget::Message like = message();
        return {like.widgetKey, like.agentCode, like.widgetCode, like.pageUrl, like.pageLang, like.userToken};
    }

    void send(const widget::ClientFrame& frame) { line().send(widget::serialize(frame)); }
    Heard answer() { return until(endsWidgetAnswer, m_examination.target.timeout); }
    Heard promptAnswer() { return until(endsWidgetAnswer, m_examination.target.promptly()); }
    Heard ask(const widget::ClientFrame& frame)
    {
        send(frame);
        return answer();
    }

    /// Sends a message, and waits for a bridge request, which stays unanswered. Null when the turn made none.
    Json provokeBridge()
    {
        answersBridge = false;
        send(messageWithPage(m_examination.cases.prompts.value(0, m_examination.cases.message)));
        const Heard heard = until([](const Json& frame) { return isBridgeRequest(frame) || endsWidgetAnswer(frame); },
                                  m_examination.target.timeout);
        return isBridgeRequest(heard.last) ? heard.last : Json();
    }
    void answerBridge(const Json& frame)
    {
        if (!isBridgeRequest(frame))
            return;
        const auto send = [line = QPointer(&line())](const Json& reply) {
            if (line)
                line->send(reply.compact());
        };
        m_page.answer({.request = client::withPolicy(frame, m_page.submitPolicy()), .reply = send});
    }

    Judgement expectAuthFailure(const Heard& heard)
    {
        if (Judgement judgement = heard.expect(authErrors); !judgement.passed())
            return judgement;
        if (line().waitForClose(m_examination.target.promptly()) != transport::closecode::policyViolation)
            return {Grade::Failed, Probe::tr("After the error, the server did not close the connection with 1008.")};
        return {};
    }

private:
    client::BridgedPage& m_page;
    QString m_visitor = "check-" + randomUuid();
};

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
    client.line().send(
        Json(Json::Object{{"widget_key", examination.target.key}, {"type", widget::VoiceTiming::type}}).compact());
    return client.ask(client.message()).expect(turnEndings);
}

Judgement rejectsMalformed(Examination& examination)
{
    WidgetDialogue client(examination);
    const Json noText =
        Json::Object{{"widget_key", examination.target.key}, {"agent_code", examination.cases.agentCode}};
    for (const QByteArray& frame : QByteArrayList{"not JSON", "[]", noText.compact()}) {
        client.line().send(frame);
        if (Judgement judgement = client.promptAnswer().expect({nameOf(widget::ErrorCode::BadRequest)});
            !judgement.passed())
            return judgement;
    }
    client.settle();
    return {};
}

Judgement sendWrongKey(WidgetDialogue& client)
{
    widget::Message message = client.message();
    message.widgetKey = "wk_" + randomUuid();
    return client.expectAuthFailure(client.ask(message));
}

Judgement rejectsWrongKey(Examination& examination)
{
    WidgetDialogue client(examination);
    return sendWrongKey(client);
}

Judgement checksEveryKey(Examination& examination)
{
    WidgetDialogue client(examination);
    const Judgement first = client.ask(client.message()).expect(turnEndings);
    return first.passed() ? sendWrongKey(client) : first;
}

Judgement rejectsForeignOrigin(Examination& examination)
{
    WidgetDialogue client(examination, foreignOrigin);
    if (client.refusal() && client.refusal()->httpStatus != 0) {
        examination.lockedOut.reset();
        return {Grade::Warned,
                Probe::tr("The server refused the handshake, which a browser cannot tell from a network failure.")};
    }
    const Heard heard = client.ask(client.message());
    if (heard.has(widget::Start::type))
        return {Grade::NotExercised,
                Probe::tr("The server took the origin %1. That is right only if this key allows every origin.")
                    .arg(foreignOrigin)};
    return client.expectAuthFailure(heard);
}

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
    client.line().send("not JSON");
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

Judgement usesBridge(Examination& examination)
{
    bool used = false;
    const QStringList& prompts = examination.cases.prompts;
    for (const QString& prompt : prompts.isEmpty() ? QStringList{examination.cases.message} : prompts) {
        WidgetDialogue client(examination);
        const Heard heard = client.ask(client.messageWithPage(prompt));
        client.settle();
        if (Judgement judgement = heard.expect(turnEndings); !judgement.passed())
            return {judgement.verdict, Probe::tr("After %1: %2").arg(prompt, judgement.detail)};
        used |= std::ranges::any_of(heard.frames, isBridgeRequest);
    }
    return used ? Judgement() : noBridgeRequest();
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
        {"uses-bridge", QT_TRANSLATE_NOOP("Probe", "A turn that uses the page comes to its end."), usesBridge},
        {"defers-two",
         QT_TRANSLATE_NOOP("Probe", "Two messages wait behind a turn on the page, and the third gets busy."),
         defersTwo},
        {"outlasts-silent-page", QT_TRANSLATE_NOOP("Probe", "A turn ends even when the page never answers."),
         outlastsSilentPage},
    };
    return probes;
}

} // namespace drawbridge::conformance
