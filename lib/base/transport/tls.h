#pragma once

#include "lib/base/core/result.h"

#include <QSslConfiguration>

namespace drawbridge::transport {

/// PEM files. The certificate may be followed by its chain.
struct TlsFiles {
    QString certificate;
    QString key;
};

Result<QSslConfiguration> serverTls(const TlsFiles& files);
/// Trusts the system's authorities, and those in the PEM file `caFile` unless that is empty.
Result<QSslConfiguration> clientTls(const QString& caFile);
/// The SHA-256 digest, as 32 bytes, of the first certificate in a PEM file.
Result<QByteArray> certificateFingerprint(const QString& file);

} // namespace drawbridge::transport
