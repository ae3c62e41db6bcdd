#include "lib/base/json/jsoncursor.h"
#include "lib/trace/exchange/formats.h"

#include <QCoreApplication>
#include <QHash>

namespace drawbridge::trace {
namespace {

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
        QByteArrayView time, connection, from, text, binary, fault;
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
                         {"fault", &line.fault}});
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
            entry.connection = connectionOf(line.connection, entry.time);
        }
        deliver(entry);
        return {};
    }

    ConnectionId connectionOf(QByteArrayView name, qint64 time)
    {
        ConnectionId& id = m_connections[name];
        if (id == 0) {
            Opening opening;
            id = m_numbers.assign(unquoted(name), opening);
            const QByteArray data = opening.data();
            deliver({.time = time, .connection = id, .kind = EntryKind::Open, .data = data});
        }
        return id;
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
    IsoMicros times;
    return recording.scan([&](qint64 number, const Entry& entry) {
        if (entry.kind == EntryKind::Open) {
            const QString label = imported ? Opening::read(entry).label : QString();
            names[entry.connection] = Json(label.isEmpty() ? connectionName(entry.connection) : label).compact();
        } else if (entry.kind == EntryKind::Close) {
            names.remove(entry.connection);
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
            out.text += "}\n";
        }
        return out.advance(double(number) / total);
    });
}

} // namespace drawbridge::trace
