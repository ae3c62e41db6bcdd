#include "lib/trace/entries/requestline.h"

#include "lib/base/json/jsoncursor.h"

#include <QUrl>

namespace drawbridge::trace {
namespace {

constexpr QStringView eventStreamType = u"text/event-stream";

Route routeAboutSession(const QString& method, const QString& topic)
{
    const bool isGet = method == u"GET";
    const bool isPost = method == u"POST";
    if (topic == u"history" && isGet)
        return Route::History;
    if (topic == u"terminate" && isPost)
        return Route::Terminate;
    if (topic == u"approvals" && isGet)
        return Route::ListApprovals;
    if (topic == u"approvals" && isPost)
        return Route::Decide;
    return Route::Other;
}

} // namespace

RequestLine RequestLine::of(const Opening& opening)
{
    if (!opening.isRequest())
        return {};
    const QStringList path = QUrl(opening.url).path().split(u'/', Qt::SkipEmptyParts);
    const auto fromEnd = [&path](qsizetype place) { return path.value(path.size() - place); };
    const bool isPost = opening.method == u"POST";

    if (fromEnd(4) == u"v2" && fromEnd(3) == u"sessions")
        return {.route = routeAboutSession(opening.method, fromEnd(1)), .sessionId = fromEnd(2)};
    if (fromEnd(3) == u"v2" && fromEnd(2) == u"sessions")
        return {.route = Route::Other, .sessionId = fromEnd(1)};
    if (fromEnd(2) == u"v2" && fromEnd(1) == u"chat")
        return {.route = isPost ? Route::Chat : Route::Other,
                .lastEventId = headerValue(opening.headers, u"Last-Event-ID")};
    if (fromEnd(1) == u"message" && isPost)
        return {.route = Route::Message};
    const bool isAtTheirAddress = path.value(0) == u"v2" || path == QStringList{"message"};
    return {.route = isAtTheirAddress ? Route::Other : Route::None};
}

Implied RequestLine::typeOfBody(QByteArrayView body) const
{
    switch (route) {
    case Route::Message:
        return Implied::None;
    case Route::Chat:
        return lastEventId.isEmpty() ? Implied::Chat : Implied::Subscribe;
    case Route::Terminate:
        return Implied::Stop;
    case Route::Decide:
        return Implied::Approval;
    case Route::None:
    case Route::Other:
    case Route::History:
    case Route::ListApprovals:
        break;
    }
    // Another server may take a widget's message at any path, and answer it with events.
    return memberOf(body, "widget_key").isNull() ? Implied::Request : Implied::None;
}

Implied RequestLine::typeOfAnswer(int status, QByteArrayView answer) const
{
    if (status >= 400) {
        const QString code = unquoted(memberOf(answer, "code"));
        return typeNamed(code) == FrameType::LimitReached ? Implied::LimitReached : Implied::Error;
    }
    if (route == Route::Message)
        return Implied::Done;
    return route == Route::History ? Implied::History : Implied::Answer;
}

QString headerValue(const QList<Header>& headers, QStringView name)
{
    const auto hasThatName = [name](const Header& each) { return each.name.compare(name, Qt::CaseInsensitive) == 0; };
    const auto found = std::ranges::find_if(headers, hasThatName);
    return found == headers.end() ? QString() : found->value;
}

BodyKind bodyKindOf(const QString& contentType)
{
    const QString type = contentType.section(u';', 0, 0).trimmed().toLower();
    if (type == eventStreamType)
        return BodyKind::Events;
    return type.endsWith(u"/json") || type.endsWith(u"+json") ? BodyKind::Json : BodyKind::Other;
}

QByteArray streamAsSent(const QString& contentType, const QByteArray& text)
{
    // What the bytes from 0x80 to 0x9F stand for. Every other byte is its own code point.
    constexpr QStringView unlikeLatin1 =
        u"\u20AC\x0081\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x008D\u017D\x008F"
        u"\x0090\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x009D\u017E\u0178";
    if (contentType.contains(u"charset", Qt::CaseInsensitive))
        return text;
    QByteArray bytes;
    for (const QChar character : QString::fromUtf8(text)) {
        const qsizetype place = character.unicode() < 0x80 ? -1 : unlikeLatin1.indexOf(character);
        if (place < 0 && character.unicode() > 0xFF)
            return text;
        bytes += char(place < 0 ? character.unicode() : 0x80 + place);
    }
    return bytes.isValidUtf8() ? bytes : text;
}

bool isRecordedRequest(const Opening& opening)
{
    return RequestLine::of(opening).route != Route::None ||
           headerValue(opening.headers, u"Accept").contains(eventStreamType, Qt::CaseInsensitive);
}

bool isCapturedRequest(const Opening& opening, QByteArrayView body)
{
    const RequestLine line = RequestLine::of(opening);
    if (line.route != Route::Message)
        return line.isKnown();
    return !headerValue(opening.headers, u"X-Widget-Key").isEmpty() || !memberOf(body, "widget_key").isNull();
}

bool isRecordedBody(const QString& contentType, QByteArrayView body)
{
    // curl and fetch call a body a form or plain text unless they are told otherwise.
    const bool isMeantAsJson = bodyKindOf(contentType) == BodyKind::Json || JsonCursor(body).peek() == '{';
    return isMeantAsJson && !body.isEmpty() && body.size() <= maxRecordedBodyBytes && body.isValidUtf8();
}

QString whyEventsAreLeftOut(qsizetype maxEventBytes)
{
    return QString("an event is over %1 MiB").arg(maxEventBytes >> 20);
}

QString whyBodyIsLeftOut(QByteArrayView body)
{
    if (body.size() > maxRecordedBodyBytes)
        return QString("the request's body is over %1 MiB").arg(maxRecordedBodyBytes >> 20);
    return "the request's body is not JSON in UTF-8";
}

} // namespace drawbridge::trace
