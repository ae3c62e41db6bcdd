#include "lib/base/json/jsoncursor.h"
#include "lib/trace/entries/requestline.h"
#include "lib/trace/exchange/formats.h"
#include "lib/trace/exchange/harrequest.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <cmath>
#include <queue>

namespace drawbridge::trace {
namespace {

/// Chrome and mitmproxy write seconds; Playwright writes milliseconds, or -1.
qint64 harMicros(QByteArrayView value)
{
    bool numeric = false;
    QByteArray scratch;
    const double time = unquoted(value, scratch).toDouble(&numeric);
    const bool isInRange = time >= 0 && time <= 1e14;
    if (!numeric || !isInRange)
        return noTime;
    // As seconds, this would be after the year 5000.
    const bool isInMilliseconds = time > 1e11;
    return std::llround(time * (isInMilliseconds ? 1e3 : 1e6));
}

/// Reads all sockets and requests of a HAR with parse(), and then gives out their entries with deliver().
class HarReader
{
    Q_DECLARE_TR_FUNCTIONS(Trace)
public:
    HarReader(QByteArrayView text, const QString& folder) : m_text(text), m_folder(folder) {}

    Result<void> parse()
    {
        JsonCursor cursor(m_text);
        cursor.member("log", [&] { cursor.member("entries", [&] { cursor.items([&] { readEntry(cursor); }); }); });
        if (m_outcome && !cursor.isFinished()) {
            const Result<void> depth = cursor.checkDepth();
            fail(cursor, depth ? tr("the JSON is broken or cut short here") : depth.error().message);
        }
        if (m_outcome &&
            std::ranges::all_of(m_connections, [](const HarConnection& each) { return each.frames.empty(); })) {
            return Error{tr("it holds no WebSocket messages, and no request of either protocol. Open the browser's "
                            "Network panel before the page connects. "
                            "Firefox saves no WebSocket messages at all")};
        }
        return m_outcome;
    }

    /// Interleaves the connections by time, keeping each one's own order.
    Result<void> deliver(const EntrySink& sink)
    {
        // The time of a connection's next entry, the connection, and that entry: -1 is the open, and after the frames
        // the close.
        using Next = std::tuple<qint64, size_t, qsizetype>;
        std::priority_queue<Next, std::vector<Next>, std::greater<>> queue;
        double total = 0;
        for (size_t index = 0; index < m_connections.size(); ++index) {
            queue.emplace(settleTimes(m_connections[index]), index, -1);
            total += double(m_connections[index].frames.size() + 2);
        }
        std::vector<ConnectionId> ids(m_connections.size());
        ConnectionNumbers numbers;
        QByteArray scratch;
        for (qint64 done = 0; !queue.empty(); ++done) {
            const auto [time, index, position] = queue.top();
            queue.pop();
            HarConnection& connection = m_connections[index];
            const qsizetype count = std::ssize(connection.frames);
            Entry entry;
            if (position < 0) {
                ids[index] = numbers.assign(connection.name, connection.opening);
                scratch = connection.opening.data();
                entry = {.time = time, .kind = EntryKind::Open, .data = scratch};
            } else if (position < count) {
                entry = connection.frames[position];
                entry.data = connection.bodies.isEmpty() ? readFrameString(entry.data, entry.binary, scratch)
                                                         : QByteArrayView(connection.bodies.at(position));
                if (entry.data.isNull())
                    return Error{
                        tr("message %1 of %2 is not in base64").arg(position + 1).arg(connectionName(ids[index]))};
            } else {
                entry = *connection.close;
                entry.time = time;
                scratch = connection.closing.data();
                entry.data = scratch;
            }
            entry.connection = ids[index];
            if (!sink(entry, double(done) / total))
                break;
            if (position + 1 < count)
                queue.emplace(connection.frames[position + 1].time, index, position + 1);
            else if (position + 1 == count && connection.close)
                queue.emplace(std::max(time, connection.close->time), index, count);
        }
        return {};
    }

private:
    void readEntry(JsonCursor& cursor)
    {
        HarConnection connection;
        HarEntryText text;
        QByteArrayView started;
        bool hasSocketMessages = false;
        bool isOurRequest = false;
        cursor.members([&](QByteArrayView key) {
            if (key == "_webSocketMessages" || key == requestMessagesKey) {
                bool& isThere = key == requestMessagesKey ? isOurRequest : hasSocketMessages;
                isThere = cursor.peek() == '[';
                cursor.items([&] { readMessage(cursor, connection); });
            } else if (key == "_eventSourceMessages") {
                cursor.items([&] { readEvent(cursor, connection); });
            } else if (key == "request") {
                text.request = cursor.value();
            } else if (key == "response") {
                text.response = cursor.value();
            } else if (key == "timings") {
                text.timings = cursor.value();
            } else if (key == "startedDateTime") {
                started = cursor.value();
            } else if (key == "_drawbridge") {
                readOwnFields(cursor, connection);
            }
        });
        if (!m_outcome || cursor.hasFailed())
            return;
        // Some producers give every entry a list of messages, and leave it empty for a plain request.
        const QByteArrayView status = memberOf(text.response, "status");
        Opening& opening = connection.opening;
        opening.url = unquoted(memberOf(text.request, "url"));
        const bool isAtSocketAddress = !opening.url.startsWith(u"http", Qt::CaseInsensitive);
        const bool isSocket =
            status == "101" || (hasSocketMessages && (isAtSocketAddress || !connection.frames.empty()));
        if (!isSocket)
            opening.method = unquoted(memberOf(text.request, "method")).toUpper();
        if (!isSocket && !isOurRequest && !isWantedRequest(opening, text))
            return;

        connection.started = IsoMicros().read(unquoted(started).toUtf8());
        opening.headers = harHeaders(text.request);
        opening.origin = headerValue(opening.headers, u"Origin");
        if (isSocket)
            readSocket(text, connection);
        else if (!isOurRequest)
            readRequest(cursor, text, connection);
        opening.untimed = int(std::ranges::count(connection.frames, noTime, &Entry::time));
        m_connections.push_back(std::move(connection));
    }

