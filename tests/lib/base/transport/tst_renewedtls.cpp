#include "tests/support/peers.h"
#include "tests/support/rawsocket.h"

#include <QSslSocket>
#include <sys/resource.h>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace drawbridge::transport;

class RenewedTlsTest : public QObject
{
    Q_OBJECT

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static void overwrite(const QString& path, const QByteArray& content)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
    }

    static void point(const QString& link, const QString& target)
    {
        QFile::remove(link);
        QVERIFY(QFile::link(target, link));
    }

    static QByteArray fingerprintServedBy(const Listener& listener)
    {
        QSslSocket client;
        client.setPeerVerifyMode(QSslSocket::VerifyNone);
        client.connectToHostEncrypted("127.0.0.1", listener.serverPort());
        waitFor([&] { return client.isEncrypted(); }, "the handshake");
        return client.peerCertificate().digest(QCryptographicHash::Sha256);
    }

    static TlsFiles newPair()
    {
        const TlsFiles made = makeLoopbackCertificate();
        const QString folder = scratchFolder();
        const TlsFiles own{folder + "/certificate.pem", folder + "/key.pem"};
        QFile::copy(made.certificate, own.certificate);
        QFile::copy(made.key, own.key);
        return own;
    }

private slots:
    void repointedLinksRenewARunningListener()
    {
        const TlsFiles first = newPair();
        const TlsFiles second = newPair();
        const TlsFiles live{scratchFolder() + "/fullchain.pem", scratchFolder() + "/privkey.pem"};
        point(live.certificate, first.certificate);
        point(live.key, first.key);
        const auto listener = std::move(*Listener::open({.tls = live}, {}));
        QCOMPARE(fingerprintServedBy(*listener), *certificateFingerprint(first.certificate));
        point(live.certificate, second.certificate);
        point(live.key, second.key);
        QTRY_COMPARE(fingerprintServedBy(*listener), *certificateFingerprint(second.certificate));
    }

    void aPairThatIsNotWholeLeavesTheOldOne()
    {
        const TlsFiles files = newPair();
        const TlsFiles next = newPair();
        const QByteArray chain = contentOf(next.certificate) + contentOf(files.certificate);
        const auto tls = std::move(*RenewedTls::load(files));
        const QSslCertificate old = tls->configuration().localCertificate();
        const auto staysAfter = [&](const QString& path, const QByteArray& content, const QString& said) {
            overwrite(path, content);
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression(said + ".*stays in use"));
            tls->lookForRenewal();
            return tls->configuration().localCertificate() == old;
        };
        QVERIFY(staysAfter(files.certificate, {}, "no certificate"));
        QVERIFY(staysAfter(files.certificate, chain, "not the key"));
        overwrite(files.key, contentOf(next.key));
        QVERIFY(staysAfter(files.certificate, chain.chopped(100), "in the middle"));

        overwrite(files.certificate, chain);
        tls->lookForRenewal();
        QCOMPARE(tls->configuration().localCertificate(), QSslCertificate(contentOf(next.certificate)));
    }

    void aRenewalThatCouldNotBeReadIsTriedAgain()
    {
        const TlsFiles files = newPair();
        const TlsFiles next = newPair();
        const auto tls = std::move(*RenewedTls::load(files));
        overwrite(files.certificate, contentOf(next.certificate) + '\n');
        overwrite(files.key, contentOf(next.key));

        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("Cannot read.*stays in use"));
        QTest::failOnWarning(QRegularExpression("stays in use"));
        rlimit former{};
        QCOMPARE(::getrlimit(RLIMIT_NOFILE, &former), 0);
        const rlimit none{0, former.rlim_max};
        QCOMPARE(::setrlimit(RLIMIT_NOFILE, &none), 0);
        tls->lookForRenewal();
        tls->lookForRenewal();
        ::setrlimit(RLIMIT_NOFILE, &former);

        tls->lookForRenewal();
        QCOMPARE(tls->configuration().localCertificate(), QSslCertificate(contentOf(next.certificate)));
    }
};

DRAWBRIDGE_TEST(RenewedTlsTest)
#include "tst_renewedtls.moc"
