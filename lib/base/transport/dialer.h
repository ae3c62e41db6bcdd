#pragma once

#include "lib/base/core/result.h"
#include "lib/base/transport/link.h"

#include <chrono>
#include <functional>
#include <memory>

namespace drawbridge::transport {

struct DialRequest {
    /// ws:// or wss://; for a POST, http:// or https://.
    QUrl url;
    std::optional<QString> origin;
    Headers headers;
    QStringList subprotocols;
    /// A PEM file of authorities to trust beside the system's.
    QString caFile;
    /// The SHA-256 digest of a certificate to trust whoever signed it, as certificateFingerprint() gives it.
    QByteArray fingerprint;
    std::chrono::milliseconds timeout{10'000};
    /// Sent as it stands in place of the path and query of `url`, unless it is empty.
    QByteArray target;
    /// The link stands for one HTTP request, as dialPost() describes.
    bool isPost = false;
};

struct DialError {
    /// What happened and what to try, in plain words.
    QString message;
    /// What the server answered in place of 101; 0 when it did not answer.
    int httpStatus = 0;
    /// The fields of that answer.
    Headers answerHeaders;
};

using Dialed = Result<std::unique_ptr<Link>, DialError>;

/// Opens WebSocket connections, and requests in the same shape.
class Dialer
{
public:
    using Callback = std::function<void(Dialed)>;

    virtual ~Dialer() = default;

    /// Calls `done` once, from the event loop, unless `context` is destroyed first, which cancels the attempt.
    /// `context` lives in the calling thread, and so does the link.
    virtual void dial(const DialRequest& request, QObject* context, Callback done) = 0;
};

/// Its sockets live in the calling thread. It has no state, so links and attempts may outlive it.
class DirectDialer : public Dialer
{
public:
    void dial(const DialRequest& request, QObject* context, Callback done) override;
};

} // namespace drawbridge::transport
