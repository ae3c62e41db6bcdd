#include "tests/app/sandbox.h"

#include <QJsonDocument>

using namespace drawbridge;
using namespace drawbridge::testing;

class TokenCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("token", 2, "--sub NAME");
        rowComplains("token --sub ' '", 2, "needs the name");
        rowComplains("token --sub someone --role admin", 2, "The roles are");
        rowComplains("token --sub someone --group lead", 2, "--role operator");
        rowComplains("token --sub someone --role operator --group ' '", 2, "name of a group");
        rowComplains("token --sub someone --ttl 0", 2, "--ttl must be");
        rowComplains("token --sub someone --ttl 1.5", 2, "--ttl must be");
        rowComplains("token --sub someone --ttl 315360001", 2, "--ttl must be");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void printsTheClaims_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("role");
        QTest::addColumn<int>("seconds");
        QTest::newRow("by default") << ""
                                    << "" << 3600;
        QTest::newRow("an operator") << "--role operator"
                                     << "operator" << 3600;
        QTest::newRow("metrics") << "--role metrics"
                                 << "metrics" << 365 * 24 * 3600;
        QTest::newRow("a minute") << "--ttl 60"
                                  << "" << 60;
    }

    void printsTheClaims()
    {
        QFETCH(const QString, options);
        QFETCH(const QString, role);
        QFETCH(const int, seconds);
        Sandbox box;
        const Outcome issued = box.run("token --sub Олена " + options);
        VERIFY_SUCCEEDS(issued);
        const QByteArray payload =
            QByteArray::fromBase64(issued.output.section('.', 1, 1).toUtf8(), QByteArray::Base64UrlEncoding);
        const QJsonDocument claims = QJsonDocument::fromJson(payload);
        QCOMPARE(claims["sub"].toString(), QString("Олена"));
        QCOMPARE(claims["role"].toString(), role);
        QCOMPARE(claims["exp"].toInteger() - claims["iat"].toInteger(), seconds);
    }

    void namesAnOperatorsGroups()
    {
        Sandbox box;
        const Outcome issued = box.run("token --sub someone --role operator --group lead --group finance");
        const QByteArray payload =
            QByteArray::fromBase64(issued.output.section('.', 1, 1).toUtf8(), QByteArray::Base64UrlEncoding);
        QVERIFY(payload.contains("\"groups\":[\"lead\",\"finance\"]"));
    }

    void signsWithTheSecretOfItsDataFolder_data() { addOptionRows({"--data data", "--workspace workspace.yaml"}); }

    void signsWithTheSecretOfItsDataFolder()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.environment.remove("DRAWBRIDGE_JWT_SECRET");
        box.serveIn(options);
        box.define("own", box.run("token --sub someone " + options).output.trimmed());
        box.define("foreign", box.run("token --sub someone --data other").output.trimmed());
        VERIFY_PRINTS(box.run("simulate {ws}/v2/ws --token {own} --say hello"), 0, "You said hello");
        VERIFY_COMPLAINS(box.run("simulate {ws}/v2/ws --token {foreign} --say hello"), 1, "unauthorized");
    }
};

DRAWBRIDGE_TEST(TokenCommandTest)
#include "tst_token.moc"
