#include "lib/trace/lint/analyzer.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/protocol/dialect/dialect.h"
#include "lib/trace/entries/entry.h"
#include "lib/trace/lint/agentwatch.h"
#include "lib/trace/lint/requestmachine.h"
#include "lib/trace/lint/requestreader.h"
#include "lib/trace/lint/sessionmachine.h"
#include "lib/trace/lint/shapecheck.h"
#include "lib/trace/lint/widgetmachine.h"
#include "lib/trace/lint/witnesswatch.h"

#include <QUrl>

namespace drawbridge::lint {
namespace {

/// How many frames that tell no protocol are kept, to be judged once a later one does.
constexpr size_t maxUndecided = 64;
constexpr qsizetype maxUndecidedBytes = 4096;

struct UndecidedFrame {
    trace::Entry entry;
    QByteArray data;
    Place place;
};

struct WatchedConnection {
    bool fromStart = false;
    /// The server is the one that recorded, so a breakpoint stops its deadlines.
    bool servedHere = false;
    /// It is one of all the sockets and streams that a page has, and may be about anything.
    bool capturedFromPage = false;
    /// What the path suggests. Other programs use /ws too, so it settles only frames that both protocols have.
    std::optional<Protocol> hint;
    std::optional<Protocol> protocol;
    /// Set for an HTTP request.
    std::optional<RequestReader> request;
    std::unique_ptr<Machine> machine;
    std::vector<UndecidedFrame> undecided;
    Place last;
    /// These have been reported. Each finding is taken back if its answer comes after all.
    QList<Overdue> unanswered;
    WitnessWatch witness;
};

Frame frameOn(const WatchedConnection& connection, const trace::Entry& entry, const Place& place)
{
    Frame frame(entry, place);
    if (connection.request)
        connection.request->complete(frame, entry);
    return frame;
}

/// A type alone proves little: a bundler's hot-reload socket says `connected` and `error` too.
bool hasMemberOfOurProtocols(const Frame& frame)
{
    const auto isThere = [&](QByteArrayView key) { return !memberOf(frame.bytes, key).isNull(); };
    constexpr std::array keys{"widget_key", "conversation_id", "req_id", "session_id", "event_id"};
    return std::ranges::any_of(keys, isThere);
}

/// Nothing when the frame could as well belong to another protocol.
std::optional<Protocol> protocolShownBy(const Frame& frame, std::optional<Protocol> hint)
{
    if (frame.type == FrameType::Message) {
        const bool isWidgets =
            frame.json.find("widget_key") || (hint == Protocol::Widget && frame.json.find("message"));
        return isWidgets ? std::optional(Protocol::Widget) : std::nullopt;
    }
    if (frame.type == FrameType::Error)
        return frame.json.find("code") ? hint : std::nullopt;
    if (isHeartbeat(frame.type))
        return hint == Protocol::Session ? hint : std::nullopt;

    for (const Protocol protocol : {Protocol::Widget, Protocol::Session}) {
        if (!frameSpec(protocol, frame.place.sender(), frame.type))
            continue;
        // A client may be at the wrong address, but a server knows what it speaks.
        const bool isAtWrongAddress = frame.place.client && hint && hint != protocol;
        return isAtWrongAddress ? std::nullopt : std::optional(protocol);
    }
    return std::nullopt;
}

} // namespace

struct Analyzer::State {
    widget::Dialect dialect;
    Journal journal;
    AgentWatch agent{journal};
    EventLogs logs;
    std::map<trace::ConnectionId, WatchedConnection> connections;
    qint64 entries = 0;
    qint64 frames = 0;
    qint64 time = 0;

