#include "lib/server/tools/mcphttppeer.h"

#include "lib/server/tools/mcphandshake.h"
#include "lib/server/tools/mcpheaders.h"
#include "lib/server/tools/mcphttperrors.h"

#include <utility>

namespace drawbridge::tools {
namespace {

constexpr auto sessionHeader = "Mcp-Session-Id";
constexpr auto revisionHeader = "MCP-Protocol-Version";
/// For what has no deadline of its own: a notification, a ping, and the end of a session or of an answered stream.
constexpr Millis briefLimit{10'000};
constexpr Millis waitBeforeResuming{1000};

const QString& methodOf(const Json& message)
{
    return message["method"].string();
}

bool isRequest(const Json& message)
{
    return !methodOf(message).isEmpty() && !message["id"].isNull();
}

bool opensASession(const Json& message)
{
    return methodOf(message) == u"initialize" || methodOf(message) == u"notifications/initialized";
}

} // namespace

McpHttpPeer::McpHttpPeer(const workspace::McpLaunch& launch, Clock& clock, QObject* parent)
    : JsonRpcPeer(launch.expanded, clock, parent), m_url(launch.url), m_caFile(launch.caFile), m_clock(clock),
      m_listenAgain(clock)
{
    for (auto header = launch.headers.begin(); header != launch.headers.end(); ++header)
        m_headers.emplaceBack(header.key().toLatin1(), header->toUtf8());
    m_headers = transport::without(m_headers, {"Accept", "Content-Type", sessionHeader, revisionHeader});
}

void McpHttpPeer::transmit(const Json& message, const transport::Headers& headers)
{
    // A modern server takes the end of a request's connection for its cancellation.
    const bool isLegacy = !m_revision.isEmpty();
    if (methodOf(message) == u"notifications/cancelled" && !isLegacy)
        return;
    if (methodOf(message) == u"initialize")
        m_initializeParams = message["params"];
    if (methodOf(message) == u"notifications/initialized")
        m_isOpeningSession = true;
    const qint64 number = ++m_lastDelivery;
    m_deliveries[number] = {.message = message, .headers = headers, .timer = std::make_unique<Timer>(m_clock)};
    deliver(number);
}

void McpHttpPeer::abandon(qint64 id)
{
    std::erase_if(m_deliveries, [id](const auto& entry) {
        const Json& message = entry.second.message;
        return isRequest(message) && message["id"].toInteger() == id;
    });
}

void McpHttpPeer::shutDown()
{
    m_deliveries.clear();
    m_notifications.reset();
    m_listenAgain.stop();
    if (m_session.isEmpty())
        return deleteLater();
    http::Request request = requestTo("DELETE");
    request.timeLimit = briefLimit;
    http::fetch(request, this, [this](const auto&) { deleteLater(); });
}

http::Request McpHttpPeer::requestTo(const QByteArray& method) const
{
    http::Request request{.method = method,
                          .url = m_url,
                          .headers = m_headers,
                          .caFile = m_caFile,
                          .timeLimit = Millis(0),
                          .mayBeRepeated = true};
    request.headers.emplaceBack("Accept", "application/json, text/event-stream");
    if (!m_revision.isEmpty())
        request.headers.emplaceBack(revisionHeader, m_revision);
    if (!m_session.isEmpty())
        request.headers.emplaceBack(sessionHeader, m_session);
    return request;
}

http::Request McpHttpPeer::postOf(const Json& message) const
{
    http::Request request = requestTo("POST");
    request.body = message.compact();
    request.headers.emplaceBack("Content-Type", "application/json");
    const bool isCall = methodOf(message) == u"tools/call";
    request.mayBeRepeated = !isCall;
    if (!isRequest(message))
        request.timeLimit = briefLimit;

    const QString modernRevision = revisionNamedIn(message["params"]);
    if (modernRevision.isEmpty())
        return request;
    request.headers = transport::without(request.headers, {sessionHeader, revisionHeader});
    request.headers.emplaceBack(revisionHeader, modernRevision.toLatin1());
    request.headers.emplaceBack("Mcp-Method", methodOf(message).toLatin1());
    if (isCall)
        request.headers.emplaceBack("Mcp-Name", mcpHeaderValue(message["params"]["name"].string()));
    return request;
}

void McpHttpPeer::deliver(qint64 number)
{
    Delivery& delivery = m_deliveries.at(number);
    if (m_isOpeningSession && !opensASession(delivery.message))
        return;
    delivery.session = m_session;
    const bool sessionMayBeGone = !m_session.isEmpty() && !delivery.isInASecondSession;
    if (methodOf(delivery.message) == u"tools/call" && sessionMayBeGone)
        checkSessionThenPost(number);
    else
        post(number);
}

/// A call that finds its session gone is not sent again, so a ping finds that out first.
void McpHttpPeer::checkSessionThenPost(qint64 number)
{
    http::Request ping =
        postOf(Json::Object{{"jsonrpc", "2.0"}, {"id", QString("ping-%1").arg(number)}, {"method", "ping"}});
    ping.timeLimit = briefLimit;
    const auto goOn = [this, number] {
        Delivery& delivery = m_deliveries.at(number);
        const bool sessionHasChanged = m_isOpeningSession || delivery.session != m_session;
        if (sessionHasChanged)
            waitForNewSession(number);
        else
            post(number);
    };
    const auto received = [this, goOn](const Json& message) {
        if (methodOf(message).isEmpty())
            goOn();
        else
            receive(message);
    };
    const auto ended = [this, number, goOn](const Ending& ending) {
        if (saysSessionIsGone(ending.answer))
            waitForNewSession(number);
        else
            goOn();
    };
    m_deliveries.at(number).exchange =
        std::make_unique<JsonRpcExchange>(ping, JsonRpcExchange::Callbacks{.received = received, .ended = ended});
}

void McpHttpPeer::post(qint64 number)
{
    const Delivery& delivery = m_deliveries.at(number);
    http::Request request = postOf(delivery.message);
    request.headers += delivery.headers;
    await(number, request, [this, number](const Ending& ending) { onPostEnded(number, ending); });
}

void McpHttpPeer::await(qint64 number, const http::Request& request, std::function<void(const Ending&)> ended)
{
    Delivery& delivery = m_deliveries.at(number);
    const bool isInitialize = methodOf(delivery.message) == u"initialize";
    const auto opened = [this, isInitialize](const http::Answer& head) {
        if (isInitialize)
            m_session = transport::header(head.headers, sessionHeader).value_or(m_session);
    };
    const auto received = [this, number, isInitialize](const Json& message) {
        Delivery& asked = m_deliveries.at(number);
        if (!methodOf(message).isEmpty())
            return receive(message);
        // An answer counts only on its own request's connection, so one call can never be given another's.
        if (!isRequest(asked.message) || message["id"].toInteger() != asked.message["id"].toInteger())
            return;
        if (isInitialize)
            m_revision = message["result"]["protocolVersion"].string().toLatin1();
        asked.isAnswered = true;
        asked.timer->start(briefLimit, [this, number] { m_deliveries.erase(number); });
        receive(message);
    };
    delivery.exchange =
        std::make_unique<JsonRpcExchange>(request, JsonRpcExchange::Callbacks{opened, received, std::move(ended)});
}

void McpHttpPeer::onPostEnded(qint64 number, const Ending& ending)
{
    const Delivery& delivery = m_deliveries.at(number);
    const QString method = methodOf(delivery.message);
    const bool awaitsAnswer = isRequest(delivery.message) && !delivery.isAnswered;
    const bool isFirstContact = method == u"server/discover" || method == u"initialize";
    if (isFirstContact && followsToSameEndpoint(ending.answer))
        return post(number);

    const bool lostItsSession = awaitsAnswer && !isFirstContact && !delivery.session.isEmpty() &&
                                !delivery.isInASecondSession && saysSessionIsGone(ending.answer);
    if (lostItsSession && method != u"tools/call")
        return waitForNewSession(number);
    if (lostItsSession) {
        if (delivery.session == m_session)
            renewSession();
        return endDelivery(number, {RpcError::Kind::NotTaken, "its session had just ended, and a new one is opened"});
    }

    const bool isLegacy = revisionNamedIn(delivery.message["params"]).isEmpty();
    if (awaitsAnswer && isLegacy && !ending.lastEventId.isEmpty())
        return resumeLater(number, ending.lastEventId);
    if (method == u"notifications/initialized") {
        m_deliveries.erase(number);
        return onSessionOpen();
    }
    endDelivery(number, errorOfEnding(ending, secrets()));
}

/// A legacy server may end a stream early, and keep the answer for a GET that names the last event.
void McpHttpPeer::resumeLater(qint64 number, const QByteArray& lastEventId)
{
    const auto ended = [this, number, lastEventId](const Ending& ending) {
        const bool mayStillCome = ending.answer.isSuccess() && !m_deliveries.at(number).isAnswered;
        if (mayStillCome)
            resumeLater(number, ending.lastEventId.isEmpty() ? lastEventId : ending.lastEventId);
        else
            endDelivery(number, {RpcError::Kind::BrokenOff, "its answer broke off, and cannot be taken up again"});
    };
    m_deliveries.at(number).timer->start(waitBeforeResuming, [this, number, lastEventId, ended] {
        http::Request request = requestTo("GET");
        request.headers.emplaceBack("Last-Event-ID", lastEventId);
        await(number, request, ended);
    });
}

void McpHttpPeer::endDelivery(qint64 number, const RpcError& unlessAnswered)
{
    const Json message = m_deliveries.at(number).message;
    m_deliveries.erase(number);
    if (isRequest(message))
        finishRequest(message["id"].toInteger().value_or(0), unlessAnswered);
}

/// Python's servers redirect between /mcp and /mcp/. No other redirect is followed, as it would take the keys along.
bool McpHttpPeer::followsToSameEndpoint(const http::Answer& answer)
{
    if (m_wasRedirected || (answer.status != 307 && answer.status != 308))
        return false;
    const QByteArray location = transport::header(answer.headers, "Location").value_or(QByteArray());
    const QString path = m_url.resolved(QUrl::fromEncoded(location)).path();
    m_wasRedirected = path == m_url.path() + '/' || path + '/' == m_url.path();
    if (m_wasRedirected)
        m_url.setPath(path);
    return m_wasRedirected;
}

void McpHttpPeer::waitForNewSession(qint64 number)
{
    Delivery& delivery = m_deliveries.at(number);
    delivery.exchange.reset();
    delivery.isInASecondSession = true;
    if (delivery.session == m_session)
        renewSession();
    else
        deliver(number);
}

void McpHttpPeer::renewSession()
{
    if (m_isOpeningSession)
        return;
    m_isOpeningSession = true;
    m_mayHaveMissedChanges = true;
    m_hasListenedInThisSession = false;
    m_session.clear();
    m_revision.clear();
    m_notifications.reset();
    m_listenAgain.stop();
    request("initialize", m_initializeParams, McpHandshake::startUpTime, [this](const Outcome& outcome) {
        if (outcome)
            return notify("notifications/initialized");
        if (outcome.error().kind == RpcError::Kind::Gone)
            return;
        // What has waited for the session was never sent, so its outcome is known.
        const RpcError error{RpcError::Kind::NotTaken, outcome.error().message};
        for (const qint64 number : waitingDeliveries()) {
            if (m_deliveries.contains(number))
                endDelivery(number, error);
        }
        reportLoss(error.message);
    });
}

QList<qint64> McpHttpPeer::waitingDeliveries() const
{
    QList<qint64> numbers;
    for (const auto& [number, delivery] : m_deliveries) {
        if (!delivery.exchange)
            numbers.append(number);
    }
    return numbers;
}

void McpHttpPeer::onSessionOpen()
{
    m_isOpeningSession = false;
    listen();
    for (const qint64 number : waitingDeliveries())
        deliver(number);
    reportMissedChanges();
}

void McpHttpPeer::reportMissedChanges()
{
    if (std::exchange(m_mayHaveMissedChanges, false))
        emit notified(toolsChangedMethod);
}

/// A legacy server tells of changes on the answer to a GET, if it offers one.
void McpHttpPeer::listen()
{
    const auto opened = [this](const http::Answer&) {
        m_hasListenedInThisSession = true;
        reportMissedChanges();
    };
    const auto received = [this](const Json& message) {
        m_listenBackOff.reset();
        if (!methodOf(message).isEmpty())
            receive(message);
    };
    const auto ended = [this](const Ending& ending) {
        // A server that has started again may have other tools. One that never offers the stream may answer 404 too.
        if (m_hasListenedInThisSession && !m_session.isEmpty() && saysSessionIsGone(ending.answer))
            return m_listenAgain.start(m_listenBackOff.nextWait(), [this] { renewSession(); });
        const bool isRefused = ending.answer.status >= 300 && ending.answer.status < 500;
        if (isRefused)
            return;
        m_mayHaveMissedChanges = true;
        m_listenAgain.start(m_listenBackOff.nextWait(), [this] { listen(); });
    };
    m_notifications =
        std::make_unique<JsonRpcExchange>(requestTo("GET"), JsonRpcExchange::Callbacks{opened, received, ended});
}

} // namespace drawbridge::tools
