#include "lib/client/browser/devtools.h"

namespace drawbridge::browser {
namespace {

/// For a moment between two documents, the browser turns commands away with these words.
constexpr auto betweenDocuments = u"Not attached to an active page";
constexpr Millis retryDelay{20};

} // namespace

void DevTools::sendJson(const char* method, Json parameters, Handler handler)
{
    if (!m_isOpen)
        return refuse(handler);
    ++m_lastId;
    Json message = Json::Object{{"id", m_lastId}, {"method", method}, {"params", std::move(parameters)}};
    if (!m_session.isEmpty())
        message.set("sessionId", m_session);
    m_waiting.emplace(m_lastId, SentCommand{message, std::move(handler)});
    if (m_waiting.size() == 1)
        watchOldest();
    emit written(message);
}

void DevTools::refuse(const Handler& handler)
{
    if (!handler.context)
        return;
    const auto tell = [call = handler.call] { call(Error{tr("The browser is not running.")}); };
    QMetaObject::invokeMethod(handler.context, tell, Qt::QueuedConnection);
}

void DevTools::receive(const Json& message)
{
    if (const std::optional<qint64> id = message["id"].toInteger())
        receiveReply(*id, message);
    else
        receiveEvent(message);
}

void DevTools::receiveReply(qint64 id, const Json& message)
{
    const auto found = m_waiting.find(id);
    if (found == m_waiting.end())
        return;
    const Json& error = message["error"];
    if (error["message"].string() == betweenDocuments)
        return sendAgainSoon(found->second.message);

    const bool wasOldest = found == m_waiting.begin();
    const Handler handler = std::move(found->second.handler);
    m_waiting.erase(found);
    if (wasOldest)
        watchOldest();
    if (handler.context)
        handler.call(error.isNull() ? Result<Json>(message["result"]) : Error{error["message"].string()});
}

void DevTools::sendAgainSoon(const Json& message)
{
    m_turnedAway.append(message);
    if (m_retry.isActive())
        return;
    m_retry.start(retryDelay, [this] {
        for (const Json& again : std::as_const(m_turnedAway))
            emit written(again);
        m_turnedAway.clear();
    });
}

void DevTools::receiveEvent(const Json& message)
{
    const auto found = m_listeners.find(message["method"].string());
    if (found == m_listeners.end())
        return;
    found->removeIf([](const Handler& listener) { return !listener.context; });
    // The list is copied, since a listener may add another.
    const QList<Handler> listeners = *found;
    for (const Handler& listener : listeners) {
        if (listener.context)
            listener.call(message["params"]);
    }
}

void DevTools::abandon(const QObject* context)
{
    const auto isOwedToIt = [context](const auto& waiting) { return waiting.second.handler.context == context; };
    if (std::erase_if(m_waiting, isOwedToIt) > 0)
        watchOldest();
}

void DevTools::setExcused(bool excused)
{
    if (excused == m_isExcused)
        return;
    m_isExcused = excused;
    watchOldest();
}

void DevTools::watchOldest()
{
    if (m_waiting.empty() || m_isExcused)
        m_watchdog.stop();
    else
        m_watchdog.start(patience, [this] { emit hung(); });
}

void DevTools::close()
{
    for (const auto& [id, sent] : m_waiting)
        refuse(sent.handler);
    m_turnedAway.clear();
    m_waiting.clear();
    m_watchdog.stop();
    m_session.clear();
    m_isOpen = false;
    m_isExcused = false;
}

} // namespace drawbridge::browser
