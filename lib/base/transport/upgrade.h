#pragma once

#include "lib/base/transport/httpexchange.h"
#include "lib/base/transport/link.h"

#include <memory>

namespace drawbridge::transport {

/// The Sec-WebSocket-Accept that answers a Sec-WebSocket-Key.
QByteArray acceptanceOf(const QByteArray& key);

/// A client's request to open a WebSocket. Accept or refuse it once, now or later; destroying it first refuses it.
class Upgrade
{
public:
    Upgrade(Handshake handshake, HttpConnection* connection);
    ~Upgrade();
    Q_DISABLE_COPY_MOVE(Upgrade)

    const Handshake& handshake() const { return m_handshake; }
    QStringList offeredSubprotocols() const;

    /// Never null: when the client has left meanwhile, the link closes with 1006.
    /// A relay gives its server's own fields as `relayed`, and the answer has those in place of Qt's.
    std::unique_ptr<Link> accept(const QString& subprotocol = {}, const std::optional<Headers>& relayed = {});
    void refuse(int status, const QString& text, const Headers& headers = {});

private:
    Handshake m_handshake;
    QPointer<HttpConnection> m_connection;
};

} // namespace drawbridge::transport
