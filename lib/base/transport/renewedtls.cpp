#include "lib/base/transport/renewedtls.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLoggingCategory>

namespace drawbridge::transport {
namespace {

Q_LOGGING_CATEGORY(tlsLog, "drawbridge.tls", QtInfoMsg)

/// Changes when a file is written, replaced or made readable, and when any link on the way to it is repointed. A file
/// watcher would miss the last, which is how certbot and Kubernetes renew.
QString stampOf(const TlsFiles& files)
{
    QStringList facts;
    for (const QString& path : {files.certificate, files.key}) {
        const QFileInfo file(path);
        facts.append(file.canonicalFilePath());
        facts.append(QString::number(file.size()));
        facts.append(QString::number(file.metadataChangeTime().toMSecsSinceEpoch()));
    }
    return facts.join('\n');
}

} // namespace

Result<std::unique_ptr<RenewedTls>> RenewedTls::load(const TlsFiles& files)
{
    // Taken first, so that a change during the reading is noticed later.
    const QString stamp = stampOf(files);
    const Result<QSslConfiguration> configuration = serverTls(files);
    if (!configuration)
        return configuration.error();
    return std::unique_ptr<RenewedTls>(new RenewedTls(files, stamp, *configuration));
}

RenewedTls::RenewedTls(TlsFiles files, QString stamp, const QSslConfiguration& configuration)
    : m_files(std::move(files)), m_stamp(std::move(stamp)), m_configuration(configuration)
{
    m_poll.callOnTimeout([this] { lookForRenewal(); });
    m_poll.start(std::chrono::seconds(1));
}

void RenewedTls::lookForRenewal()
{
    const QString stamp = stampOf(m_files);
    if (stamp == m_stamp)
        return;
    const Result<QSslConfiguration> renewed = serverTls(m_files);
    if (!renewed) {
        // It is tried again at each look, since the cause may pass with no change to the files, as when the process
        // is out of descriptors.
        if (stamp != m_refusedStamp)
            qCWarning(tlsLog).noquote() << renewed.error().message << "The certificate loaded before stays in use.";
        m_refusedStamp = stamp;
        return;
    }
    m_stamp = stamp;
    m_configuration = *renewed;
    qCInfo(tlsLog).noquote() << "Loaded the renewed certificate" << m_files.certificate;
}

} // namespace drawbridge::transport
