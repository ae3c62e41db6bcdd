#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class AuditCommandTest : public QObject
{
    Q_OBJECT
private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("audit --data empty", 2, "There is no store");
        rowComplains("audit --format xml", 2, "--format must be");
        rowComplains("audit --since yesterday", 2, "--since must be a date");
        rowComplains("audit --until 2027-02-30", 2, "--until must be a date");
        rowComplains("audit --report --format csv", 2, "A report is printed as JSON");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void printsWhatWasDecided_data() { addOptionRows({"--data data", "--workspace workspace.yaml"}); }

    void printsWhatWasDecided()
    {
        QFETCH(const QString, options);
        Sandbox box;
        box.serveIn(options);
        const QString key = box.approveRefund();
        const QList<Json> records = box.run("audit " + options).jsonLines();
        QCOMPARE(records.size(), 1);
        QCOMPARE(records[0]["approval_key"].string(), key);
        QCOMPARE(records[0]["decided_by"].string(), "operator-1");
        QCOMPARE(records[0]["args"], json("{'amount':49}"));
        const Outcome csv = box.run("audit --format csv " + options);
        VERIFY_PRINTS(csv, 0, key + ",refund_order,");
        QVERIFY(csv.output.contains("time,approval_key,tool,"));
        QVERIFY(csv.output.contains(",args.amount\r\n"));
    }

    void reports()
    {
        Sandbox box;
        box.serve();
        box.approveRefund();
        const Json report = box.run("audit --data data --report").json();
        QCOMPARE(report.atPath("by_person.0.name").string(), "operator-1");
        QCOMPARE(report["summable"], json("['amount']"));
        QCOMPARE(box.run("audit --data data --sum amount").json().atPath("total.sums.0.asked"), Json(49));
    }

    void filters_data()
    {
        QTest::addColumn<QString>("passing");
        QTest::addColumn<QString>("failing");
        QTest::newRow("operator") << "--operator operator-1"
                                  << "--operator operator-2";
        QTest::newRow("tool") << "--tool refund_order"
                              << "--tool save_note";
        QTest::newRow("search") << "--search REFUND"
                                << "--search note";
        QTest::newRow("since") << "--since {day}"
                               << "--since 2999-01-01T09:00:00Z";
        QTest::newRow("until") << "--until {day}"
                               << "--until 2001-01-01";
    }

    void filters()
    {
        QFETCH(const QString, passing);
        QFETCH(const QString, failing);
        Sandbox box;
        box.serve();
        const QString key = box.approveRefund();
        box.define("day", box.run("audit --data data").json()["time"].string().section('T', 0, 0));
        VERIFY_PRINTS(box.run("audit --data data " + passing), 0, key);
        const Outcome none = box.run("audit --data data " + failing);
        VERIFY_SUCCEEDS(none);
        QCOMPARE(none.output, "");
    }
};

DRAWBRIDGE_TEST(AuditCommandTest)
#include "tst_audit.moc"
