#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class AttachCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("attach ftp://127.0.0.1", 2, "address");
        rowComplains("attach {http} more", 2, "Unexpected argument 'more'");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void needsADisplay()
    {
        Sandbox box;
        box.environment.remove("QT_QPA_PLATFORM");
        VERIFY_COMPLAINS(box.run("attach {http}"), 2, "There is no display");
    }

    void signsInOverTls_data() { addOptionRows({"{http} --token {operator} --ca {cert}", "{invitation}"}); }

    void signsInOverTls()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.listen("serve --port 0 --workspace tls.yaml --data data");
        box.define("invitation",
                   box.run("invite operator-1 --url {http} --workspace tls.yaml --data data").output.trimmed());
        const auto hasConnected = [&] {
            const Json listed = box.run("operators list --json --data data").json();
            return listed.items().value(0)["last_seen_at"] != Json();
        };
        QVERIFY(!hasConnected());
        Program& desk = box.start("attach " + options);
        QVERIFY(waitFor(hasConnected, "the desk to sign in"));
        VERIFY_SUCCEEDS(desk.stop(SIGTERM));
    }
};

DRAWBRIDGE_TEST(AttachCommandTest)
#include "tst_attach.moc"
