#pragma once

#include "lib/base/transport/allowance.h"
#include "lib/base/transport/headers.h"
#include "lib/server/endpoints/usage.h"
#include "lib/server/engine/engine.h"
#include "lib/server/identity/providers.h"

#include <QHostAddress>

namespace drawbridge::server {

/// An error in the codes of the widget protocol.
struct WidgetRefusal {
    widget::ErrorCode code;
    QString message;

    widget::ErrorFrame frame() const { return {nameOf(code), message}; }
};

/// A message that may have its turn.
struct Admitted {
    engine::ConversationPtr conversation;
    QString agent;
    widget::SubmitPolicy policy;
    /// It gets `limit_reached` in place of an answer.
    bool monthUsedUp;
    /// The memory that all answers share, as each is kept whole for `done` to repeat.
    transport::Allowance answers;
    /// See store::TurnRecord.
    std::optional<Customer> customer;
    QString pageUrl;
};

/// The checks that a widget's frame passes, on /ws and in POST /message alike.
class Admission : public QObject
{
    Q_OBJECT
public:
    Admission(engine::Engine& engine, identity::Providers& providers);

    engine::Engine& engine() { return m_engine; }
    Result<void, WidgetRefusal> authenticate(const QString& key, const std::optional<QString>& origin);
    /// Whom the rate limits count: behind a declared proxy, the last address that it added to X-Forwarded-For.
    QString addressOf(const QHostAddress& peer, const transport::Headers& headers) const;

    /// True if the message's `user_token` needs a key that is being fetched. `resume` is then called soon, from the
    /// event loop. Call this once for a message, before admit() or mayContinue().
    bool awaitKeys(const widget::Message& message, QObject* context, std::function<void()> resume);
    /// The checks that wait for the message's place in the order: widget, agent, conversation and limits.
    /// Its token is judged as of `sentAt`, so that it cannot expire while the message waits.
    Result<Admitted, WidgetRefusal> admit(const widget::Message& message, const QString& address, qint64 sentAt);
    /// Whether the conversation is the sender's own: of its site, and of its customer if it has one, or else of its
    /// visitor if it was begun by a named one.
    bool mayContinue(const widget::Message& message, const ConversationRecord& conversation);
    /// The conversation that the message names, if its site is switched on and mayContinue() holds.
    Result<engine::ConversationPtr, WidgetRefusal> ownConversation(const widget::Message& message);
    widget::ServerFrame answerTick(const widget::ProactiveTick& tick) const;

signals:
    void originRefused(const QString& origin, const QString& siteKey);
    void refused(const QString& code);

private:
    struct Route {
        const workspace::Site* site;
        QString agent;
        widget::SubmitPolicy policy;
    };

    Result<Route, WidgetRefusal> route(const QString& key, const QString& widgetCode, const QString& agentCode) const;
    Result<void, WidgetRefusal> checkKeyAndOrigin(const QString& key, const std::optional<QString>& origin);
    Result<Admitted, WidgetRefusal> checkMessage(const widget::Message& message, const QString& address, qint64 sentAt);
    /// Null unless the message has a token and its site an identity.
    identity::Provider* providerFor(const widget::Message& message) const;
    std::optional<Customer> senderOf(const widget::Message& message, qint64 sentAt);
    Result<engine::ConversationPtr, WidgetRefusal> findOwn(const widget::Message& message,
                                                           const std::optional<Customer>& sender);
    /// Null for a message that begins one.
    Result<engine::ConversationPtr, WidgetRefusal> conversationOf(const widget::Message& message,
                                                                  const std::optional<Customer>& sender);

    engine::Engine& m_engine;
    identity::Providers& m_providers;
    Usage m_usage;
    transport::Allowance m_answers{256 << 20};
};

} // namespace drawbridge::server