    void readSocket(const HarEntryText& text, HarConnection& connection)
    {
        connection.opening.subprotocol = headerValue(harHeaders(text.response), u"Sec-WebSocket-Protocol");
        const QString attached = unquoted(memberOf(memberOf(text.response, "content"), "_file"));
        if (connection.frames.empty() && !attached.isEmpty())
            readAttachedMessages(attached, connection);
    }

    void readRequest(JsonCursor& cursor, const HarEntryText& text, HarConnection& connection)
    {
        if (!connection.started)
            return fail(cursor, tr("a request's “startedDateTime” must be a time in ISO 8601"));
        m_outcome = readHarRequest(text, std::bind_front(&HarReader::attachment, this), connection);
    }

    /// Chrome lists what an EventSource received.
    void readEvent(JsonCursor& cursor, HarConnection& connection)
    {
        QByteArrayView time, data;
        cursor.fields({{"time", &time}, {"data", &data}});
        if (!cursor.hasFailed())
            addMessage(cursor, connection, {.from = Side::Server, .data = data}, time);
    }

    void addMessage(JsonCursor& cursor, HarConnection& connection, Entry frame, QByteArrayView time)
    {
        if (!frame.data.startsWith('"'))
            return fail(cursor, tr("a message's “data” must be a string"));
        frame.time = harMicros(time);
        if (frame.time == noTime && time != "-1")
            return fail(cursor, tr("a message's “time” must be a number of seconds since 1970, or -1 for none"));
        connection.frames.push_back(frame);
    }

