#include "lib/trace/exchange/harrequest.h"

#include "lib/base/json/jsoncursor.h"
#include "lib/base/transport/closecode.h"
#include "lib/base/transport/sse.h"
#include "lib/trace/entries/requestline.h"

#include <cmath>

namespace drawbridge::trace {
namespace {

BodyKind kindOfAnswer(QByteArrayView response)
{
    const BodyKind told = bodyKindOf(unquoted(memberOf(memberOf(response, "content"), "mimeType")));
    return told != BodyKind::Other ? told : bodyKindOf(headerValue(harHeaders(response), u"Content-Type"));
}

/// `holder` is a request's postData or a response's content.
Result<QByteArray> bodyIn(QByteArrayView holder, const AttachmentReader& attachment)
{
    QByteArrayView text, encoding, file;
    JsonCursor(holder).fields({{"text", &text}, {"encoding", &encoding}, {"_file", &file}});
    const QByteArray body = text.startsWith('"') ? unquoted(text).toUtf8() : QByteArray();
    if (body.isEmpty() && file.startsWith('"'))
        return attachment(unquoted(file));
    return unquoted(encoding) == u"base64" ? QByteArray::fromBase64(body) : body;
}

/// The sum of those of an entry's timings, in microseconds. One that does not apply is -1.
qint64 durationOf(QByteArrayView timings, std::initializer_list<QByteArrayView> phases)
{
    constexpr double longestMilliseconds = 1e10;
    double milliseconds = 0;
    QByteArray scratch;
    for (const QByteArrayView phase : phases) {
        const double duration = unquoted(memberOf(timings, phase), scratch).toDouble();
        if (duration > 0 && duration < longestMilliseconds)
            milliseconds += duration;
    }
    return std::llround(milliseconds * 1000);
}

void addHarFrame(HarConnection& connection, const Entry& frame, const QByteArray& data)
{
    connection.frames.push_back(frame);
    connection.bodies.append(data.isValidUtf8() ? data : QString::fromUtf8(data).toUtf8());
}

void addHarEvents(HarConnection& connection, qint64 time, const QByteArray& stream)
{
    // It is fed in pieces, so that an event which is too large costs only the events from there on.
    constexpr qsizetype pieceBytes = 64 << 10;
    transport::SseReader reader;
    QList<transport::SseEvent> events;
    bool isWhole = true;
    for (qsizetype at = 0; at < stream.size() && isWhole; at += pieceBytes) {
        const Result<QList<transport::SseEvent>> read = reader.feed(stream.mid(at, pieceBytes));
        isWhole = bool(read);
        if (read)
            events += *read;
    }
    if (!isWhole)
        connection.closing.leaveOut(whyEventsAreLeftOut(transport::SseReader::maxEventBytes));
    else if (const std::optional<transport::SseEvent> last = reader.finish())
        events.append(*last);
    for (const transport::SseEvent& event : std::as_const(events)) {
        if (!event.data.isEmpty())
            addHarFrame(connection, {.time = time, .from = Side::Server}, event.data);
    }
}

void addHarAnswer(HarConnection& connection, qint64 time, BodyKind kind, const QByteArray& body)
{
    if (body.isEmpty()) {
        if (kind != BodyKind::Other)
            connection.closing.leaveOut("the HAR does not hold the answer");
    } else if (kind == BodyKind::Events) {
        addHarEvents(connection, time, streamAsSent(headerValue(connection.closing.headers, u"Content-Type"), body));
    } else if (kind == BodyKind::Json) {
        const Implied type = RequestLine::of(connection.opening).typeOfAnswer(connection.closing.status, body);
        addHarFrame(connection, {.time = time, .from = Side::Server, .implied = type}, body);
    } else {
        connection.closing.leaveOut(answerIsOfAnotherKind);
    }
}

} // namespace

QList<Header> harHeaders(QByteArrayView message)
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

bool isWantedRequest(Opening opening, const HarEntryText& entry)
{
    if (!opening.isRequest())
        return false;
    if (kindOfAnswer(entry.response) == BodyKind::Events)
        return true;
    if (!RequestLine::of(opening).isKnown())
        return false;
    opening.headers = harHeaders(entry.request);
    // A HAR may have been stripped of its headers, and then the answer still shows whose it is.
    const bool namesAConversation = memberOf(entry.response, "content").contains("conversation_id");
    return namesAConversation ||
           isCapturedRequest(opening, unquoted(memberOf(memberOf(entry.request, "postData"), "text")).toUtf8());
}

Result<void> readHarRequest(const HarEntryText& entry, const AttachmentReader& attachment, HarConnection& connection)
{
    const QByteArrayView postData = memberOf(entry.request, "postData");
    const Result<QByteArray> body = bodyIn(postData, attachment);
    if (!body)
        return body.error();
    const Result<QByteArray> answer = bodyIn(memberOf(entry.response, "content"), attachment);
    if (!answer)
        return answer.error();

    const qint64 started = connection.started.value_or(0);
    const std::vector<Entry> timedEvents = std::exchange(connection.frames, {});
    if (isRecordedBody(unquoted(memberOf(postData, "mimeType")), *body))
        addHarFrame(connection, {.time = started, .implied = RequestLine::of(connection.opening).typeOfBody(*body)},
                    *body);
    else if (!body->isEmpty())
        connection.closing.leaveOut(whyBodyIsLeftOut(*body));

    Closing& closing = connection.closing;
    closing.status = std::max(0, unquoted(memberOf(entry.response, "status")).toInt());
    closing.headers = harHeaders(entry.response);
    const qint64 answered = started + durationOf(entry.timings, {"blocked", "dns", "connect", "send", "wait"});
    for (const Entry& event : timedEvents)
        addHarFrame(connection, event, unquoted(event.data).toUtf8());
    // Nothing tells whether an EventSource had ended when the file was saved.
    if (!timedEvents.empty())
        return {};
    addHarAnswer(connection, answered, kindOfAnswer(entry.response), *answer);

    // The first name is Chrome's, and the second Playwright's.
    const QByteArrayView error = memberOf(entry.response, "_error");
    const QString failure = unquoted(error.startsWith('"') ? error : memberOf(entry.response, "_failureText"));
    const bool hasClientLeft = failure.endsWith(u"ERR_ABORTED");
    const bool isWhole = closing.status != 0 && failure.isEmpty();
    using namespace transport::closecode;
    closing.code = isWhole ? normal : lost;
    if (hasClientLeft)
        closing.code = goingAway;
    if (closing.reason.isEmpty())
        closing.reason = failure;
    connection.close = {.time = answered + durationOf(entry.timings, {"receive"}),
                        .kind = EntryKind::Close,
                        .from = hasClientLeft ? Side::Client : Side::Server};
    return {};
}

void HarBodies::add(const Entry& frame)
{
    if (!frame.wasDelivered())
        return;
    if (frame.from == Side::Client) {
        if (m_request.isEmpty())
            m_request = frame.data.toByteArray();
    } else if (frame.implied != Implied::None) {
        m_answer = frame.data.toByteArray();
    } else {
        m_hasEvents = true;
        transport::appendSseRecord(m_answer, {}, {}, frame.data);
    }
}

Json HarBodies::postData(const Opening& opening) const
{
    if (m_request.isEmpty())
        return {};
    const QString type = headerValue(opening.headers, u"Content-Type");
    return Json::Object{{"mimeType", type.isEmpty() ? "application/json" : type},
                        {"text", QString::fromUtf8(m_request)}};
}

Json HarBodies::content(const Closing& closing) const
{
    QString type = headerValue(closing.headers, u"Content-Type");
    if (type.isEmpty())
        type = m_hasEvents ? "text/event-stream" : "application/json";
    return Json::Object{{"size", qint64(m_answer.size())}, {"mimeType", type}, {"text", QString::fromUtf8(m_answer)}};
}

} // namespace drawbridge::trace
