#include "lib/server/endpoints/admission.h"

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

} // namespace

Admission::Admission(engine::Engine& engine) : m_engine(engine), m_usage(engine.store(), engine.services().realClock) {}

std::optional<Denial> Admission::authenticate(const QString& key, const std::optional<QString>& origin)
{
    const workspace::Site* site = m_engine.workspace()->siteWithKey(key);
    if (!site)
        return Denial{widget::ErrorCode::Unauthorized,
                      key.isEmpty() ? tr("The widget key is missing.") : tr("No site has this widget key.")};
    if (workspace::admits(site->origins, origin))
        return std::nullopt;
    emit originRefused(*origin, key);
    return Denial{widget::ErrorCode::Forbidden,
                  tr("The origin %1 is not allowed for this site.").arg(origin->left(200))};
}

QString Admission::addressOf(const QHostAddress& peer, const transport::Headers& headers) const
{
    return visitorAddress(peer, headers, m_engine.workspace()->listen.behindTlsProxy);
}

Result<Admission::Route, Denial> Admission::route(const QString& key, const QString& widgetCode,
                                                  const QString& agentCode) const
{
    // The site may have left the workspace while this message waited.
    const workspace::Site* site = m_engine.workspace()->siteWithKey(key);
    if (!site || !site->enabled || std::ranges::none_of(site->widgets, &workspace::WidgetSpec::enabled))
        return Denial{widget::ErrorCode::WidgetOff, tr("Every widget of this site is switched off.")};
    const QString name = widgetCode.isEmpty() ? "default" : widgetCode;
    const auto widget = site->widgets.find(name);
    if (widget == site->widgets.end())
        return Denial{widget::ErrorCode::NotFound, tr("This site has no widget \"%1\".").arg(name.left(80))};
    if (!widget->enabled)
        return Denial{widget::ErrorCode::WidgetOff, tr("The widget \"%1\" is switched off.").arg(name)};
    if (widget->agent.isEmpty())
        return Denial{widget::ErrorCode::NoAgent, tr("The widget \"%1\" has no agent.").arg(name)};
    const bool ownAgent = agentCode.isEmpty() || agentCode == u"default";
    if (!ownAgent && !site->agents.contains(agentCode))
        return Denial{widget::ErrorCode::NotFound, tr("This site has no agent \"%1\".").arg(agentCode.left(80))};
    return Route{site, ownAgent ? widget->agent : agentCode, widget->submitPolicy};
}

Result<Admitted, Denial> Admission::admit(const widget::Message& message, const QString& address)
{
    if (const Result<void> outcome = m_engine.checkOpen(); !outcome)
        return Denial{widget::ErrorCode::Busy, outcome.error().message};
    const Result<Route, Denial> found = route(message.widgetKey, message.widgetCode, message.agentCode);
    if (!found)
        return found.error();
    try {
        return admitOn(*found, message, address);
    } catch (const SqlError& error) {
        return Denial{widget::ErrorCode::AgentError, tr("The server cannot read its store: %1.").arg(error.message)};
    }
}

Result<Admitted, Denial> Admission::admitOn(const Route& route, const widget::Message& message, const QString& address)
{
    if (const Result<void>& health = m_engine.store().health(); !health)
        return Denial{widget::ErrorCode::AgentError, health.error().message};
    engine::ConversationPtr conversation;
    if (!message.conversationId.isEmpty()) {
        conversation = m_engine.find(message.conversationId);
        if (!conversation || !mayContinue(message, conversation->record))
            return Denial{widget::ErrorCode::NotFound, tr("This site has no such conversation.")};
        if (conversation->turns.size() > widget::maxWaiting)
            return Denial{widget::ErrorCode::Busy,
                          tr("Too many messages are waiting in this conversation. Send this one again later.")};
    }
    const Usage::Verdict verdict = m_usage.count(*route.site, message.sessionId, address);
    if (verdict == Usage::Verdict::TooFast)
        return Denial{widget::ErrorCode::RateLimited,
                      tr("Too many messages in one minute. Wait a little, then send it again.")};
    if (verdict == Usage::Verdict::TooManyToday)
        return Denial{widget::ErrorCode::RateLimited, tr("Too many messages in one day.")};
    if (!conversation)
        conversation = m_engine.create({.protocol = Protocol::Widget,
                                        .owner = route.site->key,
                                        .user = visitorNameFor(message.sessionId),
                                        .agent = route.agent});
    const widget::SubmitPolicy offered =
        widget::submitPolicyFrom(message.page ? message.page->submitPolicy : std::nullopt);
    return Admitted{conversation, route.agent, std::max(route.policy, offered), verdict == Usage::Verdict::MonthUsedUp,
                    m_answers};
}

bool Admission::mayContinue(const widget::Message& message, const ConversationRecord& conversation)
{
    const bool isOfTheSite = conversation.protocol == Protocol::Widget && conversation.owner == message.widgetKey;
    // Stores of formats 1 and 2 hold only the start of a long id.
    const bool isOfTheVisitor = conversation.user == visitorNameFor(message.sessionId) ||
                                conversation.user == startOfSessionId(message.sessionId);
    return isOfTheSite && (conversation.user.isEmpty() || isOfTheVisitor);
}

widget::ServerFrame Admission::answerTick(const widget::ProactiveTick& tick) const
{
    const Result<Route, Denial> found = route(tick.widgetKey, tick.widgetCode, tick.agentCode);
    if (!found || tick.shownAgoMs.value_or(teaserRestMs) < teaserRestMs)
        return widget::ProactiveNone();
    const QList<workspace::TeaserSpec> teasers = m_engine.workspace()->agents.value(found->agent).teasers;
    for (const workspace::TeaserSpec& teaser : teasers) {
        if (!teaser.when || teaser.when->isFoundIn(tick.pageUrl.left(widget::maxMessageCharacters)).value_or(false))
            return widget::ProactiveTeaser{teaser.text, teaser.action, teaser.codes};
    }
    return widget::ProactiveNone();
}

} // namespace drawbridge::server
