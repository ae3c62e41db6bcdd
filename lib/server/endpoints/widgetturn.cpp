#include "lib/server/endpoints/widgetturn.h"

#include "lib/base/core/footprint.h"
#include "lib/server/engine/turn.h"
#include "lib/server/store/store.h"

namespace drawbridge::server {
namespace {

QString startingLanguage(const widget::Message& message)
{
    for (const QString& tag : {message.pageLang, message.visitor.value_or(widget::Visitor()).browserLanguage}) {
        if (QString language = widget::primaryLanguage(tag); !language.isEmpty() && language.size() <= 8)
            return language;
    }
    return "en";
}

/// Holds a turn's page to what the workspace now says of its widget. One that is gone or switched off submits nothing.
void applySubmitRules(tools::PageTools& page, const workspace::Workspace& workspace, const QString& key,
                      const QString& code)
{
    const workspace::Site* site = workspace.siteWithKey(key);
    if (!site || !site->enabled)
        return page.tighten(widget::SubmitPolicy::Never);
    const auto found = site->widgets.find(code.isEmpty() ? "default" : code);
    if (found == site->widgets.end() || !found->enabled)
        return page.tighten(widget::SubmitPolicy::Never);
    page.tighten(found->submitPolicy);
    page.addSubmitLabels(found->submitLabels);
}

} // namespace

QString asParagraph(const QString& note)
{
    return note + "\n\n";
}

QString waitingTextFor(const workspace::Workspace& workspace, const QString& tool, const QString& language)
{
    // These follow the reply's language, not the server's, so they do not go through the translator.
    static const LocalText usual{"A member of our team is looking at this. Please wait.",
                                 {{"uk", "Наш працівник переглядає цей запит. Зачекайте, будь ласка."},
                                  {"vi", "Nhân viên của chúng tôi đang xem yêu cầu này. Xin vui lòng chờ."}}};
    return workspace.tools.value(tool).waitingText.value_or(usual).in(widget::primaryLanguage(language));
}

QByteArray textForWidget(const widget::ServerFrame& frame, const engine::Engine& engine)
{
    const widget::Dialect& dialect = engine.workspace()->dialect;
    const QByteArray ours = widget::serialize(frame);
    return dialect.speakToWidgets ? widget::textInTheirWords(ours, dialect) : ours;
}

WidgetTurn::WidgetTurn(engine::Engine& engine, const widget::Message& message, Admitted admitted, Outlet outlet)
    : m_engine(engine), m_admitted(std::move(admitted)), m_outlet(std::move(outlet)), m_message(message.message),
      m_language(startingLanguage(message)), m_speakableDue(message.spoken)
{
    if (!m_outlet.link)
        return;
    connect(m_outlet.link, &transport::Link::drained, this, [this] { m_admitted.conversation->wake(); });
    if (!message.page)
        return;
    m_page.emplace(tools::PageTools::Settings{message.page->readable, message.page->actionable, m_admitted.policy,
                                              engine.workspace()->timeouts, engine.workspace()->dialect},
                   tools::PageTools::Socket{m_outlet.nextRequestId,
                                            [this](const widget::ServerFrame& frame) { send(frame); },
                                            m_outlet.sensitive},
                   engine.services().scenarioClock);
    connect(m_outlet.link, &transport::Link::heldChanged, this, [this](bool held) { m_page->setPaused(held); });
    const auto followWorkspace = [this, key = message.widgetKey, code = message.widgetCode] {
        applySubmitRules(*m_page, *m_engine.workspace(), key, code);
    };
    followWorkspace();
    connect(&engine, &engine::Engine::workspaceChanged, this, followWorkspace);
}

void WidgetTurn::run(std::optional<qint64> sentAt)
{
    if (!m_admitted.monthUsedUp) {
        m_turn = m_engine.submit(m_admitted.conversation,
                                 {.message = m_message,
                                  .agent = m_admitted.agent,
                                  .sentAt = sentAt,
                                  .customer = m_admitted.customer,
                                  .pageUrl = m_admitted.pageUrl},
                                 shared_from_this());
        return;
    }
    // The agent will not read it, but it may be a plea to whoever decides the conversation's request.
    if (m_admitted.conversation->isBusy()) {
        const qint64 time = sentAt.value_or(m_engine.services().realClock.utc());
        m_engine.noteUnread(*m_admitted.conversation, UnreadMessage::of(m_message, time));
    }
    answerOnceKept([this] {
        send(widget::Start{conversationId()});
        return widget::LimitReached{conversationId(), tr("This site has used all its messages for this month.")};
    });
}

bool WidgetTurn::leave()
{
    m_outlet = {};
    m_isAlone = m_turn && m_turn->goOnAlone();
    if (!m_isAlone)
        cancel(m_engine.checkOpen() ? Withdrawal::VisitorLeft : Withdrawal::ServerStopped);
    return m_isAlone;
}

void WidgetTurn::cancel(Withdrawal why)
{
    m_outlet = {};
    if (m_turn)
        m_turn->abandon(why);
}

void WidgetTurn::started(const store::TurnRecord&)
{
    send(widget::Start{conversationId()});
}

void WidgetTurn::languageChanged(const QString& language)
{
    m_language = language;
    m_languageDue = m_language != m_announcedLanguage;
}

void WidgetTurn::announceLanguage()
{
    if (!m_languageDue)
        return;
    m_languageDue = false;
    m_announcedLanguage = m_language;
    send(widget::Lang{m_language});
}

void WidgetTurn::announceText()
{
    announceLanguage();
    if (m_speakableDue) {
        m_speakableDue = false;
        send(widget::Speakable());
    }
}

void WidgetTurn::thought(QByteArrayView utf8)
{
    announceText();
    sendText(widget::streamedHead<widget::Reasoning>(), utf8);
}

void WidgetTurn::said(QByteArrayView utf8)
{
    announceText();
    m_answer.append(utf8);
    const bool hasRoom = m_answer.size() <= transport::Allowance::smallAnswer || m_answerShare.hold(m_answer.size());
    if (!hasRoom && !m_isOutOfRoom) {
        m_isOutOfRoom = true;
        // A listener must not end its turn from inside a call.
        postTo(m_turn, [turn = m_turn] {
            turn->finish(engine::Ending::Failed,
                         tr("The server is holding too many long answers. Send this again later."));
        });
    }
    sendText(widget::streamedHead<widget::Token>(), utf8);
}

void WidgetTurn::toolCalled(const ToolCall&, const QString&)
{
    // What was said before a call turns out not to be the answer.
    withdrawText();
}

void WidgetTurn::approvalRequested(const ApprovalRequest& request)
{
    const QString text = waitingTextFor(*m_engine.workspace(), request.call.name, m_language);
    if (!text.isEmpty())
        said(text.toUtf8());
}

void WidgetTurn::operatorWrote(const QString& text)
{
    withdrawText();
    const QByteArray paragraph = asParagraph(text).toUtf8();
    m_notes += paragraph;
    said(paragraph);
}

void WidgetTurn::withdrawText()
{
    if (m_answer == m_notes)
        return;
    m_answerShare.release();
    m_answer.clear();
    // The protocol can withdraw only all that was said, so the notes are said again.
    send(widget::StepMark{widget::StepRole::Thinking});
    if (!m_notes.isEmpty())
        said(m_notes);
}

void WidgetTurn::ended(const store::TurnRecord& record, const engine::TurnEnd& end)
{
    if (m_page)
        m_page->close();
    if (record.waiting)
        withdrawText();
    // It was still queued when the server began to stop, so its sender can safely send it again.
    const bool wasNotRun = end.ending == engine::Ending::Failed && !record.startedAt && !m_engine.checkOpen();
    if (wasNotRun)
        return answerOnceKept([end] { return WidgetRefusal{widget::ErrorCode::Busy, end.error}.frame(); });
    answerOnceKept([this, messageId = record.id, end] { return lastFrame(messageId, end); });
}

/// Also sends the frames that must come just before it.
widget::ServerFrame WidgetTurn::lastFrame(const QString& messageId, const engine::TurnEnd& end)
{
    switch (end.ending) {
    case engine::Ending::Refused:
        return WidgetRefusal{widget::ErrorCode::Declined, {}}.frame();
    case engine::Ending::Stopped:
        return WidgetRefusal{widget::ErrorCode::AgentError, tr("An operator stopped this turn.")}.frame();
    case engine::Ending::Failed:
    case engine::Ending::Interrupted:
        return WidgetRefusal{widget::ErrorCode::AgentError, end.error}.frame();
    case engine::Ending::Finished:
    case engine::Ending::CutShort:
        break;
    }
    if (!m_announcedLanguage.isEmpty())
        announceLanguage();
    send(widget::StepMark{widget::StepRole::Answer});
    return makeDone(messageId, end);
}

widget::Done WidgetTurn::makeDone(const QString& messageId, const engine::TurnEnd& end)
{
    widget::Done done{messageId, textFromUtf8(m_answer), m_extras.sources, m_extras.actions, m_extras.navSuggestions};
    m_answer.clear();
    if (m_page)
        done.actions += m_page->heldPresses();
    if (std::ranges::any_of(done.actions, &widget::Action::confirm))
        done.confirmStrings = widget::ConfirmStrings::inLanguage(m_language);
    if (end.ending == engine::Ending::CutShort)
        done.metadata.set("truncated", true);
    return done;
}

void WidgetTurn::answerOnceKept(std::function<widget::ServerFrame()> make)
{
    m_engine.store().confirm(this, [this, make = std::move(make)](const Result<void>& stored) {
        if (!m_outlet.answer)
            return;
        // Whoever takes the last frame lets go of this object.
        const std::shared_ptr<WidgetTurn> alive = shared_from_this();
        const widget::ServerFrame last =
            stored ? make() : WidgetRefusal{widget::ErrorCode::AgentError, stored.error().message}.frame();
        const Outlet outlet = std::exchange(m_outlet, {});
        outlet.answer(last);
    });
}

void WidgetTurn::send(const widget::ServerFrame& frame)
{
    if (m_outlet.link)
        m_outlet.link->send(textForWidget(frame, m_engine));
}

/// Tokens are nearly all of the traffic, so their bytes are spliced, not built as a Json.
void WidgetTurn::sendText(QByteArrayView head, QByteArrayView utf8)
{
    Footprint::note(static_cast<TurnListener*>(this), m_outlet.link, m_languageDue, m_answer, m_isOutOfRoom);
    Footprint::noteEndOf(m_answer);
    if (!m_outlet.link)
        return;
    // One buffer serves all turns, and so is always in the cache.
    thread_local QByteArray frame;
    frame.resize(0);
    appendEscaped(frame.append(head), utf8);
    m_outlet.link->send(frame.append("\"}", 2));
}

} // namespace drawbridge::server
