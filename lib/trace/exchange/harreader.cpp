#include "lib/base/json/jsoncursor.h"
#include "lib/trace/exchange/formats.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <cmath>
#include <queue>

namespace drawbridge::trace {
namespace {

/// One socket of a HAR. Its frames stay in the file's text, as JSON strings, until they are delivered.
struct HarSocket {
    Opening opening;
    QString name;
    std::optional<qint64> started;
    std::vector<Entry> frames;
    std::optional<Entry> close;
    Closing closing;
    QByteArray attachment;
};

constexpr qint64 noTime = -1;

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

/// Reads all sockets of a HAR with parse(), and then gives out their entries with deliver().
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
        if (m_outcome && std::ranges::all_of(m_sockets, [](const HarSocket& each) { return each.frames.empty(); })) {
            return Error{
                tr("it holds no WebSocket messages. Open the browser's Network panel before the page connects. "
                   "Firefox does not save them at all")};
        }
        return m_outcome;
    }

    /// Interleaves the sockets by time, keeping each one's own order.
    Result<void> deliver(const EntrySink& sink)
    {
        // The time of a socket's next entry, the socket, and that entry: -1 is the open, and after the frames the
        // close.
        using Next = std::tuple<qint64, size_t, qsizetype>;
        std::priority_queue<Next, std::vector<Next>, std::greater<>> queue;
        double total = 0;
        for (size_t index = 0; index < m_sockets.size(); ++index) {
            queue.emplace(settleTimes(m_sockets[index]), index, -1);
            total += double(m_sockets[index].frames.size() + 2);
        }
        std::vector<ConnectionId> ids(m_sockets.size());
        ConnectionNumbers numbers;
        QByteArray scratch;
        for (qint64 done = 0; !queue.empty(); ++done) {
            const auto [time, index, position] = queue.top();
            queue.pop();
            HarSocket& socket = m_sockets[index];
            const qsizetype count = std::ssize(socket.frames);
            Entry entry;
            if (position < 0) {
                ids[index] = numbers.assign(socket.name, socket.opening);
                scratch = socket.opening.data();
                entry = {.time = time, .kind = EntryKind::Open, .data = scratch};
            } else if (position < count) {
                entry = socket.frames[position];
                entry.data = readFrameString(entry.data, entry.binary, scratch);
                if (entry.data.isNull())
                    return Error{
                        tr("message %1 of %2 is not in base64").arg(position + 1).arg(connectionName(ids[index]))};
            } else {
                entry = *socket.close;
                entry.time = time;
                scratch = socket.closing.data();
                entry.data = scratch;
            }
            entry.connection = ids[index];
            if (!sink(entry, double(done) / total))
                break;
            if (position + 1 < count)
                queue.emplace(socket.frames[position + 1].time, index, position + 1);
            else if (position + 1 == count && socket.close)
                queue.emplace(std::max(time, socket.close->time), index, count);
        }
        return {};
    }

private:
    void readEntry(JsonCursor& cursor)
    {
        HarSocket socket;
        QByteArrayView request, response, started;
        bool isSocket = false;
        cursor.members([&](QByteArrayView key) {
            if (key == "_webSocketMessages") {
                isSocket = cursor.peek() == '[';
                cursor.items([&] { readMessage(cursor, socket); });
            } else if (key == "request") {
                request = cursor.value();
            } else if (key == "response") {
                response = cursor.value();
            } else if (key == "startedDateTime") {
                started = cursor.value();
            } else if (key == "_drawbridge") {
                readOwnFields(cursor, socket);
            }
        });
        if (!m_outcome || (!isSocket && memberOf(response, "status") != "101"))
            return;
        socket.started = IsoMicros().read(unquoted(started).toUtf8());
        socket.opening.url = unquoted(memberOf(request, "url"));
        socket.opening.headers = readHeaders(request);
        socket.opening.origin = valueOf(socket.opening.headers, u"origin");
        socket.opening.subprotocol = valueOf(readHeaders(response), u"sec-websocket-protocol");
        const QString attached = unquoted(memberOf(memberOf(response, "content"), "_file"));
        if (socket.frames.empty() && !attached.isEmpty())
            readAttachment(attached, socket);
        m_sockets.push_back(std::move(socket));
    }

