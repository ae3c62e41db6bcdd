#include "lib/trace/tap/tap.h"

#include "lib/base/core/ids.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/tap/streamcatcher.h"
#include "lib/trace/tap/tappedconnection.h"
#include "lib/trace/tap/tappedexchange.h"

#include <QMetaMethod>

namespace drawbridge::tap {
namespace {

/// Carries a random id, by which a tap knows a connection that it dialled itself.
constexpr char simulatorHeader[] = "X-Drawbridge-Simulator";

trace::Opening openingOf(const transport::Handshake& handshake, trace::Vantage role, const QUrl& upstream)
{
    trace::Opening opening{.role = role,
                           .simulator = role == trace::Vantage::Simulator,
                           .url = (upstream.isEmpty() ? handshake.url : upstream).toString(QUrl::FullyEncoded),
                           .origin = handshake.origin.value_or(QString()),
                           .subprotocol = handshake.subprotocol,
                           .method = QString::fromLatin1(handshake.method)};
    QUrl peer;
    peer.setHost(handshake.peerAddress.toString());
    peer.setPort(handshake.peerPort);
    opening.peer = peer.authority();
    opening.headers = recordedHeaders(transport::without(handshake.headers, {simulatorHeader}));
    return opening;
}

} // namespace

Tap::Tap(trace::Recorder& recorder, Clock& clock) : m_recorder(recorder), m_clock(clock)
{
    m_announcement.setSingleShot(true);
    m_announcement.setInterval(30);
    connect(&m_announcement, &QTimer::timeout, this, [this] {
        if (isSignalConnected(QMetaMethod::fromSignal(&Tap::statusChanged)))
            emit statusChanged(status());
    });
    connect(&m_faults, &Faults::changed, this, &Tap::announce);
    connect(&recorder, &trace::Recorder::drained, this, &Tap::resumeStalled);
}

Tap::~Tap()
{
    // Each records its close, which needs the other members.
    m_connections.clear();
}

std::unique_ptr<transport::Link> Tap::wrap(std::unique_ptr<transport::Link> link, trace::Vantage role,
                                           const QUrl& upstream)
{
    trace::Opening opening = openingOf(link->handshake(), role, upstream);
    const std::shared_ptr<bool> accepted = role == trace::Vantage::Simulator ? nullptr : ownDialOf(link->handshake());
    if (accepted) {
        *accepted = true;
        opening.simulator = true;
    }
    return addConnection(std::move(opening), std::move(link)).front();
}

void Tap::pass(std::unique_ptr<transport::HttpExchange> exchange, trace::Vantage role, QObject* context,
               const RequestHandler& handler, const QUrl& upstream)
{
    const transport::Handshake handshake = handshakeOf(exchange->request());
    trace::Opening opening = openingOf(handshake, role, upstream);
    // A request is sent only after its dial is done, so one of this tap's own is recorded at that end already.
    if (ownDialOf(handshake))
        return handler(std::move(exchange));
    if (trace::isRecordedRequest(opening)) {
        auto* gate = new RequestGate(addRequest(std::move(opening), std::move(exchange)), context, handler);
        return gate->open();
    }
    // Our own server streams only at the protocols' addresses. Another may do so anywhere.
    if (role == trace::Vantage::Proxy)
        exchange =
            std::make_unique<StreamCatcher>(std::move(exchange), std::bind_front(&Tap::recordLate, this, opening));
    handler(std::move(exchange));
}

RequestEnds Tap::addRequest(trace::Opening opening, std::unique_ptr<transport::HttpExchange> exchange)
{
    auto link = std::make_unique<AnswerLink>(std::move(exchange));
    AnswerLink* client = link.get();
    TappedConnection& connection = addConnection(std::move(opening), std::move(link));
    return {connection.front(), client, &connection.closing()};
}

std::unique_ptr<transport::HttpExchange> Tap::recordLate(const trace::Opening& opening,
                                                         std::unique_ptr<transport::HttpExchange> exchange)
{
    const transport::HttpRequest request = exchange->request();
    RequestEnds ends = addRequest(opening, std::move(exchange));
    if (trace::isRecordedBody(contentTypeIn(request.headers), request.body))
        m_connections.at(m_lastConnection)->recordPassed(request.body);
    else if (!request.body.isEmpty())
        ends.closing->leaveOut(trace::whyBodyIsLeftOut(request.body));
    return std::make_unique<TappedExchange>(request, std::move(ends));
}

TappedConnection& Tap::addConnection(trace::Opening opening, std::unique_ptr<transport::Link> link)
{
    const trace::ConnectionId id = newConnectionId();
    announce();
    m_connections[id] = std::make_unique<TappedConnection>(*this, id, std::move(opening), std::move(link));
    return *m_connections[id];
}

std::shared_ptr<bool> Tap::ownDialOf(const transport::Handshake& handshake) const
{
    const auto dial = m_dials.find(transport::header(handshake.headers, simulatorHeader).value_or(""));
    return dial == m_dials.end() ? nullptr : dial->second.lock();
}

void Tap::dial(const transport::DialRequest& request, QObject* context, Callback done)
{
    std::erase_if(m_dials, [](const auto& dial) { return dial.second.expired(); });
    const auto accepted = std::make_shared<bool>(false);
    const QByteArray dialId = randomUuid().toLatin1();
    m_dials[dialId] = accepted;
    transport::DialRequest marked = request;
    marked.headers.append({simulatorHeader, dialId});
    transport::DirectDialer().dial(marked, context, [this, accepted, done = std::move(done)](transport::Dialed link) {
        // A connection that this tap has accepted is recorded at that end already.
        if (!link || *accepted)
            return done(std::move(link));
        // The slot does nothing. It keeps the dial known for as long as its request may arrive here.
        if (!(*link)->handshake().method.isEmpty())
            connect(link->get(), &QObject::destroyed, [accepted] {});
        done(wrap(std::move(*link), trace::Vantage::Simulator));
    });
}

void Tap::observe(QObject* context, Observer observer)
{
    std::erase_if(m_observers, [](const auto& each) { return each.first.isNull(); });
    m_observers.emplace_back(context, std::move(observer));
}

void Tap::setInterceptor(QObject* context, Interceptor interceptor)
{
    m_interceptorContext = context;
    m_interceptor = std::move(interceptor);
}

bool Tap::inject(trace::ConnectionId connection, trace::Side from, const QByteArray& frame)
{
    const auto found = m_connections.find(connection);
    return found != m_connections.end() && found->second->inject(from, frame);
}

void Tap::forward(qint64 held, const std::optional<QByteArray>& edited)
{
    if (const auto found = m_holds.find(held); found != m_holds.end())
        found->second->release(held, trace::Mark::Held, edited);
}

void Tap::drop(qint64 held)
{
    if (const auto found = m_holds.find(held); found != m_holds.end())
        found->second->release(held, trace::Mark::Dropped, std::nullopt);
}

TapStatus Tap::status() const
{
    TapStatus status{.faults = m_faults.list()};
    for (auto at = m_holds.begin(); at != m_holds.end() && status.held.size() < TapStatus::maxListed; ++at)
        status.held.append(at->second->heldFrame(at->first));
    for (auto at = m_connections.rbegin(); at != m_connections.rend(); ++at) {
        const trace::Opening& opening = at->second->opening();
        // The simulator's are the ones most wanted, however many came after them.
        if (at->second->isOpen() && (opening.simulator || status.connections.size() < TapStatus::maxListed))
            status.connections.append({at->first, opening.role, opening.simulator, QUrl(opening.url).path()});
    }
    return status;
}

void Tap::announce()
{
    if (!m_announcement.isActive())
        m_announcement.start();
}

void Tap::record(const trace::Entry& entry, const trace::Opening& opening)
{
    const bool isIntercepted = m_interceptorContext && m_interceptor(entry, opening);
    if (!isIntercepted)
        m_recorder.append(entry);
    for (const auto& [context, observer] : m_observers) {
        if (context)
            observer(entry, opening);
    }
}

void Tap::recordSpan(const trace::Entry& span)
{
    const bool isIntercepted = m_interceptorContext && m_interceptor(span, {});
    if (!isIntercepted)
        m_recorder.append(span);
}

void Tap::resumeStalled()
{
    const std::set<trace::ConnectionId> stalled = std::exchange(m_stalled, {});
    for (const trace::ConnectionId id : stalled) {
        if (const auto found = m_connections.find(id); found != m_connections.end())
            found->second->resume();
    }
}

} // namespace drawbridge::tap
