#pragma once

#include "lib/trace/entries/entry.h"

namespace drawbridge::trace {

/// Which of the protocols' HTTP requests one is.
enum class Route {
    /// A socket, or a request that has nothing to do with either protocol.
    None,
    /// At an address of theirs, but none of those below: a preflight, a wrong method, an unknown path under /v2/.
    Other,
    Message,
    Chat,
    History,
    Terminate,
    ListApprovals,
    Decide,
};

/// What a request says outside its body, where a socket would say it in a frame.
struct RequestLine {
    Route route = Route::None;
    /// From the path.
    QString sessionId;
    /// From the header of that name.
    QString lastEventId;

    /// Another server may have the protocols' paths under a prefix, so it goes by how the path ends.
    static RequestLine of(const Opening& opening);

    /// Whether the path alone shows that it is a request of either protocol.
    bool isKnown() const { return route != Route::None && route != Route::Other; }
    Implied typeOfBody(QByteArrayView body) const;
    /// Of an answer that is one JSON value.
    Implied typeOfAnswer(int status, QByteArrayView answer) const;
};

/// The first header of that name, in any letter case; empty when there is none.
QString headerValue(const QList<Header>& headers, QStringView name);

/// How an answer's body is cut into frames.
enum class BodyKind { Other, Json, Events };
BodyKind bodyKindOf(const QString& contentType);
/// An event stream is always UTF-8, but Chromium's tools read one whose Content-Type names no charset as Windows-1252.
/// This undoes that, and gives any other text back as it is.
QByteArray streamAsSent(const QString& contentType, const QByteArray& text);

/// Whether a server or a proxy records the request: it is at an address of the protocols, or asks for an event stream.
bool isRecordedRequest(const Opening& opening);
/// The same among all that a browser sent, where `/message` may as well be a contact form's: it takes a widget's key
/// too. An event stream is recorded at any address.
bool isCapturedRequest(const Opening& opening, QByteArrayView body);

/// A larger request body or JSON answer passes without being recorded.
constexpr qsizetype maxRecordedBodyBytes = 4 << 20;
/// Whether a request's body becomes a frame. Only JSON does, since masking could not find the credentials in anything
/// else. Text that is meant as JSON and broken counts, as that is what lint is for.
bool isRecordedBody(const QString& contentType, QByteArrayView body);
/// For a body that does not, in the words of Closing::reason.
QString whyBodyIsLeftOut(QByteArrayView body);
QString whyEventsAreLeftOut(qsizetype maxEventBytes);
constexpr auto answerIsOfAnotherKind = "the answer is neither JSON nor an event stream";

} // namespace drawbridge::trace
