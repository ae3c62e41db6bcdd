#include "lib/trace/witness/witness.h"

#include "lib/protocol/widget/bridge.h"
#include "lib/trace/entries/requestline.h"
#include "lib/trace/recording/recorder.h"
#include "lib/trace/tap/tap.h"

#include <QDateTime>
#include <QUrl>

namespace drawbridge::witness {
namespace {

using trace::EntryKind;

constexpr std::chrono::seconds recognitionTime{2};
/// A little more than the protocol gives a widget to answer.
constexpr std::chrono::seconds batchPatience{6};
constexpr std::chrono::milliseconds overdueInterval{250};
/// Past this many batches that the page has not been asked about yet, further ones go unwitnessed.
constexpr size_t maxOpenBatches = 64;

/// What both ends of a connection see. For a WebSocket it is the random key of its handshake.
QString keyOf(const trace::Opening& opening)
{
    if (!opening.isRequest())
        return trace::headerValue(opening.headers, u"Sec-WebSocket-Key");
    // A proxy records its server's address, and the browser does not tell of the Host header that it adds.
    const QUrl url(opening.url);
    const QString host = trace::headerValue(opening.headers, u"Host");
    return QStringList{opening.method, host.isEmpty() ? url.authority() : host, url.path(), url.query()}.join(u' ');
}

qint64 presentMicroseconds()
{
    return QDateTime::currentMSecsSinceEpoch() * 1000;
}

Json jsonInOurWords(const QByteArray& frame, const widget::Dialect& dialect)
{
    const Result<Json> json = Json::parse(frame);
    return json ? widget::inOurWords(*json, dialect) : Json();
}

} // namespace

Witness::~Witness()
{
    recordAll();
}

void Witness::attachTo(tap::Tap& tap)
{
    m_tap = &tap;
    m_recorder = &tap.recorder();
    setParent(&tap);
    tap.setInterceptor(this, std::bind_front(&Witness::intercept, this));
    m_overdue.setSingleShot(true);
    m_overdue.setInterval(overdueInterval);
    connect(&m_overdue, &QTimer::timeout, this, &Witness::giveUpWhatIsOverdue);
}

void Witness::setWatching(bool watching)
{
    m_isWatching = watching;
    if (watching)
        return;
    recordAll();
    m_values = {};
}

bool Witness::intercept(const trace::Entry& entry, const trace::Opening& opening)
{
    if (entry.isSpan()) {
        if (!m_isWatching)
            return false;
        // A prompt repeats what the page has sent, so it waits and is searched as the page's frames are.
        m_connections[entry.connection].client = Client::Page;
    }
    if (!m_connections.contains(entry.connection)) {
        // Only a browser sends an origin without being asked to.
        // It leaves that out of a GET to the page's own origin, and a preflight holds nothing of the page.
        const bool isFromBrowser =
            !opening.origin.isEmpty() || !trace::headerValue(opening.headers, u"Sec-Fetch-Mode").isEmpty();
        const bool mayBeThePage = entry.kind == EntryKind::Open && isFromBrowser && opening.method != u"OPTIONS";
        if (!m_isWatching || !(opening.simulator || mayBeThePage))
            return false;
        m_connections[entry.connection] = {opening.simulator ? Client::Simulator : Client::Unknown, keyOf(opening),
                                           QDeadlineTimer(recognitionTime)};
        if (const QString name = m_expected.key(keyOf(opening)); !name.isEmpty() && recognise(keyOf(opening))) {
            m_expected.remove(name);
            m_recognised.insert(name);
        }
    }
    const WitnessedConnection& connection = m_connections.at(entry.connection);
    // A stranger is kept in mind until it closes, in case that our browser is very late in telling of it.
    if (connection.client == Client::Stranger && connection.waiting.empty() && entry.isFrame())
        return false;
    enqueue(entry);
    return true;
}

void Witness::expectRequest(const QString& name, const trace::Opening& opening)
{
    if (recognise(keyOf(opening)))
        m_recognised.insert(name);
    else
        m_expected.insert(name, keyOf(opening));
}

void Witness::captureOpen(const QString& name, qint64 time, const trace::Opening& opening)
{
    m_expected.remove(name);
    if (opening.isRequest() ? m_recognised.contains(name) : recognise(keyOf(opening)))
        return;
    const trace::ConnectionId id = m_tap->newConnectionId();
    m_captured.insert(name, id);
    m_connections[id].client = Client::Page;
    enqueue({.time = time, .connection = id, .kind = EntryKind::Open, .data = opening.data()});
}

void Witness::captureFrame(const QString& name, qint64 time, trace::Side from, const QByteArray& data, bool binary,
                           trace::Implied implied)
{
    if (m_captured.contains(name))
        enqueue({.time = time,
                 .connection = m_captured.value(name),
                 .from = from,
                 .binary = binary,
                 .data = data,
                 .implied = implied});
}

void Witness::captureClose(const QString& name, qint64 time, trace::Side by, const trace::Closing& closing)
{
    m_expected.remove(name);
    m_recognised.remove(name);
    if (!m_captured.contains(name))
        return;
    const QByteArray data = closing.data();
    enqueue({.time = time, .connection = m_captured.take(name), .kind = EntryKind::Close, .from = by, .data = data});
}

/// Whether the tap has the other end of this connection.
bool Witness::recognise(const QString& key)
{
    const auto hasThatKey = [&](const auto& each) { return each.second.key == key; };
    const auto found = std::ranges::find_if(m_connections, hasThatKey);
    if (key.isEmpty() || found == m_connections.end())
        return false;
    found->second.client = Client::Page;
    found->second.key.clear();
    for (WaitingEntry& waiting : found->second.waiting)
        follow(waiting, Client::Page);
    recordWhatIsReady();
    return true;
}

void Witness::enqueue(const trace::Entry& entry)
{
    WitnessedConnection& connection = m_connections.at(entry.connection);
    connection.waiting.push_back({entry, entry.data.toByteArray(), QDeadlineTimer(longestWait)});
    WaitingEntry& waiting = connection.waiting.back();
    waiting.entry.data = waiting.data;
    m_waitingBytes += waiting.data.size();
    const bool isOfThePage = connection.client == Client::Page || connection.client == Client::Simulator;
    if (isOfThePage && m_isWatching)
        follow(waiting, connection.client);
    recordWhatIsReady();
}

/// Decides what the entry must wait for, and notices batches.
void Witness::follow(WaitingEntry& waiting, Client client)
{
    const trace::Entry& entry = waiting.entry;
    if (client == Client::Page)
        waiting.look = nextLook();
    const QByteArrayView type = trace::typeOf(entry);
    const bool isFromServer = entry.from == trace::Side::Server;
    if (isFromServer && entry.wasDelivered() && type == QByteArrayView(widget::PageDo::type))
        return beginBatch(waiting, client);

    const bool isReply = !isFromServer && type == QByteArrayView(widget::PageDone::type);
    const bool isClose = entry.kind == EntryKind::Close;
    if (!isReply && !isClose)
        return;
    const Json reply = jsonInOurWords(waiting.data, m_dialect);
    for (auto& [number, open] : m_batches) {
        const bool isAnswered = isReply && open.batch.reqId == reply["req_id"].text();
        if (open.connection != entry.connection || open.batch.end != 0 || !(isAnswered || isClose))
            continue;
        acceptChosenLabels(open.batch.steps, reply);
        endBatch(open, entry.time);
    }
}

void Witness::beginBatch(WaitingEntry& request, Client client)
{
    if (m_batches.size() >= maxOpenBatches)
        return;
    const Json json = jsonInOurWords(request.data, m_dialect);
    const WatchedBatch batch{.number = ++m_lastBatch,
                             .reqId = json["req_id"].text(),
                             .ownBridge = client == Client::Simulator,
                             .start = request.entry.time,
                             .steps = intendedSteps(json)};
    m_batches[batch.number] = {batch, request.entry.connection, QDeadlineTimer(batchPatience)};
    if (client == Client::Page && batch.setsValues())
        request.batch = batch.number;
    emit batchBegan(batch);
}

void Witness::endBatch(OpenBatch& open, qint64 time)
{
    open.batch.end = time;
    for (WaitingEntry& waiting : m_connections.at(open.connection).waiting) {
        if (waiting.batch == open.batch.number) {
            waiting.batch = 0;
            waiting.look = nextLook();
        }
    }
    emit batchEnded(open.batch);
}

void Witness::finishBatch(qint64 number, std::optional<trace::BatchNote> note)
{
    const auto finished = m_batches.extract(number);
    if (finished.empty())
        return;
    if (note) {
        for (QString& form : note->submittedForms)
            form = withoutSecrets(form);
        // It follows the frames that it is about, and comes before the close.
        std::deque<WaitingEntry>& queue = m_connections.at(finished.mapped().connection).waiting;
        const bool isClosed = !queue.empty() && queue.back().entry.kind == EntryKind::Close;
        const trace::Entry entry{
            .time = finished.mapped().batch.end, .connection = finished.mapped().connection, .kind = EntryKind::Note};
        const QByteArray data = trace::PageNote{.batch = std::move(note)}.data();
        queue.insert(isClosed ? queue.end() - 1 : queue.end(), {entry, data, QDeadlineTimer(longestWait)});
        m_waitingBytes += data.size();
    }
    recordWhatIsReady();
}

/// A look that is under way may have been taken before the entry was sent, so it is the one after.
qint64 Witness::nextLook()
{
    m_looksNeeded = m_looksAsked + 1;
    const qint64 needed = m_looksNeeded;
    askForLook();
    return needed;
}

void Witness::askForLook()
{
    const bool isLooking = m_looksAsked > m_looksFinished;
    if (isLooking || m_looksNeeded == m_looksAsked)
        return;
    ++m_looksAsked;
    emit lookWanted();
}

void Witness::finishLook()
{
    m_looksFinished = m_looksAsked;
    askForLook();
    recordWhatIsReady();
}

void Witness::giveUpWhatIsOverdue()
{
    for (auto& [number, open] : m_batches) {
        if (open.batch.end == 0 && open.patience.hasExpired())
            endBatch(open, presentMicroseconds());
    }
    for (auto& [id, connection] : m_connections) {
        if (connection.client == Client::Unknown && connection.recognition.hasExpired())
            connection.client = Client::Stranger;
    }
    recordWhatIsReady();
}

bool Witness::mayRecord(const WaitingEntry& waiting, Client client) const
{
    if (waiting.deadline.hasExpired() || m_waitingBytes > maxWaitingBytes)
        return true;
    const auto isOfThisConnection = [&](const auto& each) {
        return each.second.connection == waiting.entry.connection;
    };
    const bool awaitsNotes =
        waiting.entry.kind == EntryKind::Close && std::ranges::any_of(m_batches, isOfThisConnection);
    return client != Client::Unknown && waiting.batch == 0 && waiting.look <= m_looksFinished && !awaitsNotes;
}

void Witness::recordWhatIsReady()
{
    for (auto at = m_connections.begin(); at != m_connections.end();) {
        const trace::ConnectionId id = at->first;
        WitnessedConnection& connection = at->second;
        bool isClosed = false;
        while (!connection.waiting.empty() && mayRecord(connection.waiting.front(), connection.client)) {
            const WaitingEntry& first = connection.waiting.front();
            record(first, connection.client);
            isClosed = first.entry.kind == EntryKind::Close;
            m_waitingBytes -= first.data.size();
            connection.waiting.pop_front();
        }
        if (isClosed)
            std::erase_if(m_batches, [id](const auto& each) { return each.second.connection == id; });
        at = isClosed ? m_connections.erase(at) : std::next(at);
    }
    const bool awaitsAnything = m_waitingBytes > 0 || !m_batches.empty();
    if (awaitsAnything && !m_overdue.isActive())
        m_overdue.start();
}

void Witness::recordAll()
{
    for (auto& [id, connection] : m_connections) {
        for (WaitingEntry& waiting : connection.waiting)
            waiting.deadline = QDeadlineTimer(0);
    }
    recordWhatIsReady();
}

void Witness::record(const WaitingEntry& waiting, Client client)
{
    trace::Entry entry = waiting.entry;
    entry.data = waiting.data;
    const bool isSearched =
        client != Client::Stranger && (entry.isFrame() || entry.isSpan() || entry.kind == EntryKind::Open);
    const std::optional<SecretValues::Masked> masked = isSearched ? m_values.mask(entry.data) : std::nullopt;
    if (masked && entry.isFrame())
        recordNote(entry.connection, entry.time, {.leak = trace::LeakNote{withoutSecrets(masked->fieldName)}});
    if (masked && m_secrets == trace::Secrets::Mask)
        entry.data = masked->data;
    m_recorder->append(entry);
}

void Witness::recordNote(trace::ConnectionId connection, qint64 time, const trace::PageNote& note)
{
    m_recorder->append({.time = time, .connection = connection, .kind = EntryKind::Note, .data = note.data()});
}

QString Witness::withoutSecrets(const QString& text) const
{
    constexpr qsizetype longestName = 200;
    const std::optional<SecretValues::Masked> masked = m_values.mask(text.toUtf8());
    return (masked ? QString::fromUtf8(masked->data) : text).left(longestName);
}

} // namespace drawbridge::witness
