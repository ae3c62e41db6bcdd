#include "lib/client/conformance/script.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/base/transport/closecode.h"
#include "lib/client/conformance/rawframes.h"
#include "lib/client/conformance/waiting.h"
#include "lib/protocol/session/session.h"
#include "lib/protocol/widget/widget.h"
#include "lib/trace/entries/requestline.h"
#include "lib/trace/lint/analyzer.h"
#include "lib/trace/recording/recording.h"

namespace drawbridge::conformance {
namespace {

using trace::EntryKind;
using trace::Mark;
using trace::Side;

/// False for a frame that a fault kept from the server, or that a fault sent in its name.
bool isAsTheServerSawIt(const trace::Entry& entry)
{
    if (!entry.isFrame())
        return !entry.isNote() && !entry.isSpan();
    if (entry.from == Side::Client)
        return entry.wasDelivered() && entry.mark != Mark::Answered;
    return entry.mark != Mark::Injected && entry.mark != Mark::Edited && entry.mark != Mark::Duplicated;
}

/// Makes a Script in two passes over a recording: survey() gets each entry, and then read() does.
class ScriptReader
{
public:
    explicit ScriptReader(const widget::Dialect& dialect) : m_dialect(dialect), m_analyzer(dialect) {}

    /// The first pass finds each connection's protocol, and the ids that are worth remembering.
    void survey(const trace::Entry& entry)
    {
        const lint::Facts facts = m_analyzer.feed(entry);
        ConnectionState& state = m_states[entry.connection];
        if (facts.protocol)
            state.protocol = facts.protocol;
        if (entry.kind == EntryKind::Open) {
            const trace::Opening opening = trace::Opening::read(entry);
            if (opening.isRequest() && !opening.continued)
                state.request = trace::RequestLine::of(opening);
            state.isRequest = opening.isRequest();
            m_sentIds.insert(state.request.sessionId);
            m_sentIds.insert(state.request.lastEventId);
        }
        if (state.request.route == trace::Route::Chat)
            state.protocol = Protocol::Session;
        if (facts.type == FrameType::Connected)
            state.wasGreeted = true;
        if (!entry.isFrame() || entry.from != Side::Client)
            return;
        const QByteArray ours = widget::textInOurWords(entry.data.toByteArray(), m_dialect);
        for (const QString& field : Script::idFields(state.protocol.value_or(Protocol::Widget)))
            m_sentIds.insert(unquoted(memberOf(ours, field.toLatin1())));
    }

    void read(const trace::Entry& entry)
    {
        ConnectionState& state = m_states[entry.connection];
        if (entry.kind == EntryKind::Open && state.request.route == trace::Route::Terminate)
            readTermination(state.request.sessionId);
        const bool isWholeSocket =
            state.protocol == Protocol::Widget || (state.protocol == Protocol::Session && state.wasGreeted);
        const bool isReplayable = state.isRequest ? state.request.route == trace::Route::Chat : isWholeSocket;
        if (!isReplayable || !isAsTheServerSawIt(entry) || state.isClosed)
            return;
        if (entry.kind == EntryKind::Open) {
            // An Open comes again after a gap in the recording.
            if (m_script.connections.contains(entry.connection))
                return;
            m_script.connections.emplace(entry.connection,
                                         Script::RecordedConnection{*state.protocol, trace::Opening::read(entry)});
            m_script.steps.append({entry.connection, EntryKind::Open});
        } else if (entry.kind == EntryKind::Close) {
            close(entry.connection, entry.from, trace::Closing::read(entry));
        } else if (entry.from == Side::Client && state.isRequest) {
            readBody(entry, state);
        } else if (entry.from == Side::Client) {
            readClientFrame(entry, state);
        } else if (state.protocol == Protocol::Session || state.hasSpoken) {
            readServerFrame(entry, state);
        }
    }

