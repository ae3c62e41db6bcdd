#include "lib/client/simulator/widgetclient.h"

#include "lib/client/simulator/foreignframes.h"
#include "lib/client/simulator/notices.h"

namespace drawbridge::client {
namespace {

QString agentCodeOf(const Settings& settings)
{
    return settings.agentCode.isEmpty() ? "default" : settings.agentCode;
}

} // namespace

WidgetClient::WidgetClient(transport::Dialer& dialer, BridgedPage& page, Clock& clock)
    : Client(dialer, clock), m_page(&page), m_bridge(page, transcript(), connection()), m_held(page, transcript()),
      m_refusal(clock), m_ticker(clock)
{
    connect(m_page, &BridgedPage::changed, this, &WidgetClient::followAddress);
    connect(&m_held, &HeldActions::pageAnswered, this, &WidgetClient::pump, Qt::QueuedConnection);
}

void WidgetClient::setPage(BridgedPage& page)
{
    if (&page == m_page)
        return;
    m_page->disconnect(this);
    m_page = &page;
    m_bridge.setPage(page);
    m_held.setPage(page);
    connect(m_page, &BridgedPage::changed, this, &WidgetClient::followAddress);
    followAddress();
    if (const ItemId departing = takeDeparting()) {
        sendAgain(departing);
        pump();
    }
}

void WidgetClient::followAddress()
{
    // The tick is deferred, so that a message which follows a change of page at once goes first.
    if (m_page->url() != m_tickedUrl)
        m_ticker.start(Millis(0), [this] { tickIfIdle(); });
}

QString WidgetClient::languageFor(const Settings& settings) const
{
    return settings.language.isEmpty() ? m_page->language() : settings.language;
}

void WidgetClient::transmit(ItemId id, const Outgoing& message, const Settings& settings)
{
    m_departing = std::make_unique<Departing>();
    m_departing->message = id;
    m_page->look(m_departing.get(), [this, id, message, settings] {
        m_departing.reset();
        send(id, message, settings);
        QMetaObject::invokeMethod(this, &WidgetClient::pump, Qt::QueuedConnection);
    });
}

ItemId WidgetClient::takeDeparting()
{
    const ItemId message = m_departing ? m_departing->message : 0;
    m_departing.reset();
    return message;
}

void WidgetClient::send(ItemId id, const Outgoing& message, const Settings& settings)
{
    widget::Message frame{.widgetKey = settings.key,
                          .agentCode = agentCodeOf(settings),
                          .widgetCode = settings.widgetCode,
                          .message = message.text,
                          .conversationId = m_conversations.value({settings.key, settings.visitorId}),
                          .pageUrl = m_page->url(),
                          .pageLang = languageFor(settings),
                          .sessionId = settings.visitorId,
                          .userToken = settings.userToken,
                          .spoken = settings.spoken};
    const bool knowsVisitor = !encode(settings.visitor).members().isEmpty();
    if (knowsVisitor)
        frame.visitor = settings.visitor;
    // The agent is offered no page that is not there, since it would only wait for it.
    const bool hasPage = m_page->problem().isEmpty();
    if (hasPage && (settings.readable || settings.actionable)) {
        frame.page = {settings.readable, settings.actionable, m_page->counts(),
                      nameOf(settings.submitPolicy.value_or(m_page->submitPolicy()))};
    }
    if (message.frame.isEmpty())
        connection().send(widget::serialize(frame));
    else
        connection().sendAsItIs(message.frame);
    m_sent.push_back({id, settings});
    if (settings.spoken)
        m_sent.back().playback = std::make_unique<SpeechTimer>(clock());
}

bool WidgetClient::canTransmit(const Settings& settings) const
{
    // A message sent before the first `start` would have no conversation_id, and so begin a second conversation.
    const bool awaitsId = !m_sent.empty() && !m_turn && !m_conversations.contains({settings.key, settings.visitorId});
    return !awaitsId && !m_departing && !m_refusal.isActive() && std::ssize(m_sent) < maxUnsent;
}

void WidgetClient::onOpened()
{
    tickIfIdle();
    pump();
}

void WidgetClient::tickIfIdle()
{
    const bool isOnUsualSocket = settings().sharesSocketWith(dialed());
    if (settings().ticks && m_page->isReady() && !isBusy() && isOnUsualSocket)
        tick();
    m_ticker.start(tickInterval, [this] { tickIfIdle(); });
}

void WidgetClient::tick()
{
    m_tickedUrl = m_page->url();
    widget::ProactiveTick frame{.widgetKey = settings().key,
                                .agentCode = agentCodeOf(settings()),
                                .widgetCode = settings().widgetCode,
                                .pageUrl = m_tickedUrl,
                                .pageLang = languageFor(settings()),
                                .userToken = settings().userToken};
    if (m_teaserShownAt)
        frame.shownAgoMs = double((clock().now() - *m_teaserShownAt).count());
    connection().send(widget::serialize(frame));
}

void WidgetClient::showTeaser(const widget::ProactiveTeaser& teaser)
{
    const auto* shown = transcript().get<TeaserItem>(m_teaser);
    if (!shown || shown->teaser.text != teaser.text) {
        transcript().remove(m_teaser);
        m_teaser = transcript().add(TeaserItem{teaser});
        m_teaserShownAt = clock().now();
    }
    emit tickAnswered();
}

void WidgetClient::onFrame(const Json& json)
{
    using namespace widget;
    const auto readAnyError = [&] {
        const ErrorWords words = readError(json);
        onError({words.code, words.message});
    };
    if (isUntypedError(json))
        return readAnyError();
    const auto frame = readServerFrame(json);
    if (!frame)
        return;
    std::visit(Overloaded{
                   [&](const Token& token) { stream(Prose::Role::Answer, token.text); },
                   [&](const Reasoning& reasoning) { stream(Prose::Role::Reasoning, reasoning.text); },
                   [&](const Start& start) { onStart(start); },
                   [&](const Lang& lang) {
                       if (m_turn)
                           m_turn->language = lang.language;
                   },
                   [&](const Speakable&) {
                       if (m_turn && m_turn->cause.playback)
                           m_turn->cause.playback->allowEarlyStart();
                   },
                   [&](const StepMark& step) {
                       if (m_turn && step.role == StepRole::Thinking)
                           withdrawAnswer();
                   },
                   [&](const Done& done) { finishTurn(done, json); },
                   [&](const LimitReached& limit) {
                       onError({LimitReached::type, limit.message});
                   },
                   [&](const ErrorFrame&) { readAnyError(); },
                   [&](const ProactiveTeaser& teaser) { showTeaser(teaser); },
                   [&](const ProactiveNone&) { emit tickAnswered(); },
                   [](const Unknown&) {},
                   [&](const OfClass<FrameClass::BridgeRequest> auto&) {
                       m_bridge.handle(*frame, json, m_turn ? m_turn->cause.settings : settings());
                   },
               },
               *frame);
}

WidgetClient::RunningTurn& WidgetClient::turn()
{
    if (!m_turn) {
        m_turn = RunningTurn{std::move(m_sent.front())};
        m_sent.pop_front();
        m_turn->language = languageFor(m_turn->cause.settings);
        transcript().setState(m_turn->cause.message, UserMessage::State::Taken);
        emit activityChanged();
    }
    return *m_turn;
}

WidgetClient::RunningTurn WidgetClient::takeTurn()
{
    RunningTurn ended = std::move(turn());
    m_turn.reset();
    m_bridge.endTurn();
    return ended;
}

void WidgetClient::onStart(const widget::Start& start)
{
    // Before any text, a second `start` is only a repeat of the first.
    const bool beginsNextTurn = m_turn && m_turn->answer != 0 && !m_sent.empty();
    if (beginsNextTurn)
        failMessage(takeTurn().cause.message, notices::endMissing());
    if (owesAnswer()) {
        const Settings& sentWith = turn().cause.settings;
        m_conversations[{sentWith.key, sentWith.visitorId}] = start.conversationId;
    }
    pump();
}

void WidgetClient::stream(Prose::Role role, const QString& text)
{
    if (!owesAnswer() || text.isEmpty())
        return;
    RunningTurn& running = turn();
    ItemId& item = role == Prose::Role::Answer ? running.answer : running.reasoning;
    if (item == 0) {
        // Reasoning that follows some text is another thought, not the rest of the last one's sentence.
        running.reasoning = 0;
        item = transcript().add(Prose{role});
    }
    transcript().stream(item, text);
    if (role == Prose::Role::Answer && running.cause.playback)
        running.cause.playback->hear(text);
}

void WidgetClient::withdrawAnswer()
{
    const ItemId withdrawn = std::exchange(m_turn->answer, 0);
    transcript().remove(withdrawn);
}

void WidgetClient::finishTurn(const widget::Done& done, const Json& json)
{
    // A repeated `done` must not be taken for the next message's answer.
    const bool isRepeat = !m_turn && !done.messageId.isEmpty() && done.messageId == m_lastDone;
    if (!owesAnswer() || isRepeat)
        return;
    m_lastDone = done.messageId;
    // The text of `done` counts, and what was streamed stands in only when it has none.
    const auto* streamed = transcript().get<Prose>(turn().answer);
    const QString answer = done.answer.isEmpty() && streamed ? streamed->text : done.answer;
    if (!streamed || streamed->text != answer) {
        withdrawAnswer();
        stream(Prose::Role::Answer, answer);
    }
    RunningTurn ended = takeTurn();
    if (const Links links = readLinks(json); !links.sources.isEmpty() || !links.suggestions.isEmpty())
        transcript().add(links);
    for (const Notice& notice : unreadableActions(json, HeldActions::maxPerAnswer))
        transcript().add(notice);
    m_held.offer(done, ended.language);
    if (ended.cause.playback)
        speak(std::move(ended.cause), done.messageId);
    endTurn({true, answer});
    pump();
}

void WidgetClient::speak(SentMessage cause, const QString& messageId)
{
    SpeechTimer& playback = *cause.playback;
    m_speaking[cause.message] = std::move(cause.playback);
    playback.finish(messageId, [this, id = cause.message, key = cause.settings.key](widget::VoiceTiming timing) {
        timing.widgetKey = key;
        connection().send(widget::serialize(timing));
        transcript().add(notices::spoken(Millis(qint64(timing.firstAudioPlayedMs))));
        m_speaking.erase(id);
        pump();
    });
}

void WidgetClient::onError(const widget::ErrorFrame& error)
{
    using enum widget::ErrorCode;
    const Notice notice = notices::forError(Protocol::Widget, error.code, error.message);
    const auto code = enumFromName<widget::ErrorCode>(error.code);
    if (code == Unauthorized || code == Forbidden)
        m_refusal.start(closeGrace, [this] { pump(); });
    // These can come out of order, in the middle of a turn that they do not end.
    const bool aboutLatest = code == Busy || m_refusal.isActive();
    if (!owesAnswer()) {
        transcript().add(notice);
    } else if (m_turn && !m_sent.empty() && aboutLatest) {
        const ItemId latest = m_sent.back().message;
        m_sent.pop_back();
        failMessage(latest, notice);
    } else {
        failMessage(takeTurn().cause.message, notice);
    }
    pump();
}

void WidgetClient::onSocketEnded()
{
    m_ticker.stop();
    m_bridge.forgetCalls();
    m_speaking.clear();
    const bool refused = m_refusal.isActive();
    m_refusal.stop();
    const Notice why = m_turn ? notices::turnCut() : notices::unconfirmed();
    // The oldest message may have begun to run, unless the server has refused the socket.
    const bool oldestMayHaveRun = m_turn || (owesAnswer() && !refused);
    const ItemId cut = oldestMayHaveRun ? takeTurn().cause.message : 0;
    if (const ItemId departing = takeDeparting())
        sendAgain(departing);
    // Closing cancels the messages that waited behind that one, or behind a refusal, so they are safe to send again.
    while (!m_sent.empty()) {
        sendAgain(m_sent.back().message);
        m_sent.pop_back();
    }
    if (cut != 0)
        failMessage(cut, why);
}

void WidgetClient::giveUp()
{
    m_speaking.clear();
    while (owesAnswer())
        failMessage(takeTurn().cause.message);
    if (const ItemId departing = takeDeparting())
        failMessage(departing);
}

void WidgetClient::forgetConversation()
{
    m_conversations.clear();
    m_teaserShownAt.reset();
}

} // namespace drawbridge::client
