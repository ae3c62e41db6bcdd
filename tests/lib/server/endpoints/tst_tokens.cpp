#include "lib/server/store/operators.h"
#include "tests/lib/server/rig.h"

#include <QMessageAuthenticationCode>

using namespace drawbridge;
using namespace drawbridge::testing;

class TokensTest : public QObject
{
    Q_OBJECT

    static QString signedToken(const Json& header, const Json& payload)
    {
        const auto encoded = [](const QByteArray& bytes) {
            return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
        };
        const QByteArray body = encoded(header.compact()) + '.' + encoded(payload.compact());
        return body + '.' + encoded(QMessageAuthenticationCode::hash(body, "secret", QCryptographicHash::Sha256));
    }

private slots:
    void headersAndClaims_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("claims");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const QByteArray& header, const QByteArray& claims, const QString& refusal) {
            QTest::newRow(header + ' ' + claims) << header << claims << refusal;
        };
        for (const char* type : {"'JWT'", "'at+jwt'", "'application/AT+JWT'"})
            row(QByteArray("'typ':") + type, {}, {});
        row("'typ':'dpop+jwt'", {}, "typ");
        row("'typ':1", {}, "typ");
        row("'crit':['b64']", {}, "crit");
        row("'crit':[]", {}, "crit");
        row({}, "'aud':'drawbridge'", {});
        row({}, "'aud':['billing','drawbridge']", {});
        for (const char* audience :
             {"'billing'", "'drawbridge-2'", "''", "[]", "['billing']", "null", "{'a':'drawbridge'}"})
            row({}, QByteArray("'aud':") + audience, "aud");
        row({}, "'nbf':1060", {});
        row({}, "'nbf':1061", "nbf");
        row({}, "'nbf':'soon'", "nbf");
    }
    void headersAndClaims()
    {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, claims);
        QFETCH(QString, refusal);
        const QString token =
            signedToken(json("{'alg':'HS256'}").members() + json('{' + header + '}').members(),
                        json("{'sub':'u','exp':2000}").members() + json('{' + claims + '}').members());
        const Result<server::Claims> verified = server::Tokens("secret").verify(token, 1'000'000);
        QCOMPARE(bool(verified), refusal.isEmpty());
        QVERIFY(verified || verified.error().message.contains(refusal));
    }

    void aShortSecretIsRefusedByName()
    {
        const QString folder = scratchFolder();
        qputenv("DRAWBRIDGE_JWT_SECRET", QByteArray(31, 'a'));
        const Result<server::Tokens> tooShort = server::Tokens::forDataFolder(folder);
        qputenv("DRAWBRIDGE_JWT_SECRET", QByteArray(32, 'a'));
        const Result<server::Tokens> longEnough = server::Tokens::forDataFolder(folder);
        qunsetenv("DRAWBRIDGE_JWT_SECRET");
        QVERIFY(tooShort.error().message.contains("DRAWBRIDGE_JWT_SECRET"));
        QVERIFY(longEnough);

        QVERIFY(QFile::copy(writeFile("secret", QByteArray(31, 'a') + "\r\n"), folder + "/jwt-secret"));
        QVERIFY(server::Tokens::forDataFolder(folder).error().message.contains(folder + "/jwt-secret"));
    }

    void aRevokedSocketIsClosedThoughItSaysNothing()
    {
        Rig rig;
        const qint64 now = rig.realClock.utc();
        const auto peer = rig.connect("/v2/ws");
        peer->send(Json::Object{{"type", "auth"}, {"token", rig.tokens.issue({"o", true, now + 60'000, now})}});
        peer->take("auth_ok");
        rig.engine().store().write([now](Database& database) { store::revoke(database, "o", now); });
        rig.settle();
        rig.realClock.advance(Millis(1000));
        QCOMPARE(peer->take("error")["code"].string(), "unauthorized");
        QCOMPARE(peer->closeCode(), 1008);
    }

    void aClockThatWasAheadNeitherSavesNorBarsAnOperator()
    {
        constexpr qint64 now = 1000;
        constexpr qint64 ahead = 9000;
        Rig rig;
        rig.engine().store().write([&](Database& database) {
            store::noteInvited(database, "o", ahead, ahead + 1);
            store::revoke(database, "o", now);
        });
        rig.settle();
        Database& database = rig.engine().store().reader();
        QVERIFY(store::isRevoked(database, "o", ahead));
        QVERIFY(!store::isRevoked(database, "o", store::earliestUnrevoked(database, "o", now)));
    }
};

DRAWBRIDGE_TEST(TokensTest)
#include "tst_tokens.moc"
