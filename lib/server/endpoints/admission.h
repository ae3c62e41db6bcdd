#pragma once

#include "lib/base/transport/allowance.h"
#include "lib/base/transport/headers.h"
#include "lib/server/endpoints/usage.h"
#include "lib/server/engine/engine.h"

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
};

/// The checks that a widget's frame passes, on /ws and in POST /message alike.
class Admission : public QObject
{
    Q_OBJECT
public:
    explicit Admission(engine::Engine& engine);

    engine::Engine& engine() { return m_engine; }
    Result<void, WidgetRefusal> authenticate(const QString& key, const std::optional<QString>& origin);
    /// Whom the rate limits count: behind a declared proxy, the last address that it added to X-Forwarded-For.
    QString addressOf(const QHostAddress& peer, const transport::Headers& headers) const;

    /// The checks that wait for the message's place in the order: widget, agent, conversation and limits.
    Result<Admitted, WidgetRefusal> admit(const widget::Message& message, const QString& address);
    /// Whether the conversation is the sender's own: of its site, and of its visitor if it was begun by a named one.
    static bool mayContinue(const widget::Message& message, const ConversationRecord& conversation);
    widget::ServerFrame answerTick(const widget::ProactiveTick& tick) const;

signals:
    void originRefused(const QString& origin, const QString& siteKey);

private:
    struct Route {
        const workspace::Site* site;
        QString agent;
        widget::SubmitPolicy policy;
    };

    Result<Route, WidgetRefusal> route(const QString& key, const QString& widgetCode, const QString& agentCode) const;
    /// Null for a message that begins one.
    Result<engine::ConversationPtr, WidgetRefusal> conversationOf(const widget::Message& message);

    engine::Engine& m_engine;
    Usage m_usage;
    transport::Allowance m_answers{256 << 20};
};

} // namespace drawbridge::server
