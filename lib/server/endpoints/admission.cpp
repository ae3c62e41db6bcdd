#include "lib/server/endpoints/admission.h"

#include "lib/protocol/credentials.h"
#include "lib/server/endpoints/visitoraddress.h"
#include "lib/server/store/store.h"

#include <QCryptographicHash>

namespace drawbridge::server {

namespace {

constexpr double teaserRestMs = 60'000;
constexpr qsizetype longestVisitorName = 200;

/// As it reads back from the store, also when the cut falls inside a character.
QString startOfSessionId(const QString& sessionId)
{
    return textFromUtf8(sessionId.left(longestVisitorName).toUtf8());
}

/// A digest stands for the rest of a long id, so that no two visitors share a name.
QString visitorNameFor(const QString& sessionId)
{
    if (sessionId.size() < longestVisitorName)
        return sessionId;
    return startOfSessionId(sessionId) + '#' +
           QCryptographicHash::hash(sessionId.toUtf8(), QCryptographicHash::Sha256).toHex();
}

bool isSendersOwn(const ConversationRecord& conversation, const widget::Message& message,
                  const std::optional<Customer>& sender)
{
    if (conversation.protocol != Protocol::Widget || conversation.owner != message.widgetKey)
        return false;
    if (conversation.customer)
        return sender && sender->id == *conversation.customer;
    // Stores of formats 1 and 2 hold only the start of a long id.
    return conversation.user.isEmpty() || conversation.user == visitorNameFor(message.sessionId) ||
           conversation.user == startOfSessionId(message.sessionId);
}

/// As desks may see it and the store may keep it. The message must have a token.
QString shownPageUrl(const widget::Message& message)
{
    constexpr qsizetype longestShown = 2000;
    // There is room for a whole token that begins within what is shown.
    QString url = message.pageUrl.left(longestShown + identity::Jwt::maxSize);
    url.replace(message.userToken, credentials::maskedText);
    return credentials::maskedUrl(url).left(longestShown);
}

bool isSwitchedOn(const workspace::Site* site)
{
    return site && site->enabled && std::ranges::any_of(site->widgets, &workspace::WidgetSpec::enabled);
}

WidgetRefusal switchedOff()
{
    return {widget::ErrorCode::WidgetOff, Admission::tr("Every widget of this site is switched off.")};
}

WidgetRefusal unreadableStore(const Error& error)
{
    return {widget::ErrorCode::AgentError, Admission::tr("The server cannot read its store: %1.").arg(error.message)};
}

} // namespace

Admission::Admission(engine::Engine& engine, identity::Providers& providers)
    : m_engine(engine), m_providers(providers), m_usage(engine.store(), engine.services().realClock)
{}

Result<void, WidgetRefusal> Admission::authenticate(const QString& key, const std::optional<QString>& origin)
{
    Result<void, WidgetRefusal> known = checkKeyAndOrigin(key, origin);
    if (!known)
        emit refused(nameOf(known.error().code));
    return known;
}

Result<void, WidgetRefusal> Admission::checkKeyAndOrigin(const QString& key, const std::optional<QString>& origin)
{
    const workspace::Site* site = m_engine.workspace()->siteWithKey(key);
    if (!site)
        return WidgetRefusal{widget::ErrorCode::Unauthorized,
                             key.isEmpty() ? tr("The widget key is missing.") : tr("No site has this widget key.")};
    if (workspace::admits(site->origins, origin))
        return {};
    emit originRefused(*origin, key);
    return WidgetRefusal{widget::ErrorCode::Forbidden,
                         tr("The origin %1 is not allowed for this site.").arg(origin->left(200))};
}

QString Admission::addressOf(const QHostAddress& peer, const transport::Headers& headers) const
{
    return visitorAddress(peer, headers, m_engine.workspace()->listen.behindTlsProxy);
}

Result<Admission::Route, WidgetRefusal> Admission::route(const QString& key, const QString& widgetCode,
                                                         const QString& agentCode) const
{
    // The site may have left the workspace while this message waited.
    const workspace::Site* site = m_engine.workspace()->siteWithKey(key);
    if (!isSwitchedOn(site))
        return switchedOff();
    const QString name = widgetCode.isEmpty() ? "default" : widgetCode;
    const auto widget = site->widgets.find(name);
    if (widget == site->widgets.end())
        return WidgetRefusal{widget::ErrorCode::NotFound, tr("This site has no widget \"%1\".").arg(name.left(80))};
    if (!widget->enabled)
        return WidgetRefusal{widget::ErrorCode::WidgetOff, tr("The widget \"%1\" is switched off.").arg(name)};
    if (widget->agent.isEmpty())
        return WidgetRefusal{widget::ErrorCode::NoAgent, tr("The widget \"%1\" has no agent.").arg(name)};
    const bool ownAgent = agentCode.isEmpty() || agentCode == u"default";
    if (!ownAgent && !site->agents.contains(agentCode))
        return WidgetRefusal{widget::ErrorCode::NotFound, tr("This site has no agent \"%1\".").arg(agentCode.left(80))};
    return Route{site, ownAgent ? widget->agent : agentCode, widget->submitPolicy};
}

identity::Provider* Admission::providerFor(const widget::Message& message) const
{
    if (message.userToken.isEmpty())
        return nullptr;
    const workspace::Site* site = m_engine.workspace()->siteWithKey(message.widgetKey);
    return site ? m_providers.find(site->identity) : nullptr;
}

bool Admission::awaitKeys(const widget::Message& message, QObject* context, std::function<void()> resume)
{
    identity::Provider* provider = providerFor(message);
    return provider && provider->awaitKeys(message.userToken, context, std::move(resume));
}

std::optional<Customer> Admission::senderOf(const widget::Message& message, qint64 sentAt)
{
    identity::Provider* provider = providerFor(message);
    if (!provider)
        return std::nullopt;
    const Result<identity::Verified> verified = provider->verify(message.userToken, sentAt);
    return verified ? std::optional(verified->customer) : std::nullopt;
}

Result<engine::ConversationPtr, WidgetRefusal> Admission::findOwn(const widget::Message& message,
                                                                  const std::optional<Customer>& sender)
{
    const Result<engine::ConversationPtr> found = m_engine.find(message.conversationId);
    if (!found)
        return unreadableStore(found.error());
    const engine::ConversationPtr& conversation = *found;
    if (!conversation || !isSendersOwn(conversation->record, message, sender))
        return WidgetRefusal{widget::ErrorCode::NotFound, tr("This site has no such conversation.")};
    return conversation;
}

Result<engine::ConversationPtr, WidgetRefusal> Admission::ownConversation(const widget::Message& message)
{
    const workspace::Site* site = m_engine.workspace()->siteWithKey(message.widgetKey);
    if (!isSwitchedOn(site))
        return switchedOff();
    return findOwn(message, senderOf(message, m_engine.services().realClock.utc()));
}

Result<engine::ConversationPtr, WidgetRefusal> Admission::conversationOf(const widget::Message& message,
                                                                         const std::optional<Customer>& sender)
{
    if (message.conversationId.isEmpty())
        return engine::ConversationPtr();
    Result<engine::ConversationPtr, WidgetRefusal> conversation = findOwn(message, sender);
    if (conversation && (*conversation)->turns.size() > widget::maxWaiting)
        return WidgetRefusal{widget::ErrorCode::Busy,
                             tr("Too many messages are waiting in this conversation. Send this one again later.")};
    return conversation;
}

Result<Admitted, WidgetRefusal> Admission::admit(const widget::Message& message, const QString& address, qint64 sentAt)
{
    Result<Admitted, WidgetRefusal> admitted = checkMessage(message, address, sentAt);
    if (!admitted)
        emit refused(nameOf(admitted.error().code));
    else if (admitted->monthUsedUp)
        emit refused(widget::LimitReached::type);
    return admitted;
}

Result<Admitted, WidgetRefusal> Admission::checkMessage(const widget::Message& message, const QString& address,
                                                        qint64 sentAt)
{
    if (const Result<void> open = m_engine.checkOpen(); !open)
        return WidgetRefusal{widget::ErrorCode::Busy, open.error().message};
    const Result<Route, WidgetRefusal> found = route(message.widgetKey, message.widgetCode, message.agentCode);
    if (!found)
        return found.error();
    if (const Result<void>& health = m_engine.store().health(); !health)
        return WidgetRefusal{widget::ErrorCode::AgentError, health.error().message};
    const std::optional<Customer> sender = senderOf(message, sentAt);
    const Result<engine::ConversationPtr, WidgetRefusal> continued = conversationOf(message, sender);
    if (!continued)
        return continued.error();

    const Result<Usage::Standing> standing = m_usage.count(*found->site, message.sessionId, address);
    if (!standing)
        return unreadableStore(standing.error());
    if (*standing == Usage::Standing::TooFast)
        return WidgetRefusal{widget::ErrorCode::RateLimited,
                             tr("Too many messages in one minute. Wait a little, then send it again.")};
    if (*standing == Usage::Standing::TooManyToday)
        return WidgetRefusal{widget::ErrorCode::RateLimited, tr("Too many messages in one day.")};

    engine::ConversationPtr conversation = *continued;
    if (!conversation)
        conversation = m_engine.create({.protocol = Protocol::Widget,
                                        .owner = found->site->key,
                                        .user = visitorNameFor(message.sessionId),
                                        .agent = found->agent});
    if (sender && !conversation->record.customer) {
        conversation->record.customer = sender->id;
        m_engine.save(conversation);
    }
    const widget::SubmitPolicy pagesPolicy =
        widget::submitPolicyFrom(message.page ? message.page->submitPolicy : std::nullopt);
    return Admitted{.conversation = conversation,
                    .agent = found->agent,
                    .policy = std::max(found->policy, pagesPolicy),
                    .monthUsedUp = *standing == Usage::Standing::MonthUsedUp,
                    .answers = m_answers,
                    .customer = sender,
                    .pageUrl = sender ? shownPageUrl(message) : QString()};
}

bool Admission::mayContinue(const widget::Message& message, const ConversationRecord& conversation)
{
    return isSendersOwn(conversation, message, senderOf(message, m_engine.services().realClock.utc()));
}

widget::ServerFrame Admission::answerTick(const widget::ProactiveTick& tick) const
{
    const Result<Route, WidgetRefusal> found = route(tick.widgetKey, tick.widgetCode, tick.agentCode);
    const bool showedOneLately = tick.shownAgoMs && *tick.shownAgoMs < teaserRestMs;
    if (!found || showedOneLately)
        return widget::ProactiveNone();
    const QList<workspace::TeaserSpec> teasers = m_engine.workspace()->agents.value(found->agent).teasers;
    const QString pageUrl = tick.pageUrl.left(widget::maxMessageCharacters);
    for (const workspace::TeaserSpec& teaser : teasers) {
        const bool fitsThePage = !teaser.when || teaser.when->isFoundIn(pageUrl).value_or(false);
        if (fitsThePage)
            return widget::ProactiveTeaser{teaser.text, teaser.action, teaser.codes};
    }
    return widget::ProactiveNone();
}

} // namespace drawbridge::server
