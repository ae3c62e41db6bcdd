#pragma once

#include "lib/base/core/clock.h"
#include "lib/base/transport/headers.h"

#include <QUrl>

namespace drawbridge::http {

/// A request to another server. No redirect is ever followed, since it would carry keys to another host.
struct Request {
    QByteArray method = "GET";
    /// Only http: and https: are spoken.
    QUrl url;
    transport::Headers headers;
    QByteArray body;
    /// A PEM file of authorities to trust beside the system's.
    QString caFile;
    /// For the whole exchange, in real time. Zero means none.
    Millis timeLimit{30'000};
    /// For finding the host, connecting to it and any handshake.
    Millis connectLimit{30'000};
    qint64 maxAnswerBytes = 1 << 20;
    /// When a kept connection turns out to be dead, libcurl sends the request again on a new one. A request that must
    /// arrive at most once therefore gets a connection of its own, and only one that sets this uses a kept one.
    bool mayBeRepeated = false;
};

struct Failure {
    enum class Kind { Unreachable, TimedOut, TooLarge, BrokenOff };

    Kind kind;
    /// It may name the host, but never holds the path, the query or a header.
    QString message;
    /// False only when it is certain that nothing was sent.
    bool mayHaveArrived = true;
};

struct Answer {
    /// It is 0 until the whole head has come.
    int status = 0;
    transport::Headers headers;
    QByteArray body;

    bool isSuccess() const { return status >= 200 && status < 300; }
};

} // namespace drawbridge::http
