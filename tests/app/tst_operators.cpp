#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class OperatorsCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("operators --data empty", 2, "There is no store");
        rowComplains("operators revoke", 2, "Say 'list'");
        rowComplains("operators promote operator-1", 2, "Say 'list'");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void listsAndRevokes_data()
    {
        addCommandColumns();
        rowPrints("operators --data data", 0, "operator-1            active");
        rowPrints("operators list --data data", 0, "NAME ");
        rowPrints("operators list --json --data data", 0, "[{\"name\":\"operator-1\",\"status\":\"active\",");
        rowComplains("operators revoke operator-2 --data data", 1, "No operator is named 'operator-2'");
        rowPrints("operators revoke operator-2 --force --data data", 0, "Revoked operator-2.");
    }

    void listsAndRevokes()
    {
        Sandbox box;
        VERIFY_SUCCEEDS(box.run("invite operator-1 --data data"));
        verifyRow(box);
    }

    void aRevokedOperatorIsRefusedUntilInvitedAgain_data()
    {
        addOptionRows({"--data data", "--workspace workspace.yaml"});
    }

    void aRevokedOperatorIsRefusedUntilInvitedAgain()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.serveIn(options);
        const QString invite = "invite operator-1 --url {http} " + options;
        box.define("first", box.run(invite).output.trimmed());
        VERIFY_SUCCEEDS(box.run("approvals list --url {first}"));

        VERIFY_PRINTS(box.run("operators revoke operator-1 " + options), 0, "Revoked operator-1.");
        VERIFY_PRINTS(box.run("operators list " + options), 0, "revoked");
        VERIFY_COMPLAINS(box.run("approvals list --url {first}"), 1, "revoked");

        box.define("second", box.run(invite).output.trimmed());
        VERIFY_SUCCEEDS(box.run("approvals list --url {second}"));
    }
};

DRAWBRIDGE_TEST(OperatorsCommandTest)
#include "tst_operators.moc"
