#include "lib/runtime/demo/livedemo.h"

#include "lib/client/simulator/sessionclient.h"
#include "lib/client/simulator/widgetclient.h"
#include "lib/runtime/demo/audience.h"
#include "lib/runtime/demo/scratchserver.h"

namespace drawbridge::demo {
namespace {

constexpr auto visitorId = "visitor-7f3a";
constexpr auto operatorId = "operator-1";
constexpr Millis tokenLifetime = std::chrono::hours(24 * 7);
/// For the audience to take in what an action led to, or what a scene has waited for.
constexpr Millis afterAction{1800};
constexpr Millis keystroke{28};
constexpr Millis beforeClick = Pointer::travelTime + Millis(700);

Cue pointing(Stage& stage, const Pointer& pointer)
{
    return {[&stage, pointer] {
        stage.setPointer(pointer);
        return beforeClick;
    }};
}

/// A script's edit names only the arguments that change. This gives the decision with all of them.
Decision completed(Decision decision, const Json& proposed)
{
    if (decision.kind != DecisionKind::Edit)
        return decision;
    const Json changes = std::exchange(decision.args, proposed);
    for (const Json::Member& change : changes.members())
        decision.args.set(change.key, change.value);
    return decision;
}

} // namespace

Result<QList<Piece>> loadPieces(const QString& path)
{
    const Result<QList<Demo>> demos = loadDemos(path);
    if (!demos)
        return demos.error();
    QList<Piece> pieces;
    for (const Demo& demo : *demos)
        pieces.append({forAudience(demo.title), [demo] { return LiveDemo::open(demo); }});
    return pieces;
}

Result<std::unique_ptr<Performance>> LiveDemo::open(const Demo& demo)
{
    auto server = ScratchServer::open(demo.workspace);
    if (!server)
        return server.error();
    const bool isSampleShop = demo.page == QLatin1String(sampleShopWord);
    const Result<client::PageSource> page =
        client::loadPageSource(isSampleShop ? (*server)->url().toString() + "/shop#no-chat" : demo.page);
    if (!page)
        return page.error();
    return std::unique_ptr<Performance>(new LiveDemo(demo, *page, std::move(*server)));
}

LiveDemo::LiveDemo(Demo demo, const client::PageSource& page, std::unique_ptr<ScratchServer> server)
    : Performance(forAudience(demo.title), page), m_demo(std::move(demo)), m_server(std::move(server)),
      m_client(makeClient(m_demo.protocol, m_server->station().dialer(),
                          [this](const client::BridgeCall& call) { pageWork().take(call); })),
      m_operator(m_server->station().untracedDialer(), m_realClock)
{
    connect(&pacer(), &Pacer::changed, this, &LiveDemo::applyRates);
    connect(&pacer(), &Pacer::idle, this, &LiveDemo::moveOn);
    connect(m_server.get(), &ScratchServer::passed, this, &LiveDemo::observe);
    connect(&bridgedPage(), &client::BridgedPage::changed, &pacer(), &Pacer::wake);
    connectVisitor();
    connectOperator();
    connectHand();
    showPrompt(m_demo.notes);
}

LiveDemo::~LiveDemo() = default;

QString LiveDemo::assistant() const
{
    return forAudience(m_demo.assistant, tr("Assistant"));
}

QString LiveDemo::visitor() const
{
    return forAudience(brand().visitorName, visitorId);
}

void LiveDemo::advance(Millis span)
{
    Performance::advance(span);
    if (!m_reading)
        clientClock().advance(span);
    if (!m_aboutToAct)
        m_server->advance(span);
}

void LiveDemo::connectVisitor()
{
    client::Settings settings{.url = *client::socketUrl(m_server->url().toString(), m_demo.protocol),
                              .caFile = m_server->caFile(),
                              .key = m_demo.key,
                              .widgetCode = m_demo.widgetCode,
                              .visitorId = visitorId};
    if (auto* widget = qobject_cast<client::WidgetClient*>(m_client.get())) {
        connect(widget, &client::WidgetClient::tickAnswered, this, [this] {
            m_awaitingTeaser = false;
            pacer().wake();
        });
    } else {
        settings.token = m_server->station().token(visitor(), false, tokenLifetime);
    }
    connect(&m_client->transcript(), &client::Transcript::added, &pacer(), &Pacer::wake);
    m_client->configure(settings);
}

void LiveDemo::connectOperator()
{
    using operators::OperatorClient;
    connect(&m_operator, &OperatorClient::stateChanged, &pacer(), &Pacer::wake);
    connect(&m_operator, &OperatorClient::requestAdded, this, [this](const operators::Request& request) {
        if (request.approver == Approval::Operator)
            stage().setReview(Review{request, request.call.args});
        pacer().wake();
    });
    connect(&m_operator, &OperatorClient::requestEnded, this,
            [this](const QString& key, const std::optional<AuditRecord>& record) {
                std::optional<Review> review = stage().review();
                if (!review || review->request.key != key)
                    return;
                review->state = Review::State::Ended;
                review->record = record;
                stage().setReview(review);
                pacer().wake();
            });
    const QString token = m_server->station().token(forAudience(brand().operatorName, operatorId), true, tokenLifetime);
    m_operator.open({m_server->url(), {}, token}, m_server->caFile());
}

void LiveDemo::connectHand()
{
    connect(&m_hand, &HandWatch::said, this, [this] {
        clearWhatHasEnded();
        followHand(false);
    });
    connect(&m_hand, &HandWatch::confirmed, this,
            [this](bool accepted) { followHand(dueScene() && dueScene()->confirm == accepted); });
    connect(&m_hand, &HandWatch::decided, this,
            [this](const Decision& decision, const Json& proposed) { followHand(isDue(decision, proposed)); });
}

void LiveDemo::leaveScript()
{
    if (stage().isOffScript())
        return;
    m_reading = false;
    m_aboutToAct = false;
    m_patience.stop();
    pacer().leaveScript();
    m_server->holdAt({});
    stage().leaveScript();
    stage().setPointer({});
    if (std::exchange(m_isTyping, false))
        emit stage().draftChanged({});
}

void LiveDemo::decideByHand(const Decision& decision)
{
    const std::optional<Review> review = stage().review();
    if (!review || review->state != Review::State::Waiting)
        return;
    decide(decision);
    followHand(isDue(decision, review->request.call.args));
}

const Scene* LiveDemo::dueScene()
{
    const int index = pacer().scene() + (m_owesAction ? 0 : 1);
    return index < m_demo.scenes.size() ? &m_demo.scenes.at(index) : nullptr;
}

bool LiveDemo::isDue(const Decision& decision, const Json& proposed)
{
    const Scene* scene = dueScene();
    return scene && scene->decide && encode(completed(*scene->decide, proposed)) == encode(decision);
}

void LiveDemo::followHand(bool isAsScripted)
{
    if (!isAsScripted || stage().isOffScript()) {
        leaveScript();
        pacer().play();
        return;
    }
    m_aboutToAct = false;
    if (m_owesAction) {
        pacer().playOut();
        return;
    }
    m_isNextDoneByHand = true;
    stage().setCaption({});
    pacer().step();
}

void LiveDemo::applyRates()
{
    clientClock().setRate(m_reading ? 0 : pacer().rate());
    m_server->setRate(m_aboutToAct ? 0 : pacer().rate());
    m_patience.setPaused(pacer().isPaused());
}

void LiveDemo::observe(const trace::Entry& entry)
{
    const lint::Facts facts = m_analyzer.feed(entry);
    const bool isShown = stage().sequence().add(m_entryCount, entry, facts.type);
    ++m_entryCount;
    if (isShown && !pacer().isFinished()) {
        const QString& name = stage().sequence().arrows().last().name;
        if (m_seenTypes.isEmpty() || m_seenTypes.last() != name)
            m_seenTypes.append(name);
    }
    if (entry.kind == trace::EntryKind::Open)
        stage().setFinding({});
    const bool hasNewFinding = !findings().isEmpty() && findings().last().entry != m_lastFindingEntry;
    if (hasNewFinding) {
        m_lastFindingEntry = findings().last().entry;
        stage().setFinding(findings().last());
    }
    pacer().wake();
}

template <typename T>
client::ItemId LiveDemo::latest(auto test)
{
    const client::Transcript& transcript = m_client->transcript();
    const QList<client::ItemId> ids = transcript.ids();
    const auto found = std::find_if(ids.rbegin(), ids.rend(), [&](client::ItemId id) {
        const T* item = transcript.get<T>(id);
        return item && test(*item);
    });
    return found == ids.rend() ? 0 : *found;
}

client::ItemId LiveDemo::openCard()
{
    return latest<client::ApprovalCard>([](const client::ApprovalCard& card) {
        return card.state == client::ApprovalCard::State::Open && !card.needsOperator();
    });
}

client::ItemId LiveDemo::heldAction()
{
    return latest<client::HeldAction>(
        [](const client::HeldAction& action) { return action.state == client::HeldAction::State::Held; });
}

bool LiveDemo::isAtRest()
{
    const std::optional<Review>& review = stage().review();
    if (review && review->state != Review::State::Ended)
        return review->state == Review::State::Waiting;
    return !m_awaitingTeaser && (!m_client->isBusy() || openCard() != 0);
}

bool LiveDemo::hasEnded(const Scene& scene)
{
    if (scene.until.isEmpty())
        return isAtRest();
    const qsizetype found = m_seenTypes.indexOf(scene.until);
    m_seenTypes.remove(0, found + 1);
    if (found < 0 && isAtRest()) {
        m_patience.start(patience, [this, until = scene.until] {
            emit failed(tr("Scene %1 waits for “%2”, which has not come. Check its “until” in the demo file.")
                            .arg(QString::number(pacer().scene() + 1), until));
        });
    }
    return found >= 0;
}

void LiveDemo::moveOn()
{
    m_patience.stop();
    const int current = pacer().scene();
    const bool connecting = m_client->connection().state() == client::ReconnectingSocket::State::Connecting ||
                            m_operator.state() == operators::OperatorClient::State::Connecting;
    if (pacer().isFinished() || stage().isOffScript())
        return;
    const bool hasBegun = current >= 0;
    const bool isReady = hasBegun ? hasEnded(m_demo.scenes[current]) : !connecting && bridgedPage().isReady();
    if (!isReady)
        return;
    const bool isLast = current + 1 == m_demo.scenes.size();
    m_aboutToAct = !isLast && m_demo.scenes[current + 1].actionCount() > 0;
    m_reading = !isLast;
    applyRates();
    if (hasBegun && (m_demo.scenes[current].actionCount() > 0 || !m_demo.scenes[current].until.isEmpty()))
        pacer().append({[] { return afterAction; }});
    if (isLast) {
        pacer().append({[this] {
            m_server->holdAt({});
            pacer().finish();
            return Millis(0);
        }});
    } else {
        pacer().append({[this, current] { return openScene(m_demo.scenes.at(current + 1)); }, Cue::Opens::Scene});
    }
}

void LiveDemo::showPrompt(const LocalText& notes)
{
    const int next = pacer().scene() + 1;
    stage().setPrompt(
        {next, int(m_demo.scenes.size()), forAudience(notes), forAudience(m_demo.scenes.value(next).caption)});
}

void LiveDemo::clearWhatHasEnded()
{
    stage().setFinding({});
    if (stage().review() && stage().review()->state == Review::State::Ended)
        stage().setReview({});
}

Millis LiveDemo::openScene(const Scene& scene)
{
    showPrompt(scene.notes);
    stage().setCaption(forAudience(scene.caption));
    stage().setPointer({});
    if (const auto* held = m_client->transcript().get<client::HeldAction>(heldAction()))
        emit stage().revealRequested(held->action.target);
    pageWork().setCaptions(scene.steps);
    // The pause must show that frame as the latest, however far the server's thread is ahead of this one.
    m_server->holdAt(scene.until);
    if (scene.fault)
        m_server->arm(*scene.fault);
    pacer().insert({{[this] {
        m_reading = false;
        m_aboutToAct = false;
        applyRates();
        return Millis(0);
    }}});
    const Millis reading = readingTime(stage().caption());
    if (std::exchange(m_isNextDoneByHand, false))
        return Millis(0);
    if (scene.actionCount() == 0)
        return reading;

    m_seenTypes.clear();
    clearWhatHasEnded();
    m_owesAction = true;
    pacer().insert({{[this] {
        m_owesAction = false;
        return Millis(0);
    }}});
    if (scene.confirm) {
        confirm(*scene.confirm);
    } else if (scene.decide) {
        review(*scene.decide);
    } else if (!scene.visit.isEmpty()) {
        visit(scene.visit);
    } else {
        pacer().insert({typingCue(forAudience(scene.say), 0)});
    }
    // The rest of the caption is read while the action gets under way.
    return reading * 2 / 3;
}

Cue LiveDemo::typingCue(const QString& text, qsizetype typed)
{
    return {[this, text, typed] {
        m_isTyping = typed < text.size();
        if (!m_isTyping) {
            emit stage().draftChanged({});
            m_hand.sayUnnoticed([&] { m_client->say({text}); });
            return Millis(0);
        }
        constexpr qsizetype mostKeystrokes = 80;
        qsizetype next = std::min(text.size(), typed + 1 + text.size() / mostKeystrokes);
        const bool splitsCharacter = next < text.size() && text[next].isLowSurrogate();
        if (splitsCharacter)
            ++next;
        emit stage().draftChanged(text.left(next));
        pacer().insert({typingCue(text, next)});
        return next == text.size() ? 18 * keystroke : keystroke;
    }};
}

void LiveDemo::visit(const QString& url)
{
    pacer().insert({{[this, url] {
        auto& widget = static_cast<client::WidgetClient&>(*m_client);
        if (!widget.navigate(url))
            emit failed(tr("Scene %1 visits an address that is not http or https.").arg(pacer().scene() + 1));
        m_awaitingTeaser = widget.connection().state() == client::ReconnectingSocket::State::Open;
        widget.tick();
        return Millis(0);
    }}});
}

void LiveDemo::confirm(bool accept)
{
    const client::ItemId held = heldAction();
    if (held == 0)
        return;
    const auto press = [this, held, accept] {
        m_hand.overlook(held);
        static_cast<client::WidgetClient&>(*m_client).resolve(held, accept);
        stage().setPointer({});
        return Millis(0);
    };
    pacer().insert({pointing(stage(), {Pointer::Hand::Visitor, {}, accept}), {press}});
}

void LiveDemo::review(Decision decision)
{
    const client::ItemId card = openCard();
    const bool byOperator = stage().review() && stage().review()->state == Review::State::Waiting;
    if (card == 0 && !byOperator)
        return;
    const Json::Object changes = decision.args.members();
    const auto* asked = m_client->transcript().get<client::ApprovalCard>(card);
    decision = completed(decision, byOperator ? stage().review()->args : asked->request.actions.value(0).args);
    // Each cue goes in front of those before it, so they are inserted from the last to the first.
    pacer().insert({{[this, card, byOperator, decision] {
        stage().setPointer({});
        m_hand.overlook(card);
        if (byOperator)
            decide(decision);
        else
            static_cast<client::SessionClient&>(*m_client).decide(card, 0, decision);
        return Millis(0);
    }}});
    if (!byOperator || decision.kind == DecisionKind::Respond)
        return;
    pacer().insert({pointing(stage(), {Pointer::Hand::Operator, {}, decision.kind != DecisionKind::Reject})});
    if (decision.kind != DecisionKind::Edit)
        return;
    for (auto change = changes.rbegin(); change != changes.rend(); ++change)
        cueEdit(*change);
}

void LiveDemo::cueEdit(const Json::Member& change)
{
    const auto edit = [this, change] {
        Review edited = *stage().review();
        if (edited.state == Review::State::Waiting)
            edited.args.set(change.key, change.value);
        stage().setReview(edited);
        return beforeClick;
    };
    pacer().insert({pointing(stage(), {Pointer::Hand::Operator, change.key}), {edit}});
}

void LiveDemo::decide(const Decision& decision)
{
    std::optional<Review> review = stage().review();
    if (!review || review->state != Review::State::Waiting)
        return;
    review->state = Review::State::Sent;
    review->args = decision.kind == DecisionKind::Edit ? decision.args : review->request.call.args;
    stage().setReview(review);
    const operators::Decide question{.key = review->request.key, .decision = decision};
    m_operator.decide(question, this, [this](const Result<operators::Acknowledgement, operators::ErrorFrame>& answer) {
        if (!answer)
            emit failed(tr("The server did not take the operator's decision: %1").arg(answer.error().message));
    });
}

} // namespace drawbridge::demo
