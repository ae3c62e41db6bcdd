#include "lib/client/conformance/script.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/base/transport/closecode.h"
#include "lib/client/conformance/testlink.h"
#include "lib/protocol/widget/widget.h"
#include "lib/trace/lint/analyzer.h"
#include "lib/trace/recording/recording.h"

namespace drawbridge::conformance {
namespace {

using trace::EntryKind;
using trace::Mark;
using trace::Side;

/// What the server got and what it sent, whatever a fault made of it on the way.
bool isAsTheServerSawIt(const trace::Entry& entry)
{
    if (!entry.isFrame())
        return true;
    if (entry.from == Side::Client)
        return entry.wasDelivered() && entry.mark != Mark::Answered;
    return entry.mark != Mark::Injected && entry.mark != Mark::Edited && entry.mark != Mark::Duplicated;
}

Json objectOf(const trace::Entry& entry)
{
    const Result<Json> json = Json::parse(entry.data);
    return json && json->isObject() && !entry.binary ? *json : Json();
}

class ScriptReader
{
public:
    /// The first pass finds each connection's protocol, and the ids that are worth remembering.
    void survey(const trace::Entry& entry)
    {
        const lint::Facts facts = m_analyzer.feed(entry);
        Reading& reading = m_readings[entry.connection];
        if (facts.protocol)
            reading.protocol = facts.protocol;
        reading.wasGreeted |= facts.type == FrameType::Connected;
        if (!entry.isFrame() || entry.from != Side::Client)
            return;
        for (const QString& field : Script::idFields(reading.protocol.value_or(Protocol::Widget)))
            m_sentIds.insert(unquoted(memberOf(entry.data, field.toLatin1())));
    }

    void read(const trace::Entry& entry)
    {
        Reading& reading = m_readings[entry.connection];
        const bool isReplayable =
            reading.protocol == Protocol::Widget || (reading.protocol == Protocol::Session && reading.wasGreeted);
        if (!isReplayable || !isAsTheServerSawIt(entry) || reading.isClosed)
            return;
        if (entry.kind == EntryKind::Open) {
            // An Open comes again after a gap in the recording.
            if (m_script.connections.contains(entry.connection))
                return;
            m_script.connections.emplace(entry.connection,
                                         Script::RecordedConnection{*reading.protocol, trace::Opening::read(entry)});
            m_script.steps.append({entry.connection, EntryKind::Open});
        } else if (entry.kind == EntryKind::Close) {
            close(entry.connection, entry.from, trace::Closing::read(entry));
        } else if (entry.from == Side::Client) {
            readClientFrame(entry, reading);
        } else if (reading.protocol == Protocol::Session || reading.hasSpoken) {
            readServerFrame(entry, reading);
        }
    }

    Script finish()
    {
        for (const auto& [id, connection] : m_script.connections) {
            if (!m_readings[id].isClosed)
                close(id, Side::Client, {transport::closecode::normal});
        }
        return std::move(m_script);
    }

private:
    struct Request {
        QString slot;
        /// Unix microseconds.
        qint64 due = 0;
    };
    struct Reading {
        std::optional<Protocol> protocol;
        bool wasGreeted = false;
        /// Until it has, what a widget's server says belongs to a turn from before the capture.
        bool hasSpoken = false;
        bool isClosed = false;
        bool justApproved = false;
        /// The frames that are owed an answer on the Turns track.
        qsizetype asked = 0;
        QHash<QString, Request> requests;
    };

    void readClientFrame(const trace::Entry& entry, Reading& reading)
    {
        Script::RecordedConnection& connection = m_script.connections.at(entry.connection);
        const Json frame = objectOf(entry);
        const FrameType type = frameTypeOf(frame, Side::Client);
        const bool isSession = reading.protocol == Protocol::Session;
        const bool isReply = !frame["req_id"].isNull();
        if ((isSession && isHeartbeat(type)) || (isReply && !reading.hasSpoken))
            return;
        // Some server may take one that is binary or malformed.
        reading.justApproved = drawbridge::frameTypeOf(entry.data, entry.from) == FrameType::Approval;
        if (reading.justApproved)
            return;
        reading.hasSpoken = true;
        // A widget's server also answers what it cannot read, with an error.
        const bool widgetAnswers = !isReply && classOf(type) != FrameClass::Notice;
        const bool sessionAnswers = isVisitorMessage(type) && type != FrameType::Message;
        if (isSession ? sessionAnswers : widgetAnswers)
            ++reading.asked;

        const Request request = reading.requests.value(frame["req_id"].text());
        if (!request.slot.isEmpty() && entry.time <= request.due)
            connection.requests[request.slot] = true;
        m_script.steps.append({entry.connection, EntryKind::Frame, connection.outline.position(),
                               entry.data.toByteArray(), entry.binary, request.slot});
        if (isSession && type == FrameType::Stop)
            connection.outline.distrustRestOfTurn();
    }

    void readServerFrame(const trace::Entry& entry, Reading& reading)
    {
        Script::RecordedConnection& connection = m_script.connections.at(entry.connection);
        const Json frame = objectOf(entry);
        const FrameType type = frameTypeOf(frame, Side::Server);
        // An error that answers an approval cannot come again, since the approval is not sent again.
        if (frame.isNull() || isHeartbeat(type) ||
            (type == FrameType::Error && std::exchange(reading.justApproved, false)))
            return;
        connection.wasRefused |=
            type == FrameType::Error && frame["code"].string() == nameOf(widget::ErrorCode::Unauthorized);

        const Outline::Spot spot = connection.outline.add(frame);
        // An error only repeats the id that it was sent.
        for (const QString& field : type == FrameType::Error ? QStringList() : Outline::idFields()) {
            const QString& id = frame[field].string();
            if (!id.isEmpty() && m_sentIds.contains(id) && !m_script.sources.contains(id))
                m_script.sources.insert(id, {entry.connection, spot, field, m_script.steps.size()});
        }
        if (isBridgeRequest(frame)) {
            const std::chrono::microseconds deadline = frame["reason"].string() == nameOf(widget::ReadReason::Prefetch)
                                                           ? widget::prefetchDeadline
                                                           : widget::bridgeDeadline;
            const Request request{connection.outline.slotOf(frame), entry.time + deadline.count()};
            reading.requests.insert(frame["req_id"].text(), request);
            connection.requests.insert(request.slot, false);
        }
    }

    void close(trace::ConnectionId id, Side by, const trace::Closing& closing)
    {
        Script::RecordedConnection& connection = m_script.connections.at(id);
        Reading& reading = m_readings[id];
        reading.isClosed = true;
        const Outline::Position position = connection.outline.position();
        const auto [answered, begun] = position[Outline::Turns];
        connection.isWhole = answered > 0 && answered >= reading.asked && begun == 0;
        connection.wasThrownOut = by == Side::Server && closing.code == transport::closecode::policyViolation;
        m_script.steps.append(
            {.connection = id, .kind = EntryKind::Close, .after = position, .closeCode = closing.code});
    }

    lint::Analyzer m_analyzer;
    QHash<trace::ConnectionId, Reading> m_readings;
    QSet<QString> m_sentIds;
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

Result<Script> Script::read(trace::Recording& recording)
{
    ScriptReader reader;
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
