#include "lib/base/json/jsoncursor.h"
#include "lib/trace/entries/requestline.h"
#include "lib/trace/exchange/formats.h"

#include <QCoreApplication>
#include <QHash>

namespace drawbridge::trace {
namespace {

constexpr auto lastEventIdHeader = "Last-Event-ID";

/// What the first line of an HTTP request tells of it, as a JSONL file has no opens.
struct RequestOfLine {
    QString method;
    QString url;
    QString lastEventId;

    static void describe(auto& self, auto& field)
    {
        field.required("method", self.method);
        field.required("url", self.url);
        field.optional("last_event_id", self.lastEventId);
    }
};

/// Gives each line to the sink as a frame, after an Open for a connection that is new.
class JsonlReader
{
    Q_DECLARE_TR_FUNCTIONS(Trace)
public:
    JsonlReader(QByteArrayView text, const EntrySink& sink) : m_text(text), m_cursor(text), m_sink(sink) {}

    Result<void> run()
    {
        // `jq -s` makes one list of the lines.
        if (m_cursor.peek() == '[')
            m_cursor.items([this] { next(); });
        while (!m_ended && !m_cursor.isFinished())
            next();
        return m_outcome;
    }

private:
    struct LineFields {
        QByteArrayView time, connection, from, text, binary, fault, implied, request;
    };

    void next()
    {
        const qsizetype start = m_cursor.position() - m_text.data();
        if (const Result<void> read = readLine(); !read) {
            m_outcome = atLine(m_text, start, read.error().message);
            m_ended = true;
        }
        if (m_ended)
            m_cursor.stop();
    }

    Result<void> readLine()
    {
        LineFields line;
        const bool isObject = m_cursor.peek() == '{';
        m_cursor.fields({{"time", &line.time},
                         {"connection", &line.connection},
                         {"from", &line.from},
                         {"text", &line.text},
                         {"binary", &line.binary},
                         {"fault", &line.fault},
                         {"implied", &line.implied},
                         {"request", &line.request}});
        if (const Result<void> depth = m_cursor.checkDepth(); !depth)
            return depth;
        if (!isObject || m_cursor.hasFailed())
            return Error{tr("this is not a whole JSON object, so the file is neither a HAR nor a JSONL trace")};

        Entry entry;
        const std::optional<qint64> time = m_times.read(unquoted(line.time, m_scratch));
        if (!time)
            return Error{tr("“time” must be a time in ISO 8601, such as 2027-01-31T12:00:00.000Z")};
        entry.time = *time;

        const QByteArrayView from = unquoted(line.from, m_scratch);
        if (from.compare("server", Qt::CaseInsensitive) == 0)
            entry.from = Side::Server;
        else if (from.compare("agent", Qt::CaseInsensitive) == 0)
            entry = {.time = *time, .connection = agentConnection, .kind = EntryKind::Span, .from = Side::Server};
        else if (from.compare("client", Qt::CaseInsensitive) != 0)
            return Error{tr("“from” must be \"client\" or \"server\"")};

        entry.binary = unquoted(line.binary, m_scratch) == "true";
        entry.data = readFrameString(line.text, entry.binary, m_scratch);
        if (entry.data.isNull())
            return Error{tr("“text” must be a string that holds the frame, in base64 when “binary” is true")};
        if (entry.isFrame()) {
            entry.mark = readMark(line.fault);
            entry.implied = readImplied(line.implied);
            entry.connection = connectionOf(line, entry.time);
        }
        deliver(entry);
        return {};
    }

    ConnectionId connectionOf(const LineFields& line, qint64 time)
    {
        ConnectionId& id = m_connections[line.connection];
        if (id == 0) {
            Opening opening = openingOf(line.request);
            id = m_numbers.assign(unquoted(line.connection), opening);
            const QByteArray data = opening.data();
            deliver({.time = time, .connection = id, .kind = EntryKind::Open, .data = data});
        }
        return id;
    }

    /// Another program's file may have a member of that name too, so one of any other shape is passed over.
    static Opening openingOf(QByteArrayView member)
    {
        const Result<Json> json = Json::parse(member);
        const Result<RequestOfLine, DecodeError> request = decode<RequestOfLine>(json ? *json : Json());
        if (!request)
            return {};
        Opening opening{.url = request->url, .method = request->method};
        if (!request->lastEventId.isEmpty())
            opening.headers.append({lastEventIdHeader, request->lastEventId});
        return opening;
    }

    void deliver(const Entry& entry)
    {
        if (m_ended)
            return;
        const double done = double(m_cursor.position() - m_text.data()) / double(m_text.size());
        m_ended = !m_sink(entry, done);
    }

    QByteArrayView m_text;
    JsonCursor m_cursor;
    const EntrySink& m_sink;
    QHash<QByteArrayView, ConnectionId> m_connections;
    ConnectionNumbers m_numbers;
    IsoMicros m_times;
    QByteArray m_scratch;
    bool m_ended = false;
    Result<void> m_outcome;
};

} // namespace

Result<void> readJsonl(QByteArrayView text, const EntrySink& sink)
{
    return JsonlReader(text, sink).run();
}

Result<void> writeJsonl(Recording& recording, const Selection& selection, ExportOutput& out)
{
    const bool imported = recording.about().imported;
    const auto total = double(recording.entryCount());
    QHash<ConnectionId, QByteArray> names;
    // Of the requests that have no line yet.
    QHash<ConnectionId, RequestOfLine> requests;
    IsoMicros times;
    return recording.scan([&](qint64 number, const Entry& entry) {
        if (entry.kind == EntryKind::Open) {
            const Opening opening = Opening::read(entry);
            const QString label = imported ? opening.label : QString();
            if (opening.isRequest())
                requests[entry.connection] = {opening.method, opening.url, RequestLine::of(opening).lastEventId};
            names[entry.connection] = Json(label.isEmpty() ? connectionName(entry.connection) : label).compact();
        } else if (entry.kind == EntryKind::Close) {
            names.remove(entry.connection);
            requests.remove(entry.connection);
        } else if (entry.isSpan() && selection && selection(number, entry)) {
            out.text += R"({"time":")";
            times.append(out.text, entry.time, 6);
            out.text += R"(","from":"agent","text":)";
            appendFrameString(out.text, entry);
            out.text += "}\n";
        } else if (entry.isFrame() && (!selection || selection(number, entry))) {
            out.text += R"({"time":")";
            // A file that came with milliseconds goes out with them.
            times.append(out.text, entry.time, imported && entry.time % 1000 == 0 ? 3 : 6);
            out.text.append(R"(","connection":)").append(names[entry.connection]);
            out.text += entry.from == Side::Client ? R"(,"from":"client","text":)" : R"(,"from":"server","text":)";
            appendFrameString(out.text, entry);
            if (entry.binary)
                out.text += R"(,"binary":true)";
            if (entry.mark != Mark::None)
                out.text += R"(,"fault":)" + encode(entry.mark).compact();
            if (entry.implied != Implied::None)
                out.text += R"(,"implied":)" + encode(entry.implied).compact();
            if (requests.contains(entry.connection))
                out.text += R"(,"request":)" + encode(requests.take(entry.connection)).compact();
            out.text += "}\n";
        }
        return out.advance(double(number) / total);
    });
}

} // namespace drawbridge::trace