    void readMessage(JsonCursor& cursor, HarSocket& socket)
    {
        QByteArrayView type, time, opcode, data, fault;
        cursor.fields({{"type", &type}, {"time", &time}, {"opcode", &opcode}, {"data", &data}, {"_fault", &fault}});
        if (cursor.hasFailed())
            return;
        if (type == R"("error")") {
            socket.close = {.time = harMicros(time), .kind = EntryKind::Close, .from = Side::Server};
            socket.closing.reason = unquoted(data);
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
        if (!data.startsWith('"'))
            return fail(cursor, tr("a message's “data” must be a string"));
        socket.frames.push_back({.time = harMicros(time),
                                 .from = sent ? Side::Client : Side::Server,
                                 .binary = code == 2,
                                 .mark = readMark(fault),
                                 .data = data});
    }

    static void readOwnFields(JsonCursor& cursor, HarSocket& socket)
    {
        QByteArrayView name, closed, closedBy, closing;
        cursor.fields({{"connection", &name}, {"closed", &closed}, {"closedBy", &closedBy}, {"close", &closing}});
        socket.name = unquoted(name);
        if (const std::optional<Side> side = enumFromName<Side>(unquoted(closedBy))) {
            socket.close = {.time = harMicros(closed), .kind = EntryKind::Close, .from = *side};
            socket.closing = Closing::read({.data = closing});
        }
    }

    /// Playwright can keep a socket's messages in a file beside the HAR, one a line.
    void readAttachment(const QString& name, HarSocket& socket)
    {
        QFile file(QDir(m_folder).filePath(QFileInfo(name).fileName()));
        m_attached += file.size();
        if (m_text.size() + m_attached > maxFileSize) {
            m_outcome = fileTooLarge();
            return;
        }
        if (QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly)) {
            socket.attachment = file.readAll();
            JsonCursor cursor(socket.attachment);
            while (cursor.peek())
                readMessage(cursor, socket);
            if (cursor.isFinished() && socket.attachment.isValidUtf8())
                return;
        }
        m_outcome = Error{tr("its messages are in “%1”, which is missing or damaged").arg(file.fileName())};
    }

    static QList<Header> readHeaders(QByteArrayView message)
    {
        QList<Header> headers;
        JsonCursor cursor(message);
        cursor.member("headers", [&] {
            cursor.items([&] {
                QByteArrayView name, value;
                cursor.fields({{"name", &name}, {"value", &value}});
                headers.append({unquoted(name), unquoted(value)});
            });
        });
        return headers;
    }

    static QString valueOf(const QList<Header>& headers, QStringView name)
    {
        const auto found = std::ranges::find_if(
            headers, [&](const Header& header) { return header.name.compare(name, Qt::CaseInsensitive) == 0; });
        return found == headers.end() ? QString() : found->value;
    }

    /// Fills in missing times, and moves those that do not count from 1970 to the socket's start. Gives that start.
    static qint64 settleTimes(HarSocket& socket)
    {
        constexpr qint64 year2001 = 1'000'000'000'000'000;
        const auto timed = std::ranges::find_if(socket.frames, [](const Entry& frame) { return frame.time != noTime; });
        const qint64 first = timed == socket.frames.end() ? socket.started.value_or(0) : timed->time;
        const qint64 started = socket.started.value_or(first);
        const qint64 shift = first < year2001 ? started - first : 0;
        qint64 last = first + shift;
        for (Entry& frame : socket.frames) {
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
    std::vector<HarSocket> m_sockets;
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