    Script finish()
    {
        for (const auto& [id, connection] : m_script.connections) {
            if (!m_states[id].isClosed)
                close(id, Side::Client, {transport::closecode::normal});
        }
        return std::move(m_script);
    }

private:
    struct RecordedRequest {
        QString slot;
        /// The deadline of its reply, in Unix microseconds.
        qint64 due = 0;
    };
    struct ConnectionState {
        std::optional<Protocol> protocol;
        bool isRequest = false;
        trace::RequestLine request;
        bool wasGreeted = false;
        /// Whether the client has sent a frame. Until then, what a widget's server says belongs to a turn from before
        /// the capture.
        bool hasSpoken = false;
        bool isClosed = false;
        bool justApproved = false;
        /// The frames that are owed an answer on the Turns track.
        qsizetype asked = 0;
        QHash<QString, RecordedRequest> requests;
    };

    /// In our words. Null for a frame that is no JSON object.
    Json objectOf(const trace::Entry& entry) const
    {
        const Result<Json> json = Json::parse(entry.data);
        return json && json->isObject() && !entry.binary ? widget::inOurWords(*json, m_dialect) : Json();
    }

    void readTermination(const QString& sessionId)
    {
        const trace::ConnectionId stream = m_latestStreams.value(sessionId);
        if (stream == 0 || m_states.value(stream).isClosed)
            return;
        Outline& outline = m_script.connections.at(stream).outline;
        m_script.steps.append(
            {stream, EntryKind::Frame, outline.position(), session::serialize(session::Stop{sessionId})});
        outline.distrustRestOfTurn();
    }

    /// A JSONL file has no closes. Left open, a stream that has had its whole answer would be sent the next one too.
    void closeFinishedStream(const QString& sessionId)
    {
        const trace::ConnectionId stream = m_latestStreams.value(sessionId);
        if (stream != 0 && !m_states.value(stream).isClosed && isAllAnswered(stream))
            close(stream, Side::Server, {transport::closecode::normal});
    }

    bool isAllAnswered(trace::ConnectionId id) const
    {
        const auto [answered, begun] = m_script.connections.at(id).outline.position()[Outline::Turns];
        return answered > 0 && answered >= m_states.value(id).asked && begun == 0;
    }

    /// Reads a request's body as the frame that a socket would have carried.
    void readBody(trace::Entry entry, ConnectionState& state)
    {
        Json frame = objectOf(entry);
        if (frame.isNull())
            return readClientFrame(entry, state);
        closeFinishedStream(frame["session_id"].string());
        const bool resumes = !state.request.lastEventId.isEmpty();
        frame.set("type", resumes ? session::Subscribe::type : session::Chat::type);
        if (resumes)
            frame.set("last_event_id", state.request.lastEventId);
        const QByteArray data = frame.compact();
        entry.data = data;
        readClientFrame(entry, state);
    }

    void readClientFrame(const trace::Entry& entry, ConnectionState& state)
    {
        Script::RecordedConnection& connection = m_script.connections.at(entry.connection);
        const Json frame = objectOf(entry);
        const FrameType type = frameTypeOf(frame, Side::Client);
        const bool isSession = state.protocol == Protocol::Session;
        const bool isReply = !frame["req_id"].isNull();
        const bool answersUnrecordedRequest = isReply && !state.hasSpoken;
        if ((isSession && isHeartbeat(type)) || answersUnrecordedRequest)
            return;
        // An approval is never replayed. Its type is read from the bytes, since a server may take one that is binary
        // or malformed.
        state.justApproved = drawbridge::frameTypeOf(entry.data, entry.from) == FrameType::Approval;
        if (state.justApproved)
            return;
        state.hasSpoken = true;
        // A widget's server also answers what it cannot read, with an error.
        const bool widgetAnswers = !isReply && classOf(type) != FrameClass::Notice;
        const bool sessionAnswers = isVisitorMessage(type) && type != FrameType::Message;
        const bool isOwedAnswer = isSession ? sessionAnswers : widgetAnswers;
        if (sessionAnswers || type == FrameType::Subscribe)
            connection.usedSession = true;
        if (isOwedAnswer)
            ++state.asked;

        const RecordedRequest request = state.requests.value(frame["req_id"].text());
        if (!request.slot.isEmpty() && entry.time <= request.due)
            connection.requests[request.slot] = true;
        m_script.steps.append({entry.connection, EntryKind::Frame, connection.outline.position(),
                               entry.data.toByteArray(), entry.binary, request.slot});
        if (isSession && type == FrameType::Stop)
            connection.outline.distrustRestOfTurn();
    }

