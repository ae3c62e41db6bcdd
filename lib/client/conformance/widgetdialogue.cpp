#include "lib/client/conformance/widgetdialogue.h"

#include "lib/model/page/bridge.h"

#include <QPointer>

namespace drawbridge::conformance {
namespace {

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

} // namespace

WidgetDialogue::WidgetDialogue(Examination& examination, const std::optional<QString>& origin)
    : Dialogue(examination, origin), m_page(freshPage(examination))
{
    m_react = [this](const Json& frame) {
        if (answersBridge)
            answerBridge(frame);
        return true;
    };
}

widget::Message WidgetDialogue::message(const QString& text) const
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

widget::Message WidgetDialogue::messageWithPage(const QString& text) const
{
    widget::Message frame = message(text);
    frame.page = {true, true, m_page.counts(), nameOf(m_page.submitPolicy())};
    return frame;
}

widget::ProactiveTick WidgetDialogue::tick() const
{
    const widget::Message like = message();
    return {like.widgetKey, like.agentCode, like.widgetCode, like.pageUrl, like.pageLang, like.userToken};
}

Heard WidgetDialogue::ask(const widget::ClientFrame& frame)
{
    send(frame);
    return answer();
}

Json WidgetDialogue::provokeBridge()
{
    answersBridge = false;
    const QString prompt = m_examination.cases.prompts.value(0, m_examination.cases.message);
    send(messageWithPage(prompt));
    const auto isRequestOrEnd = [](const Json& frame) { return isBridgeRequest(frame) || endsWidgetAnswer(frame); };
    const Heard heard = until(isRequestOrEnd, m_examination.target.timeout);
    return isBridgeRequest(heard.last) ? heard.last : Json();
}

void WidgetDialogue::answerBridge(const Json& frame)
{
    if (!isBridgeRequest(frame))
        return;
    // A real page outlives this dialogue, and may answer after it has gone.
    const auto sendReply = [this, askedOn = QPointer(&link())](const Json& reply) {
        if (!askedOn)
            return;
        results += page::resultsOf(reply);
        askedOn->send(reply.compact());
    };
    m_page.answer({.request = client::withPolicy(frame, m_page.submitPolicy()), .reply = sendReply});
}

} // namespace drawbridge::conformance
