#include "lib/base/core/clock.h"
#include "lib/base/transport/httpparser.h"
#include "lib/trace/exchange/formats.h"
#include "lib/trace/exchange/harrequest.h"

#include <QCoreApplication>
#include <QUrlQuery>
#include <unordered_map>

namespace drawbridge::trace {
namespace {

/// Unix microseconds as seconds, with every digit.
QByteArray harSeconds(qint64 time)
{
    QByteArray digits = QByteArray::number(std::max<qint64>(time, 0)).rightJustified(7, '0');
    return digits.insert(digits.size() - 6, '.');
}

/// A HAR groups frames by socket or request, both called sockets here, and a recording interleaves them. Each pass over
/// the recording writes one socket straight out and gathers as many of the next ones as fit in memory.
class HarWriter
{
public:
    HarWriter(Recording& recording, ExportOutput& out) : m_recording(recording), m_out(out) {}

    Result<void> run(const Selection& selection)
    {
        if (const Result<void> surveyed = survey(selection); !surveyed)
            return surveyed;
        const Json creator = Json::Object{{"name", "Drawbridge"}, {"version", QCoreApplication::applicationVersion()}};
        m_out.text += R"({"log":{"version":"1.2","creator":)" + creator.compact() + R"(,"entries":[)";
        for (size_t first = 0; first < m_sockets.size() && m_going;) {
            const size_t end = endOfPassFrom(first);
            if (const Result<void> written = writeSockets(first, end); !written)
                return written;
            first = end;
        }
        m_out.text += "\n]}}\n";
        return {};
    }

private:
    static constexpr qint64 gatherLimit = 64 << 20;
    static constexpr qint64 messageOverhead = 80;

    struct ExportedSocket {
        ConnectionId id = 0;
        /// The numbers of its first and last entries.
        qint64 opening = 0;
        qint64 last = 0;
        /// About how much text its selected frames make.
        qint64 bytes = 0;
        bool hasMessage = false;
        /// The data of its Open.
        QByteArray opened;
        /// Gathered while another socket is being written.
        QByteArray messages;
        qint64 started = 0;
        qint64 ended = 0;
        /// What goes under "_drawbridge".
        Json own;
        Closing closing;
        /// Set for a request.
        std::optional<HarBodies> bodies;
        /// When the first frame of a request's answer came.
        qint64 answered = 0;

        /// The entry's text up to its first message.
        QByteArray start() const
        {
            return "\n{\"" + (bodies ? requestMessagesKey.toByteArray() : "_webSocketMessages") + "\":[";
        }
    };

    /// The first socket that no longer fits in the pass which writes `first`.
    size_t endOfPassFrom(size_t first) const
    {
        qint64 gathered = 0;
        for (size_t index = first + 1; index < m_sockets.size(); ++index) {
            gathered += m_sockets[index].bytes;
            if (gathered >= gatherLimit)
                return index;
        }
        return m_sockets.size();
    }

    /// Finds the sockets and their sizes, which counts as the first quarter of the progress.
    Result<void> survey(const Selection& selection)
    {
        std::unordered_map<ConnectionId, size_t> indexes;
        const auto total = double(m_recording.entryCount());
        m_selected.resize(m_recording.entryCount());
        Result<void> scanned = m_recording.scan([&](qint64 number, const Entry& entry) {
            if (entry.isSpan())
                return true;
            const auto [found, isNew] = indexes.try_emplace(entry.connection, m_sockets.size());
            if (isNew)
                m_sockets.push_back({.id = entry.connection, .opening = number});
            ExportedSocket& socket = m_sockets[found->second];
            socket.last = number;
            if (isNew && entry.kind == EntryKind::Open && Opening::read(entry).isRequest())
                socket.bodies.emplace();
            if (entry.isFrame() && (!selection || selection(number, entry))) {
                m_selected[number] = true;
                socket.bytes += entry.data.size() + messageOverhead;
                ++m_messageCount;
            }
            m_going = m_out.advance(double(number) / total / 4);
            return m_going;
        });
        if (selection)
            std::erase_if(m_sockets, [](const ExportedSocket& socket) { return socket.bytes == 0; });
        return scanned;
    }

    Result<void> writeSockets(size_t first, size_t end)
    {
        std::unordered_map<ConnectionId, ExportedSocket*> batch;
        qint64 last = 0;
        for (size_t index = first; index < end; ++index) {
            batch[m_sockets[index].id] = &m_sockets[index];
            last = std::max(last, m_sockets[index].last);
        }
        m_out.text += (first > 0 ? "," : "") + m_sockets[first].start();
        Result<void> scanned =
            m_recording.scan(m_sockets[first].opening, last + 1, [&](qint64 number, const Entry& entry) {
                if (const auto found = batch.find(entry.connection); found != batch.end()) {
                    ExportedSocket& socket = *found->second;
                    note(socket, entry);
                    if (m_selected[number])
                        appendMessage(&socket == &m_sockets[first] ? m_out.text : socket.messages, socket, entry);
                }
                return advance();
            });
        for (size_t index = first; index < end && advance(); ++index) {
            const ExportedSocket socket = std::move(m_sockets[index]);
            if (index > first)
                m_out.text += ',' + socket.start() + socket.messages;
            // The entry is open already, so the description goes in without its first brace.
            m_out.text += "]," + describe(socket).compact().sliced(1);
        }
        return scanned;
    }

