#include "lib/server/endpoints/endpoints.h"

#include "lib/server/endpoints/httpcall.h"
#include "lib/server/endpoints/sessionhttp.h"
#include "lib/server/endpoints/sessionsocket.h"
#include "lib/server/endpoints/webfiles.h"
#include "lib/server/endpoints/widgetpost.h"
#include "lib/server/endpoints/widgetreturn.h"
#include "lib/server/endpoints/widgetsocket.h"

namespace drawbridge::server {

Endpoints::Endpoints(engine::Engine& engine, Tokens tokens)
    : m_engine(engine), m_tokens(std::move(tokens)),
      m_providers(std::make_unique<identity::Providers>(engine.services().realClock)),
      m_admission(std::make_unique<Admission>(engine, *m_providers)),
      m_sessions(std::make_unique<Sessions>(engine, m_tokens, *m_providers))
{
    const auto followWorkspace = [this] { m_providers->follow(*m_engine.workspace()); };
    followWorkspace();
    connect(&engine, &engine::Engine::workspaceChanged, this, followWorkspace);
    connect(m_admission.get(), &Admission::refused, this,
            [this](const QString& code) { emit refused(Protocol::Widget, code); });
    connect(m_sessions.get(), &Sessions::refused, this,
            [this](const QString& code) { emit refused(Protocol::Session, code); });
    connect(m_admission.get(), &Admission::originRefused, this, &Endpoints::originRefused);
    connect(m_sessions.get(), &Sessions::originRefused, this,
            [this](const QString& origin) { emit originRefused(origin, {}); });
}

Endpoints::~Endpoints() = default;

Result<void> Endpoints::recover()
{
    using ListenerPtr = std::shared_ptr<engine::TurnListener>;
    return m_engine.recover([this](const engine::ConversationPtr& conversation) -> Result<ListenerPtr> {
        // A widget's socket is gone, so nobody listens to its turn.
        if (conversation->record.protocol == Protocol::Widget)
            return std::make_shared<engine::TurnListener>();
        const Result<SessionPtr> session = m_sessions->sessionOf(conversation);
        if (!session)
            return session.error();
        return ListenerPtr(*session);
    });
}

void Endpoints::serveWidget(std::unique_ptr<transport::Link> link)
{
    new WidgetSocket(std::move(link), *m_admission, &m_connections);
}

void Endpoints::serveSession(std::unique_ptr<transport::Link> link)
{
    new SessionSocket(std::move(link), *m_sessions, &m_connections);
}

void Endpoints::serveHttp(std::unique_ptr<transport::HttpExchange> exchange)
{
    auto* call = new HttpCall(std::move(exchange), &m_connections);
    const QString path = call->request().url.path();
    if (path == u"/message")
        answerPostedMessage(call, *m_admission);
    else if (path == u"/conversation")
        answerReturningWidget(call, *m_admission);
    else if (path.startsWith(u"/v2/"))
        answerSessionRequest(call, *m_sessions);
    else if (const std::optional<QString> file = webFileAt(path, *m_engine.workspace()))
        answerWithWebFile(call, *file);
    else if (path == u"/healthz")
        answerHealthCheck(call);
    else if (path == u"/metrics" && m_metrics)
        answerMetricsRequest(call, m_tokens, m_engine, m_metrics);
    else
        call->refuse("not_found", tr("Drawbridge serves the WebSockets /ws and /v2/ws, and POST /message, POST "
                                     "/v2/chat, GET /widget.js, GET /desk and GET /healthz."));
}

void Endpoints::answerHealthCheck(HttpCall* call) const
{
    if (!m_engine.checkOpen())
        call->refuse("unavailable", tr("The server is stopping."));
    else if (const Result<void>& health = m_engine.store().health(); !health)
        call->refuse("unavailable", health.error().message);
    else if (m_recordingStopped)
        call->answer(Json::Object{{"status", "degraded"}, {"recording", "stopped"}});
    else
        call->answer(Json::Object{Json::Member{"status", "ok"}});
}

bool Endpoints::isFollowed(const QString& sessionId) const
{
    return m_sessions->isFollowed(sessionId);
}

} // namespace drawbridge::server
