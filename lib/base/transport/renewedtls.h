#pragma once

#include "lib/base/transport/tls.h"

#include <QTimer>
#include <memory>

namespace drawbridge::transport {

/// A server's certificate and key, loaded again when their files change. A pair that does not load leaves the one
/// before it in use, and is logged.
class RenewedTls
{
public:
    static Result<std::unique_ptr<RenewedTls>> load(const TlsFiles& files);

    const QSslConfiguration& configuration() const { return m_configuration; }
    /// Happens every second by itself.
    void lookForRenewal();

private:
    RenewedTls(TlsFiles files, QString stamp, const QSslConfiguration& configuration);

    TlsFiles m_files;
    /// Tells whether the files have changed since the pair in use was loaded.
    QString m_stamp;
    /// The same for the last pair that did not load, so that it is logged only once.
    QString m_refusedStamp;
    QSslConfiguration m_configuration;
    QTimer m_poll;
};

} // namespace drawbridge::transport