    void open(const trace::Entry& entry);
    void openRequest(WatchedConnection& connection, const trace::Opening& opening);
    void close(const trace::Entry& entry);
    void adopt(WatchedConnection& connection, Protocol protocol);
    Machine* finalMachineOf(WatchedConnection& connection);
    void judge(WatchedConnection& connection, Frame& frame, Facts& facts);
    void reportUnanswered(WatchedConnection& connection, QList<Overdue> requests);
};

void Analyzer::State::open(const trace::Entry& entry)
{
    const trace::Opening opening = trace::Opening::read(entry);
    const QString path = QUrl(opening.url).path();
    // After a gap in the recording, nothing that was known of the connection holds.
    if (const auto before = connections.extract(entry.connection); !before.empty()) {
        for (const Overdue& request : std::as_const(before.mapped().unanswered))
            journal.retract(request.rule, request.request.entry);
    }
    WatchedConnection& connection = connections[entry.connection];
    connection.fromStart = opening.role != trace::Vantage::Imported && !opening.continued;
    connection.servedHere = opening.role == trace::Vantage::Server;
    connection.capturedFromPage = opening.role == trace::Vantage::Browser;
    if (path.endsWith(u"/ws"))
        connection.hint = path.endsWith(u"/v2/ws") ? Protocol::Session : Protocol::Widget;
    if (opening.isRequest())
        openRequest(connection, opening);
}

void Analyzer::State::openRequest(WatchedConnection& connection, const trace::Opening& opening)
{
    const RequestReader& request = connection.request.emplace(opening);
    connection.hint = request.protocol();
    if (connection.hint)
        connection.capturedFromPage = false;
    // On any other path, the frames may not tell which request of the protocol they answer.
    if (!request.line().isKnown() && opening.role != trace::Vantage::Browser)
        connection.fromStart = false;
    if (request.line().isKnown() && !request.line().sessionId.isEmpty())
        adopt(connection, Protocol::Session);
}

void Analyzer::State::close(const trace::Entry& entry)
{
    const auto closed = connections.extract(entry.connection);
    Machine* machine = closed.empty() ? nullptr : finalMachineOf(closed.mapped());
    if (!machine)
        return;
    Place last = closed.mapped().last;
    last.time = entry.time;
    last.client = entry.from == trace::Side::Client;
    last.isInjected = false;
    const trace::Closing closing = trace::Closing::read(entry);
    machine->closing(closing);
    reportUnanswered(closed.mapped(), machine->overdue(entry.time));
    machine->closed(last, closing.code);
}

/// For a connection that has ended. If it never showed its protocol, the frames that were kept get one last look.
/// Gives nullptr when they show none either.
Machine* Analyzer::State::finalMachineOf(WatchedConnection& connection)
{
    // A server of the session protocol would have said connected before refusing anything.
    const auto isRefusal = [](const UndecidedFrame& kept) {
        return !kept.place.client && enumFromName<widget::ErrorCode>(unquoted(memberOf(kept.data, "code")));
    };
    const bool clientSpokeFirst = !connection.undecided.empty() && connection.undecided.front().place.client;
    const bool isOtherRequest =
        clientSpokeFirst && connection.undecided.front().entry.implied == trace::Implied::Request;
    if (clientSpokeFirst && !isOtherRequest && std::ranges::any_of(connection.undecided, isRefusal))
        adopt(connection, Protocol::Widget);
    return connection.machine.get();
}

void Analyzer::State::adopt(WatchedConnection& connection, Protocol protocol)
{
    connection.protocol = protocol;
    const bool lacksItsBody = connection.request && connection.request->line().isKnown() && !connection.last.client &&
                              connection.undecided.empty();
    if (lacksItsBody)
        connection.fromStart = false;
    if (protocol == Protocol::Widget) {
        connection.machine = std::make_unique<WidgetMachine>(journal, connection.fromStart);
    } else {
        const bool isChatOrSocket = !connection.request || connection.request->line().route == trace::Route::Chat;
        auto session = std::make_unique<SessionMachine>(journal, logs, connection.fromStart && isChatOrSocket);
        if (connection.request)
            session->skipOpening();
        connection.machine = std::move(session);
    }
    if (connection.request) {
        connection.machine = std::make_unique<RequestMachine>(journal, logs, protocol, connection.request->line(),
                                                              std::move(connection.machine));
    }
    for (UndecidedFrame& kept : std::exchange(connection.undecided, {})) {
        kept.entry.data = kept.data;
        Frame frame = frameOn(connection, kept.entry, kept.place);
        Facts facts;
        judge(connection, frame, facts);
    }
}

void Analyzer::State::judge(WatchedConnection& connection, Frame& frame, Facts& facts)
{
    if (frame.isOfNoProtocol)
        return connection.machine->receive(frame, facts);
    if (isBridgeRequest(frame.type) || isBridgeReply(frame.type))
        frame.bridge = std::make_shared<BridgeContent>(frame.json, widget::PageReader(dialect));
    if (!dialect.isEmpty())
        frame.readThrough(dialect);
    if (ShapeCheck(journal, frame).run(*connection.protocol))
        connection.machine->receive(frame, facts);
    else
        connection.machine->receiveForeign(frame);
}

/// Reports these as unanswered, in place of those reported before.
void Analyzer::State::reportUnanswered(WatchedConnection& connection, QList<Overdue> requests)
{
    for (const Overdue& earlier : std::as_const(connection.unanswered))
        journal.retract(earlier.rule, earlier.request.entry);
    connection.unanswered = std::move(requests);
    for (const Overdue& overdue : std::as_const(connection.unanswered))
        journal.reportUnanswered(overdue.rule, overdue.request);
}

Analyzer::Analyzer() : m_state(std::make_unique<State>()) {}

Analyzer::Analyzer(const widget::Dialect& dialect) : Analyzer()
{
    m_state->dialect = dialect;
}

Analyzer::~Analyzer() = default;

Facts Analyzer::feed(const trace::Entry& entry)
{
    State& state = *m_state;
    const qint64 number = state.entries;
    ++state.entries;
    state.time = std::max(state.time, entry.time);
    if (!entry.isFrame()) {
        state.journal.addNonFrame(number);
        if (entry.isSpan())
            return state.agent.receiveSpan(entry.data, number);
        if (entry.kind == trace::EntryKind::Open)
            state.open(entry);
        else if (entry.kind == trace::EntryKind::Close)
            state.close(entry);
        else if (entry.isNote())
            state.connections[entry.connection].witness.receiveNote(state.journal, trace::PageNote::read(entry),
                                                                    number);
        return {};
    }

    WatchedConnection& connection = state.connections[entry.connection];
    connection.last = {number, state.frames++, entry.time, entry.connection, entry.from == trace::Side::Client};
    connection.last.isInjected = entry.mark == trace::Mark::Injected;
    Frame frame = frameOn(connection, entry, connection.last);
    if (!connection.machine) {
        const bool mayBeOurs =
            !connection.capturedFromPage || connection.hint == Protocol::Session || hasMemberOfOurProtocols(frame);
        const std::optional<Protocol> shown = protocolShownBy(frame, connection.hint);
        if (shown && mayBeOurs)
            state.adopt(connection, *shown);
    }
    connection.witness.reportLeak(state.journal, frame.place);
    Facts facts{.type = frame.type, .protocol = connection.protocol};
    const bool wasAtBreakpoint = entry.mark == trace::Mark::Held || entry.mark == trace::Mark::Edited;
    if (connection.machine && connection.servedHere && wasAtBreakpoint)
        connection.machine->heldUntil(entry.time);
    if (!entry.wasDelivered()) {
        if (connection.machine && entry.mark == trace::Mark::Dropped)
            connection.machine->dropped(frame);
        return facts;
    }
    const bool canBeKept = connection.undecided.size() < maxUndecided && entry.data.size() <= maxUndecidedBytes;
    if (connection.machine) {
        state.judge(connection, frame, facts);
    } else if (canBeKept) {
        connection.undecided.push_back({entry, entry.data.toByteArray(), connection.last});
    } else {
        // The rules will never see this frame, so they must allow for a missing start.
        connection.fromStart = false;
    }
    connection.witness.receive(state.journal, frame, facts);
    state.agent.receiveFrame(facts);
    return facts;
}

bool Analyzer::reportOverdue(qint64 now)
{
    bool moreToCome = false;
    for (auto& [id, connection] : m_state->connections) {
        if (!connection.machine)
            continue;
        m_state->reportUnanswered(connection, connection.machine->overdue(now));
        moreToCome |= connection.machine->overdue(now + patience + 1).size() > connection.unanswered.size();
    }
    return moreToCome;
}

void Analyzer::finish()
{
    for (auto& [id, connection] : std::exchange(m_state->connections, {})) {
        if (Machine* machine = m_state->finalMachineOf(connection)) {
            m_state->reportUnanswered(connection, machine->overdue(m_state->time));
            machine->finish(m_state->time);
        }
    }
}

const Analysis& Analyzer::analysis() const
{
    return m_state->journal.analysis();
}

} // namespace drawbridge::lint
