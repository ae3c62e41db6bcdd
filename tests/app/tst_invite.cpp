#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class InviteCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("invite", 2, "An argument is missing");
        rowComplains("invite operator-1 --days 0", 2, "--days must be");
        rowComplains("invite operator-1 --days 3651", 2, "--days must be");
        rowComplains("invite operator-1 --url ftp://127.0.0.1", 2, "address");
        rowComplains("invite operator-1 --workspace broken.yaml", 2, "broken.yaml");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void takesTheAddressFromTheWorkspace_data()
    {
        addCommandColumns();
        rowPrints("invite operator-1 --workspace public.yaml", 0, "drawbridge://desk.example:8443?tls=1&token=");
        rowPrints("invite operator-1 --web --workspace public.yaml", 0, "https://desk.example:8443/desk#token=eyJ");
        rowPrints("invite operator-1 --web --url https://shop.example/help/", 0,
                  "https://shop.example/help/desk#token=");
        rowPrints("invite operator-1 --workspace tls.yaml", 0, "?tls=1&fingerprint=");
        rowPrints("invite operator-1 --workspace tls.yaml --no-pin", 0, "?tls=1&token=");
        rowComplains("invite operator-1 --workspace anyport.yaml", 2, "listen.public_url");
    }

    void takesTheAddressFromTheWorkspace()
    {
        Sandbox box;
        const QByteArray rest = box.read("workspace.yaml");
        box.write("public.yaml", "listen: {behind_tls_proxy: true, public_url: 'https://desk.example:8443'}" + rest);
        box.write("anyport.yaml", "listen: {port: 0}" + rest);
        verifyRow(box);
    }

    void listsAnOperatorWithTheirGroups()
    {
        Sandbox box;
        VERIFY_SUCCEEDS(box.run("invite operator-1 --group lead --group finance --data data"));
        VERIFY_PRINTS(box.run("operators list --data data"), 0, "lead, finance");
    }

    void anInvitationIsAllThatAnOperatorNeeds()
    {
        Sandbox box;
        box.environment.remove("DRAWBRIDGE_JWT_SECRET");
        box.listen("serve --port 0 --workspace tls.yaml --data data");
        box.define("invitation",
                   box.run("invite operator-1 --url {http} --workspace tls.yaml --data data").output.trimmed());
        VERIFY_PRINTS(box.run("approvals list --json --url {invitation}"), 0, "[]");
    }

    void lastsItsDays_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("days");
        QTest::newRow("by default") << "" << 30;
        QTest::newRow("two") << "--days 2" << 2;
    }

    void lastsItsDays()
    {
        QFETCH(const QString, options);
        QFETCH(const int, days);
        Sandbox box;
        const Outcome invited = box.run("invite operator-1 --data data " + options);
        VERIFY_PRINTS(invited, 0, "drawbridge://");
        QVERIFY(invited.errors.contains("No server has run"));
        const Json listed = box.run("operators --json --data data").json().items().value(0);
        const auto dayOf = [&](const char* field) {
            return QDateTime::fromString(listed[field].string(), Qt::ISODate).date();
        };
        QCOMPARE(dayOf("invited_at").daysTo(dayOf("expires_at")), days);
    }
};

DRAWBRIDGE_TEST(InviteCommandTest)
#include "tst_invite.moc"
