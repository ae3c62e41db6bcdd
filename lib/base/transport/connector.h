#pragma once

#include "lib/base/core/result.h"
#include "lib/base/transport/stream.h"

#include <QSslConfiguration>
#include <QUrl>

namespace drawbridge::transport {

/// Where a server is, and how to tell that it is the right one.
struct Endpoint {
    /// Only its host and port count.
    QUrl url;
    std::optional<QSslConfiguration> tls;
    /// The SHA-256 digest of a certificate to trust whoever signed it.
    QByteArray fingerprint;
};

/// For a ws:// or wss:// address. `caFile` is as for clientTls().
Result<Endpoint> endpointOf(const QUrl& url, const QString& caFile);

using ConnectedStream = Result<std::unique_ptr<Stream>>;

/// Calls `done` once, from the event loop, unless `context` is destroyed first. It sets no time limit.
void openStream(const Endpoint& endpoint, QObject* context, std::function<void(ConnectedStream)> done);

} // namespace drawbridge::transport