    void readMessage(JsonCursor& cursor, HarConnection& connection)
    {
        QByteArrayView type, time, opcode, data, fault, implied;
        cursor.fields({{"type", &type},
                       {"time", &time},
                       {"opcode", &opcode},
                       {"data", &data},
                       {"_fault", &fault},
                       {"_implied", &implied}});
        if (cursor.hasFailed())
            return;
        if (type == R"("error")") {
            connection.close = {.time = harMicros(time), .kind = EntryKind::Close, .from = Side::Server};
            connection.closing.reason = unquoted(data);
            return;
        }
        const bool sent = type.compare(R"("send")", Qt::CaseInsensitive) == 0;
        if (!sent && type.compare(R"("receive")", Qt::CaseInsensitive) != 0)
            return fail(cursor, tr("a message's “type” must be \"send\" or \"receive\""));
        QByteArray scratch;
        const double code = unquoted(opcode, scratch).toDouble();
        const bool isClosePingOrPong = code >= 8;
        if (isClosePingOrPong)
            return;
        const Entry frame{.from = sent ? Side::Client : Side::Server,
                          .binary = code == 2,
                          .mark = readMark(fault),
                          .data = data,
                          .implied = readImplied(implied)};
        addMessage(cursor, connection, frame, time);
    }

    static void readOwnFields(JsonCursor& cursor, HarConnection& connection)
    {
        QByteArrayView name, closed, closedBy, closing;
        cursor.fields({{"connection", &name}, {"closed", &closed}, {"closedBy", &closedBy}, {"close", &closing}});
        connection.name = unquoted(name);
        if (const std::optional<Side> side = enumFromName<Side>(unquoted(closedBy))) {
            connection.close = {.time = harMicros(closed), .kind = EntryKind::Close, .from = *side};
            connection.closing = Closing::read({.data = closing});
        }
    }

    /// Playwright can keep a body, or a socket's messages, in a file beside the HAR.
    Result<QByteArray> attachment(const QString& name)
    {
        QFile file(pathOf(name));
        m_attached += file.size();
        if (m_text.size() + m_attached > maxFileSize)
            return fileTooLarge();
        if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
            return damagedAttachment(name);
        return file.readAll();
    }

    QString pathOf(const QString& name) const { return QDir(m_folder).filePath(QFileInfo(name).fileName()); }

    Error damagedAttachment(const QString& name) const
    {
        return {tr("its messages are in “%1”, which is missing or damaged").arg(pathOf(name))};
    }

    /// The file has one message a line.
    void readAttachedMessages(const QString& name, HarConnection& connection)
    {
        const Result<QByteArray> text = attachment(name);
        if (!text) {
            m_outcome = text.error();
            return;
        }
        connection.attachment = *text;
        JsonCursor cursor(connection.attachment);
        while (cursor.peek())
            readMessage(cursor, connection);
        if (!m_outcome || !cursor.isFinished() || !connection.attachment.isValidUtf8())
            m_outcome = damagedAttachment(name);
    }

    /// Fills in missing times, and moves those that do not count from 1970 to the connection's start. Gives that start.
    static qint64 settleTimes(HarConnection& connection)
    {
        constexpr qint64 year2001 = 1'000'000'000'000'000;
        const auto timed =
            std::ranges::find_if(connection.frames, [](const Entry& frame) { return frame.time != noTime; });
        const qint64 first = timed == connection.frames.end() ? connection.started.value_or(0) : timed->time;
        const qint64 started = connection.started.value_or(first);
        const qint64 shift = first < year2001 ? started - first : 0;
        qint64 last = first + shift;
        for (Entry& frame : connection.frames) {
            frame.time = frame.time == noTime ? last : frame.time + shift;
            last = frame.time;
        }
        return std::min(started, first + shift);
    }

    void fail(JsonCursor& cursor, const QString& problem)
    {
        cursor.stop();
        m_outcome = atLine(m_text, std::clamp<qsizetype>(cursor.position() - m_text.data(), 0, m_text.size()), problem);
    }

    QByteArrayView m_text;
    QString m_folder;
    qint64 m_attached = 0;
    std::vector<HarConnection> m_connections;
    Result<void> m_outcome;
};

} // namespace

bool isHar(QByteArrayView text)
{
    JsonCursor cursor(text);
    bool found = false;
    cursor.member("log", [&] {
        found = true;
        cursor.stop();
    });
    return found;
}

Result<void> readHar(QByteArrayView text, const QString& folder, const EntrySink& sink)
{
    HarReader reader(text, folder);
    const Result<void> parsed = reader.parse();
    return parsed ? reader.deliver(sink) : parsed.error();
}

} // namespace drawbridge::trace
