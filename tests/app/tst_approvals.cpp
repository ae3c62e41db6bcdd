#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class ApprovalsCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("approvals --url {http} --token abc", 2, "An argument is missing");
        rowComplains("approvals approve --url {http} --token abc", 2, "Say 'list'");
        rowComplains("approvals bless k1 --url {http} --token abc", 2, "Say 'list'");
        rowComplains("approvals edit k1 --url {http} --token abc", 2, "--args goes with edit");
        rowComplains("approvals approve k1 --args 1 --url {http} --token abc", 2, "--args goes with edit");
        rowComplains("approvals edit k1 --args [ --url {http} --token abc", 2, "--args: ");
        rowComplains("approvals respond k1 --url {http} --token abc", 2, "--message");
        rowComplains("approvals approve k1 --seen all --url {http} --token abc", 2, "--seen must be");
        rowComplains("approvals approve k1 --revision last --url {http} --token abc", 2, "--revision must be");
        rowComplains("approvals list --url {http}", 2, "--token");
        rowComplains("approvals list --url {http} --token abc", 2, "Nothing is listening");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void answersWhenNothingWaits_data()
    {
        addCommandColumns();
        rowComplains("approvals list --url {http} --token {operator}", 0, "Nothing is waiting.");
        rowPrints("approvals list --json --url {http} --token {operator}", 0, "[]\n");
        rowComplains("approvals approve k1 --url {http} --token {operator}", 1, "request");
        rowComplains("approvals list --url {http} --token {user}", 1, "not an operator's");
    }

    void answersWhenNothingWaits()
    {
        Sandbox box;
        box.serve();
        verifyRow(box);
    }

    void listsWhatWaits()
    {
        Sandbox box;
        box.serve();
        const QString key = box.askForRefund().key;
        box.environment.insert("DRAWBRIDGE_TOKEN", box.expand("{operator}"));
        const Outcome listed = box.run("approvals list --url {http}");
        VERIFY_PRINTS(listed, 0, " s left  refund_order  {\"amount\":49}\n");
        QVERIFY(listed.output.startsWith(key));
        const Json blocks = box.run("approvals list --json --url {http}").json();
        QCOMPARE(blocks.items().size(), 1);
        QCOMPARE(blocks.items().first()["approval_key"].string(), key);
    }

    void decidesOnce_data()
    {
        QTest::addColumn<QString>("decision");
        QTest::addColumn<QString>("visitorIsTold");
        QTest::newRow("approve") << "approve {request}"
                                 << "refunded 49";
        QTest::newRow("edit") << "edit {request} --args {less}"
                              << "refunded 37.25";
        QTest::newRow("reject") << "reject {request} --message 'Not in stock'"
                                << "Not in stock";
        QTest::newRow("respond") << "respond {request} --message 'Take a voucher'"
                                 << "Take a voucher";
    }

    void decidesOnce()
    {
        QFETCH(const QString, decision);
        QFETCH(const QString, visitorIsTold);
        Sandbox box;
        box.serve();
        const Sandbox::Asked asked = box.askForRefund();
        box.define("request", asked.key);
        box.define("less", json("{'amount':37.25}").text());
        const QString line = "approvals " + decision + " --url {http} --token {operator}";
        VERIFY_SUCCEEDS(box.run(line));
        VERIFY_PRINTS(asked.visitor.finish(), 0, visitorIsTold);
        VERIFY_COMPLAINS(box.run(line), 1, "already ended");
    }

    void aMessageThatWasNotSeenStopsAnApproval()
    {
        Sandbox box;
        box.serve();
        const auto visitor = connectTo({QUrl(box.expand("{ws}/v2/ws"))});
        visitor->send(Json::Object{{"type", "auth"}, {"token", box.expand("{user}")}});
        visitor->send("{'type':'chat','message':'refund'}");
        const Json asked = visitor->take("approval_request");
        box.define("request", asked["content_block"]["approval_key"].string());
        visitor->send(Json::Object{{"type", "chat"}, {"session_id", asked["session_id"]}, {"message", "Wait"}});
        box.environment.insert("DRAWBRIDGE_TOKEN", box.expand("{operator}"));
        const auto isListed = [&] { return box.run("approvals list --url {http}").output.contains(": Wait\n"); };
        QVERIFY(waitFor(isListed, "the unread message"));

        QCOMPARE(box.run("approvals approve {request} --seen 0 --url {http}").status, 1);
        VERIFY_SUCCEEDS(box.run("approvals approve {request} --seen 1 --url {http}"));
    }

    void aSecondApproverApprovesWhatWasListed()
    {
        Sandbox box;
        box.write("team.yaml", box.read("workspace.yaml").replace("refund_order: {", "refund_order: {approvals: 2, "));
        box.listen("serve --port 0 --workspace team.yaml");
        const Sandbox::Asked asked = box.askForRefund();
        box.define("request", asked.key);
        box.define("less", json("{'amount':37}").text());
        VERIFY_COMPLAINS(box.run("approvals edit {request} --args {less} --url {http} --token {operator}"), 0,
                         "waits for another");
        box.environment.insert("DRAWBRIDGE_TOKEN", box.run("token --sub second --role operator").output.trimmed());
        VERIFY_PRINTS(box.run("approvals list --url {http}"), 0, "Needs 2 people, and is at revision 1\n  Approved by");
        VERIFY_COMPLAINS(box.run("approvals approve {request} --revision 0 --url {http}"), 1, "changed the values");
        VERIFY_SUCCEEDS(box.run("approvals approve {request} --revision 1 --url {http}"));
        VERIFY_PRINTS(asked.visitor.finish(), 0, "refunded 37");
    }

    void stopsATurn()
    {
        Sandbox box;
        box.serve();
        const Sandbox::Asked asked = box.askForRefund();
        VERIFY_SUCCEEDS(box.run("approvals stop " + asked.key + " --url {http} --token {operator}"));
        QVERIFY(!asked.visitor.finish().output.contains("refunded"));
        VERIFY_COMPLAINS(box.run("approvals list --url {http} --token {operator}"), 0, "Nothing is waiting.");
    }

    void trustsOnlyTheCertificatesThatItIsGiven()
    {
        Sandbox box;
        box.listen("serve --port 0 --workspace tls.yaml");
        VERIFY_COMPLAINS(box.run("approvals list --url {http} --token {operator}"), 2, "certificate");
        VERIFY_PRINTS(box.run("approvals list --json --url {http} --token {operator} --ca {cert}"), 0, "[]");
    }
};

DRAWBRIDGE_TEST(ApprovalsCommandTest)
#include "tst_approvals.moc"
