#include "lib/server/identity/provider.h"
#include "tests/support/peers.h"
#include "tests/support/signer.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

namespace {

/// A provider whose keys are at an address on loopback.
struct RemoteKeys {
    RemoteKeys()
    {
        clock.setRate(0);
        site.onRequest = [this](transport::HttpExchange& exchange) {
            ++fetches;
            if (status != 0)
                exchange.respond(status, {}, keySet);
        };
    }

    bool verifies(const QString& token)
    {
        QObject context;
        bool resumed = false;
        if (provider.awaitKeys(token, &context, [&] { resumed = true; }))
            waitFor([&] { return resumed; }, "the keys");
        return bool(provider.verify(token, clock.utc()));
    }

    QByteArray keySet;
    /// With 0 it does not answer.
    int status = 200;
    int fetches = 0;
    MockServer site;
    Clock clock;
    identity::Provider provider{
        {.jwksUrl = site.httpUrl("/keys?key=canary").toString(), .issuer = "id", .audience = "shop"}, clock};
};

} // namespace

class ProviderTest : public QObject
{
    Q_OBJECT

    static Result<identity::Verified> verifiedBy(const QByteArray& keySet, const QString& token)
    {
        Clock clock;
        identity::Provider provider({.jwksFile = writeFile("keys.json", keySet), .issuer = "id", .audience = "shop"},
                                    clock);
        return provider.verify(token, 1'000'000);
    }

private slots:
    void claimsAndHeaders_data()
    {
        QTest::addColumn<QByteArray>("claims");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const QByteArray& claims, const QByteArray& header, const QString& refusal) {
            QTest::newRow(claims + ' ' + header) << claims << header << refusal;
        };
        row({}, {}, {});
        row("'aud':['other','shop']", "'kid':null", {});
        row("'nbf':1060,'exp':1001,'sub':7", "'typ':'at+jwt'", {});
        row("'aud':'other'", {}, "aud");
        row("'aud':null", {}, "aud");
        row("'iss':'id/'", {}, "iss");
        row("'iss':null", {}, "iss");
        row("'exp':null", {}, "exp");
        row("'exp':1000", {}, "expired");
        row("'nbf':1061", {}, "nbf");
        row("'sub':''", {}, "sub");
        row({}, "'kid':'other'", "kid");
        row({}, "'alg':'none'", "alg");
        row({}, "'alg':'HS256'", "alg");
        row({}, "'alg':'ES256'", "no key");
    }
    void claimsAndHeaders()
    {
        QFETCH(QByteArray, claims);
        QFETCH(QByteArray, header);
        QFETCH(QString, refusal);
        static const Signer signer = Signer::rsa("a");
        const auto verified = verifiedBy(signer.keySet(), signer.token(claims, header));
        QCOMPARE(bool(verified), refusal.isEmpty());
        QVERIFY(verified || verified.error().message.contains(refusal));
    }

    void onlyASoundSigningKeyCounts()
    {
        Signer signer = Signer::ec("a");
        QVERIFY(verifiedBy("\xEF\xBB\xBF" + signer.keySet() + "\r\n", signer.token()));
        QVERIFY(!verifiedBy(signer.keySet(), Signer::ec("a").token()));
        QVERIFY(!verifiedBy(signer.keySet(), signer.token().chopped(1)));
        signer.jwk.set("use", "enc");
        QVERIFY(!verifiedBy(signer.keySet(), signer.token()));
        const Signer weak = Signer::rsa("a", 1024);
        QVERIFY(!verifiedBy(weak.keySet(), weak.token()));
    }

    void aSecretNeedsNoIssuerOrAudience()
    {
        const QByteArray secret(32, 's');
        qputenv("SIGN_IN_SECRET", secret);
        Clock clock;
        identity::Provider provider({.secretEnv = "SIGN_IN_SECRET"}, clock);
        qunsetenv("SIGN_IN_SECRET");
        QCOMPARE(provider.verify(Signer::secret(secret).token("'aud':null"), 0)->customer.id.issuer,
                 "env:SIGN_IN_SECRET");
        QVERIFY(!provider.verify(Signer::secret(secret).token(), 0));
        QVERIFY(!provider.verify(Signer::secret(secret + '2').token("'aud':null"), 0));
    }

    void theCustomerIsWhatTheClaimsSay()
    {
        const Signer signer = Signer::ec("a");
        const auto customerWith = [&](const QByteArray& claims) {
            return verifiedBy(signer.keySet(), signer.token(claims))->customer;
        };
        const Customer ann = customerWith("'given_name':'Ann','family_name':'Lee','email':'a@b.example','tier':2,"
                                          "'access_token':'canary'");
        QCOMPARE(encode(ann.withoutClaims()), json("{'iss':'id','sub':'ann','name':'Ann Lee','email':'a@b.example'}"));
        QCOMPARE(ann.claims["tier"], "2");
        QVERIFY(!encode(ann).text().contains("canary"));
        QVERIFY(!encode(customerWith("'email':'a@b.example','email_verified':false")).text().contains('@'));
    }

    void keysAreKeptAndAnUnknownKidIsLookedUpAtABoundedRate()
    {
        const Signer first = Signer::ec("a");
        const Signer second = Signer::ec("b");
        RemoteKeys rig;
        rig.keySet = first.keySet();
        const QString token = first.token();
        QVERIFY(rig.verifies(token));
        QVERIFY(rig.verifies(first.token("'sub':'bob'")));
        QVERIFY(!rig.verifies(second.token("'aud':'other'")));
        QCOMPARE(rig.fetches, 1);

        rig.keySet = second.keySet();
        QVERIFY(rig.verifies(second.token()));
        for (int count = 0; count < 20; ++count)
            QVERIFY(!rig.verifies(token));
        QCOMPARE(rig.fetches, 2);
        rig.keySet = first.keySet();
        rig.clock.advance(5s);
        QVERIFY(rig.verifies(token));
    }

    void aWithdrawnKeyStopsCountingAtTheNextRefresh()
    {
        const Signer signer = Signer::ec("a");
        const QString token = signer.token();
        RemoteKeys rig;
        rig.keySet = signer.keySet();
        QVERIFY(rig.verifies(token));
        rig.keySet = Signer::ec("b").keySet();
        rig.clock.advance(10min);
        waitFor([&] { return !rig.provider.verify(token, rig.clock.utc()); }, "the refresh");
    }

    void keysOutliveAnOutageByAnHourAndTheLogSaysWhy()
    {
        const Signer signer = Signer::ec("a");
        RemoteKeys rig;
        rig.keySet = signer.keySet();
        QVERIFY(rig.verifies(signer.token()));
        rig.status = 503;
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("/keys, so the earlier ones serve.*503"));
        QVERIFY(!rig.verifies(Signer::ec("b").token()));
        QVERIFY(rig.verifies(signer.token("'sub':'bob'")));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("/keys, so visitors are unverified.*503"));
        rig.clock.advance(1h);
        QVERIFY(!rig.verifies(signer.token()));

        rig.status = 200;
        rig.clock.advance(1min);
        waitFor([&] { return rig.clock.advance(5s), rig.verifies(signer.token()); }, "the keys' return");
    }

    void nobodyWaitsLongForSlowKeys()
    {
        const Signer signer = Signer::ec("a");
        RemoteKeys rig;
        rig.status = 0;
        bool resumed = false;
        QVERIFY(rig.provider.awaitKeys(signer.token(), this, [&] { resumed = true; }));
        transport::HttpExchange& slow = rig.site.nextRequest();
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("slow to come"));
        rig.clock.advance(2s);
        waitFor([&] { return resumed; }, "the end of the wait");
        QVERIFY(!rig.provider.awaitKeys(signer.token(), this, [] {}));
        slow.respond(200, {}, signer.keySet());
        waitFor([&] { return rig.verifies(signer.token()); }, "the late keys");
    }
};

DRAWBRIDGE_TEST(ProviderTest)
#include "tst_provider.moc"