    bool advance()
    {
        m_going = m_out.advance(0.25 + 0.75 * double(m_written) / double(m_messageCount + 1));
        return m_going;
    }

    static void note(ExportedSocket& socket, const Entry& entry)
    {
        if (entry.isNote())
            return;
        socket.ended = entry.time;
        if (entry.kind == EntryKind::Open && socket.opened.isEmpty()) {
            socket.started = entry.time;
            socket.opened = entry.data.toByteArray();
        } else if (entry.kind == EntryKind::Close) {
            socket.closing = Closing::read(entry);
            socket.own = Json::Object{{"closed", Json::number(harSeconds(entry.time))},
                                      {"closedBy", encode(entry.from)},
                                      {"close", encode(socket.closing)}};
        }
    }

    void appendMessage(QByteArray& out, ExportedSocket& socket, const Entry& entry)
    {
        out += socket.hasMessage ? ",\n" : "\n";
        socket.hasMessage = true;
        out += entry.from == Side::Client ? R"({"type":"send","time":)" : R"({"type":"receive","time":)";
        out += harSeconds(entry.time);
        out += entry.binary ? R"(,"opcode":2,"data":)" : R"(,"opcode":1,"data":)";
        appendFrameString(out, entry);
        if (entry.mark != Mark::None)
            out += R"(,"_fault":)" + encode(entry.mark).compact();
        if (entry.implied != Implied::None)
            out += R"(,"_implied":)" + encode(entry.implied).compact();
        out += '}';
        if (socket.bodies)
            socket.bodies->add(entry);
        if (entry.from == Side::Server && socket.answered == 0)
            socket.answered = entry.time;
        ++m_written;
    }

    /// All of an entry but its messages. Chrome refuses a file that lacks any of the sizes or timings.
    static Json describe(const ExportedSocket& socket)
    {
        const Opening opening = Opening::read({.data = socket.opened});
        const QString name = opening.label.isEmpty() ? connectionName(socket.id) : opening.label;
        QList<Header> query;
        for (const auto& [key, value] : QUrlQuery(QUrl(opening.url)).queryItems(QUrl::FullyDecoded))
            query.append({key, value});
        QList<Header> answered = {{"Upgrade", "websocket"}, {"Connection", "Upgrade"}};
        if (!opening.subprotocol.isEmpty())
            answered.append({"Sec-WebSocket-Protocol", opening.subprotocol});
        const auto message = [](const QList<Header>& headers, const Json::Object& more) {
            return more + Json::Object{{"httpVersion", "HTTP/1.1"},
                                       {"headers", encode(headers)},
                                       {"cookies", Json::Array()},
                                       {"headersSize", -1},
                                       {"bodySize", 0}};
        };
        const double duration = double(std::max<qint64>(socket.ended - socket.started, 0)) / 1000;
        const QString url = opening.url.isEmpty() ? "ws://unknown.invalid/" + connectionName(socket.id) : opening.url;
        Json own = socket.own;
        own.set("connection", name);
        Json entry = Json::Object{
            {"_resourceType", "websocket"},
            {"startedDateTime", isoTime(socket.started / 1000)},
            {"time", duration},
            {"request", message(opening.headers, {{"method", "GET"}, {"url", url}, {"queryString", encode(query)}})},
            {"response", message(answered, {{"status", 101},
                                            {"statusText", "Switching Protocols"},
                                            {"redirectURL", ""},
                                            {"content", Json::Object{{"size", 0}, {"mimeType", "x-unknown"}}}})},
            {"cache", Json::Object()},
            {"timings", Json::Object{{"send", 0}, {"wait", 0}, {"receive", duration}}},
            {"_drawbridge", own}};
        if (socket.bodies)
            describeRequest(entry, socket, opening, *socket.bodies);
        return entry;
    }

    /// Changes what differs from a socket's entry.
    static void describeRequest(Json& entry, const ExportedSocket& socket, const Opening& opening,
                                const HarBodies& bodies)
    {
        Json request = entry["request"];
        request.set("method", opening.method);
        if (const Json postData = bodies.postData(opening); !postData.isNull())
            request.set("postData", postData);
        Json response = entry["response"];
        // An answer that is still streaming has no recorded status yet.
        const int status = socket.closing.status == 0 && socket.answered != 0 ? 200 : socket.closing.status;
        response.set("status", status);
        response.set("statusText", QString::fromLatin1(transport::reasonPhrase(status)));
        response.set("headers", encode(socket.closing.headers));
        response.set("content", bodies.content(socket.closing));
        const qint64 answered = socket.answered == 0 ? socket.ended : socket.answered;
        const auto millisecondsFrom = [](qint64 start, qint64 end) {
            return double(std::max<qint64>(end - start, 0)) / 1000;
        };
        entry.set("_resourceType", "fetch");
        entry.set("request", request);
        entry.set("response", response);
        entry.set("timings", Json::Object{{"send", 0},
                                          {"wait", millisecondsFrom(socket.started, answered)},
                                          {"receive", millisecondsFrom(answered, socket.ended)}});
    }

    Recording& m_recording;
    ExportOutput& m_out;
    std::vector<ExportedSocket> m_sockets;
    std::vector<bool> m_selected;
    qint64 m_messageCount = 0;
    qint64 m_written = 0;
    bool m_going = true;
};

} // namespace

Result<void> writeHar(Recording& recording, const Selection& selection, ExportOutput& out)
{
    return HarWriter(recording, out).run(selection);
}

} // namespace drawbridge::trace