    void readServerFrame(const trace::Entry& entry, ConnectionState& state)
    {
        Script::RecordedConnection& connection = m_script.connections.at(entry.connection);
        Json frame = objectOf(entry);
        if (entry.implied == trace::Implied::Error && !frame.isNull())
            frame.set("type", session::ErrorFrame::type);
        const FrameType type = frameTypeOf(frame, Side::Server);
        if (frame.isNull() || isHeartbeat(type))
            return;
        if (state.isRequest && frame["session_id"].isString())
            m_latestStreams.insert(frame["session_id"].string(), entry.connection);
        const bool isError = type == FrameType::Error;
        // An error that answers an approval cannot come again, since the approval is not sent again.
        if (isError && state.justApproved) {
            state.justApproved = false;
            return;
        }
        if (isError && frame["code"].string() == nameOf(widget::ErrorCode::Unauthorized))
            connection.wasRefused = true;

        const Outline::Spot spot = connection.outline.add(frame);
        // An error only repeats the id that it was sent.
        if (!isError)
            noteSources(frame, entry.connection, spot);
        if (isBridgeRequest(frame)) {
            const bool isPrefetch = frame["reason"].string() == nameOf(widget::ReadReason::Prefetch);
            const std::chrono::microseconds deadline = isPrefetch ? widget::prefetchDeadline : widget::bridgeDeadline;
            const RecordedRequest request{connection.outline.slotOf(frame), entry.time + deadline.count()};
            state.requests.insert(frame["req_id"].text(), request);
            connection.requests.insert(request.slot, false);
        }
    }

    /// Remembers where the server first gave each id that a client sends back.
    void noteSources(const Json& frame, trace::ConnectionId connection, const Outline::Spot& spot)
    {
        for (const QString& field : Outline::idFields()) {
            const QString& id = frame[field].string();
            if (!id.isEmpty() && m_sentIds.contains(id) && !m_script.sources.contains(id))
                m_script.sources.insert(id, {connection, spot, field, m_script.steps.size()});
        }
    }

    void close(trace::ConnectionId id, Side by, const trace::Closing& closing)
    {
        Script::RecordedConnection& connection = m_script.connections.at(id);
        ConnectionState& state = m_states[id];
        state.isClosed = true;
        const Outline::Position position = connection.outline.position();
        connection.isWhole = isAllAnswered(id);
        const bool wasShutOut = closing.status == 401 || closing.status == 403;
        connection.wasThrownOut =
            wasShutOut || (by == Side::Server && closing.code == transport::closecode::policyViolation);
        connection.wasRefused = connection.wasRefused || closing.status == 401;
        const int code = closing.code == trace::Closing::unknownCode ? transport::closecode::normal : closing.code;
        m_script.steps.append({.connection = id, .kind = EntryKind::Close, .after = position, .closeCode = code});
    }

    const widget::Dialect& m_dialect;
    lint::Analyzer m_analyzer;
    QHash<trace::ConnectionId, ConnectionState> m_states;
    QSet<QString> m_sentIds;
    /// By session, the request that streamed it last.
    QHash<QString, trace::ConnectionId> m_latestStreams;
    Script m_script;
};

} // namespace

const QStringList& Script::idFields(Protocol protocol)
{
    // A widget's session_id names its visitor, and is not the server's to give.
    static const QStringList ofWidget{"conversation_id", "message_id"};
    static const QStringList ofSession{"session_id", "last_event_id"};
    return protocol == Protocol::Session ? ofSession : ofWidget;
}

Result<Script> Script::read(trace::Recording& recording, const widget::Dialect& dialect)
{
    ScriptReader reader(dialect);
    for (const auto pass : {&ScriptReader::survey, &ScriptReader::read}) {
        const Result<void> scanned = recording.scan([&](qint64, const trace::Entry& entry) {
            (reader.*pass)(entry);
            return !isCancelled();
        });
        if (!scanned)
            return scanned.error();
    }
    return reader.finish();
}

} // namespace drawbridge::conformance
