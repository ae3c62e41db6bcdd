#include "lib/trace/tap/tappedexchange.h"

#include "lib/base/core/footprint.h"
#include "lib/trace/tap/requesttypes.h"

namespace drawbridge::tap {
namespace {

namespace closecode = transport::closecode;
using trace::BodyKind;

/// Empty for a body that is not compressed.
QByteArray codingIn(const transport::Headers& headers)
{
    const QByteArray coding = transport::headerItems(headers, "Content-Encoding").join(", ").toLower();
    return coding == "identity" ? QByteArray() : coding;
}

/// Asks the server for no compression that would keep its answer out of the recording.
transport::Headers withReadableCodings(const transport::Headers& headers)
{
    QByteArrayList codings = transport::headerItems(headers, "Accept-Encoding");
    const auto isUnreadable = [](const QByteArray& item) {
        return !Inflater::reads(item.split(';').first().trimmed());
    };
    if (codings.removeIf(isUnreadable) == 0)
        return headers;
    transport::Headers narrowed = transport::without(headers, {"Accept-Encoding"});
    narrowed.emplaceBack("Accept-Encoding", codings.isEmpty() ? "identity" : codings.join(", "));
    return narrowed;
}

} // namespace

TappedExchange::TappedExchange(transport::HttpRequest request, RequestEnds ends)
    : HttpExchange(std::move(request)), m_ends(std::move(ends))
{
    connect(m_ends.front.get(), &transport::Link::drained, this, &HttpExchange::drained);
    // It is queued, since the owner may destroy this exchange, and the link with it, on hearing of it.
    const auto tellOwner = [this] {
        if (m_phase == Phase::Ended)
            return;
        m_phase = Phase::Ended;
        emit abandoned();
    };
    connect(m_ends.front.get(), &transport::Link::closed, this, tellOwner, Qt::QueuedConnection);
}

TappedExchange::~TappedExchange()
{
    if (m_phase == Phase::NotBegun)
        TappedExchange::respondText(500, "The server gave up on this request.");
    else
        TappedExchange::cut();
}

void TappedExchange::respond(int status, transport::Headers headers, QByteArrayView body)
{
    if (m_phase != Phase::NotBegun)
        return;
    if (status != 204)
        headers.emplaceBack("Content-Length", QByteArray::number(body.size()));
    begin(status, headers);
    write(body);
    end();
}

void TappedExchange::respondText(int status, const QString& text)
{
    if (m_phase != Phase::NotBegun)
        return;
    m_ends.client->setHead(status, {});
    m_ends.client->exchange().respondText(status, text);
    close(closecode::normal, text);
}

void TappedExchange::begin(int status, const transport::Headers& headers)
{
    if (m_phase != Phase::NotBegun)
        return;
    m_ends.client->setHead(status, headers);
    const BodyKind kind = trace::bodyKindOf(contentTypeIn(headers));
    const QByteArray coding = codingIn(headers);
    const bool hasNoBody = status == 204 || status == 304 || request().method == "HEAD" ||
                           transport::header(headers, "Content-Length") == "0";
    if (hasNoBody)
        return passOn({});
    if (kind == BodyKind::Other)
        return passOn(trace::answerIsOfAnotherKind);
    if (!coding.isEmpty() && !Inflater::reads(coding))
        return passOn("the answer is compressed with " + QString::fromUtf8(coding));
    if (!coding.isEmpty())
        m_inflater.emplace();
    if (kind == BodyKind::Events)
        beginEvents(status, headers);
    else
        m_phase = Phase::GatheringJson;
}

/// A fault could take no single event out of a compressed stream, or out of one whose length is told.
void TappedExchange::beginEvents(int status, const transport::Headers& headers)
{
    m_phase = Phase::StreamingEvents;
    m_ends.client->setHead(status, transport::without(headers, {"Content-Encoding", "Content-Length"}));
    m_ends.client->beginBody();
}

void TappedExchange::write(QByteArrayView bytes)
{
    switch (m_phase) {
    case Phase::GatheringJson:
        m_json.append(bytes);
        if (m_json.size() > trace::maxRecordedBodyBytes)
            passOn(QString("the answer is over %1 MiB").arg(trace::maxRecordedBodyBytes >> 20));
        break;
    case Phase::StreamingEvents:
        writeEvents(bytes);
        break;
    case Phase::PassingOn:
        m_ends.client->exchange().write(bytes);
        break;
    case Phase::NotBegun:
    case Phase::Ended:
        break;
    }
}

void TappedExchange::writeEvent(QByteArrayView record, QByteArrayView data)
{
    Footprint::note(this, m_ends, m_phase);
    if (m_phase == Phase::StreamingEvents)
        m_ends.front->sendCarried(data, record);
}

void TappedExchange::writeEvents(QByteArrayView bytes)
{
    QByteArray unpacked;
    if (m_inflater) {
        const Result<QByteArray> plain = m_inflater->feed(bytes, transport::SseReader::maxEventBytes);
        // The client has been promised a stream that is not compressed, so the rest cannot be passed on either.
        if (!plain)
            return m_ends.front->close(closecode::lost, "the answer was cut, as " + plain.error().message);
        unpacked = *plain;
        bytes = unpacked;
    }
    for (const EventRecord& record : m_records.feed(bytes))
        writeRecord(record);
    if (m_records.hasOverflowed())
        m_ends.closing->leaveOut(trace::whyEventsAreLeftOut(transport::SseReader::maxEventBytes));
}

void TappedExchange::writeRecord(const EventRecord& record)
{
    if (record.data.isEmpty())
        m_ends.client->exchange().write(record.bytes);
    else
        m_ends.front->sendCarried(record.data, record.bytes);
}

void TappedExchange::end()
{
    if (m_phase == Phase::GatheringJson)
        sendJson();
    else if (m_phase == Phase::StreamingEvents)
        writeRecord(m_records.finish());
    close(closecode::normal);
}

void TappedExchange::sendJson()
{
    const Result<QByteArray> json = m_inflater ? m_inflater->feed(m_json, trace::maxRecordedBodyBytes) : m_json;
    if (!json)
        passOn("the answer cannot be read, as " + json.error().message);
    else if (json->isEmpty())
        passOn({});
    else if (!json->isValidUtf8())
        passOn("the answer is not UTF-8");
    else
        m_ends.front->sendCarried(*json, m_json);
}

void TappedExchange::cut()
{
    if (m_phase == Phase::GatheringJson)
        passOn("the answer was cut short");
    else if (m_phase == Phase::StreamingEvents)
        m_ends.client->exchange().write(m_records.finish().bytes);
    close(closecode::lost);
}

void TappedExchange::passOn(const QString& why)
{
    m_phase = Phase::PassingOn;
    if (!why.isEmpty())
        m_ends.closing->leaveOut(why);
    m_ends.client->beginBody();
    m_ends.client->exchange().write(m_json);
    m_json.clear();
}

void TappedExchange::close(int code, const QString& reason)
{
    if (m_phase == Phase::Ended)
        return;
    m_phase = Phase::Ended;
    m_ends.front->close(code, reason);
}

RequestGate::RequestGate(RequestEnds ends, QObject* context, Handler handler)
    : QObject(context), m_ends(std::move(ends)), m_request(m_ends.client->exchange().request()),
      m_handler(std::move(handler))
{
    connect(m_ends.front.get(), &transport::Link::received, this, &RequestGate::handOver);
    connect(m_ends.front.get(), &transport::Link::closed, this, &QObject::deleteLater);
}

void RequestGate::open()
{
    if (trace::isRecordedBody(contentTypeIn(m_request.headers), m_request.body))
        return m_ends.client->offerBody();
    if (!m_request.body.isEmpty())
        m_ends.closing->leaveOut(trace::whyBodyIsLeftOut(m_request.body));
    handOver(m_request.body);
}

void RequestGate::handOver(const QByteArray& body)
{
    transport::HttpRequest request = m_request;
    request.headers = withReadableCodings(request.headers);
    request.body = body;
    // A copy that a fault makes comes at once, while this gate is still there. The client gets the first one's answer.
    deleteLater();
    if (m_ends.front)
        m_handler(std::make_unique<TappedExchange>(std::move(request), std::exchange(m_ends, {})));
    else
        m_handler(std::make_unique<transport::HttpExchange>(std::move(request)));
}

} // namespace drawbridge::tap
