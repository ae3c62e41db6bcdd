#pragma once

#include "tests/support/peers.h"

#include <QProcess>
#include <QTcpSocket>

namespace drawbridge::testing {

/// A TCP connection to a loopback port, for tests that spell out the bytes.
class RawSocket : public QTcpSocket
{
public:
    explicit RawSocket(quint16 port, const QByteArray& opening = {})
    {
        connectToHost(QHostAddress::LocalHost, port);
        write(opening);
    }

    /// What has come, up to and including `end`.
    QByteArray readThrough(const QByteArray& end)
    {
        waitFor([&] { return peek(bytesAvailable()).contains(end); }, end.constData());
        return read(peek(bytesAvailable()).indexOf(end) + end.size());
    }
    /// Waits until the other side hangs up.
    QByteArray readToEnd()
    {
        waitFor([this] { return state() == UnconnectedState; }, "the end of the connection");
        return readAll();
    }
};

/// A new self-signed certificate for 127.0.0.1.
inline transport::TlsFiles makeLoopbackCertificate()
{
    const QString folder = scratchFolder();
    transport::TlsFiles made{folder + "/certificate.pem", folder + "/key.pem"};
    QProcess openssl;
    openssl.start("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes",
                              "-days", "2", "-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1", "-out",
                              made.certificate, "-keyout", made.key});
    if (!openssl.waitForFinished() || openssl.exitCode() != 0)
        qFatal("openssl made no certificate: %s", openssl.readAllStandardError().constData());
    return made;
}

/// One such certificate, made once for each test process.
inline const transport::TlsFiles& loopbackCertificate()
{
    static const transport::TlsFiles files = makeLoopbackCertificate();
    return files;
}

} // namespace drawbridge::testing
