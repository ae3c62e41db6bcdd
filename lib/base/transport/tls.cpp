#include "lib/base/transport/tls.h"

#include <QCoreApplication>
#include <QFile>
#include <QSslKey>
#include <memory>
#include <openssl/err.h>
#include <openssl/x509.h>

namespace drawbridge::transport {
namespace {

constexpr qint64 maxPemBytes = 4 << 20;

Result<QByteArray> readPem(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{QCoreApplication::translate("Tls", "Cannot read %1: %2").arg(path, file.errorString())};
    const QByteArray pem = file.read(maxPemBytes);
    if (!file.atEnd())
        return Error{QCoreApplication::translate("Tls", "%1 is over 4 MiB, too large for a PEM file.").arg(path)};
    return pem;
}

Result<QList<QSslCertificate>> readCertificates(const QString& path)
{
    const Result<QByteArray> pem = readPem(path);
    if (!pem)
        return pem.error();
    const QList<QSslCertificate> certificates = QSslCertificate::fromData(*pem);
    if (certificates.isEmpty())
        return Error{QCoreApplication::translate("Tls", "%1 holds no certificate in PEM form.").arg(path)};
    // Qt passes over one that is cut off, and clients would get a chain that they cannot follow.
    if (pem->count("-----BEGIN CERTIFICATE-----") > pem->count("-----END CERTIFICATE-----"))
        return Error{QCoreApplication::translate("Tls", "%1 ends in the middle of a certificate.").arg(path)};
    return certificates;
}

/// Qt compares the two only as each client connects, and then drops that client without a word.
bool isKeyOf(const QSslKey& key, const QSslCertificate& certificate)
{
    const QByteArray keyDer = key.toDer();
    const auto* keyBytes = reinterpret_cast<const unsigned char*>(keyDer.constData());
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> privateKey(
        d2i_AutoPrivateKey(nullptr, &keyBytes, keyDer.size()), EVP_PKEY_free);

    const QByteArray certificateDer = certificate.toDer();
    const auto* certificateBytes = reinterpret_cast<const unsigned char*>(certificateDer.constData());
    const std::unique_ptr<X509, decltype(&X509_free)> x509(d2i_X509(nullptr, &certificateBytes, certificateDer.size()),
                                                           X509_free);

    const bool matches = privateKey && x509 && X509_check_private_key(x509.get(), privateKey.get()) == 1;
    // Qt would report what is left in this thread's queue as the fault of its next connection.
    ERR_clear_error();
    return matches;
}

} // namespace

Result<QSslConfiguration> serverTls(const TlsFiles& files)
{
    const Result<QList<QSslCertificate>> chain = readCertificates(files.certificate);
    if (!chain)
        return chain.error();
    const Result<QByteArray> pem = readPem(files.key);
    if (!pem)
        return pem.error();
    const QSslKey key(*pem, chain->first().publicKey().algorithm());
    if (key.isNull())
        return Error{QCoreApplication::translate(
                         "Tls", "%1 holds no private key for %2. It must be an RSA or EC key in PEM form, with no "
                                "passphrase.")
                         .arg(files.key, files.certificate)};
    if (!isKeyOf(key, chain->first()))
        return Error{QCoreApplication::translate("Tls", "%1 is not the key of the first certificate in %2.")
                         .arg(files.key, files.certificate)};

    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    configuration.setLocalCertificateChain(*chain);
    configuration.setPrivateKey(key);
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    configuration.setCaCertificates({});
    return configuration;
}

Result<QSslConfiguration> clientTls(const QString& caFile)
{
    QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
    if (caFile.isEmpty())
        return configuration;
    const Result<QList<QSslCertificate>> authorities = readCertificates(caFile);
    if (!authorities)
        return authorities.error();
    // Naming any authority stops Qt from loading the system's on demand.
    static const QList<QSslCertificate> system = QSslConfiguration::systemCaCertificates();
    configuration.setCaCertificates(system + *authorities);
    return configuration;
}

Result<QByteArray> certificateFingerprint(const QString& file)
{
    const Result<QList<QSslCertificate>> chain = readCertificates(file);
    if (!chain)
        return chain.error();
    return chain->first().digest(QCryptographicHash::Sha256);
}

} // namespace drawbridge::transport
