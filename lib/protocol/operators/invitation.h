#pragma once

#include "lib/base/core/result.h"

#include <QUrl>

namespace drawbridge::operators {

/// Where the operator API is on a server's port.
inline constexpr char apiPath[] = "/operator/ws";

/// Where the web desk is. With the fragment `request=KEY`, it opens that request.
inline constexpr char webDeskPath[] = "/desk";

/// All that an operator needs to reach a server. As text it is one word that survives mail and chat:
/// drawbridge://HOST:PORT?tls=1&fingerprint=HEX&token=JWT
struct Invitation {
    /// http:// or https://, with any path that a proxy in front needs.
    QUrl server;
    /// The SHA-256 digest of the certificate to trust; empty to trust the system's authorities.
    QByteArray fingerprint;
    QString token;
    /// Parsed from an address, which says nothing of what to trust.
    bool isBareAddress = false;

    /// Takes an invitation, also one that a mail program broke into lines, or a bare http, https, ws or wss address.
    /// Refuses an address that would carry the token over a network unencrypted.
    static Result<Invitation> parse(const QString& text);
    QString text() const;
    QUrl apiUrl() const;
    /// Opens the web desk. The token is in the fragment, which a browser sends to no server.
    QString webLink() const;
};

} // namespace drawbridge::operators
