#include "lib/server/audit/auditreport.h"
#include "lib/server/audit/exactsum.h"
#include "tests/lib/server/audit/auditlog.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;

class AuditReportTest : public QObject
{
    Q_OBJECT

private slots:
    void sumsAreExact_data()
    {
        QTest::addColumn<QByteArray>("total");
        const auto row = [](const char* numbers, const char* total) { QTest::newRow(numbers) << QByteArray(total); };
        row("[]", "0");
        row("[0.1,0.2]", "0.3");
        row("[49.10,0.90]", "50.00");
        row("[9007199254740993,9007199254740993]", "18014398509481986");
        row("[1,-1.25]", "-0.25");
        row("[5,-5]", "0");
        row("[1e3,25E-3]", "1000.025");
        row("['12.50','1,000',true,1e300,[1]]", "12.50");
    }
    void sumsAreExact()
    {
        audit::ExactSum sum;
        const Json numbers = json(QTest::currentDataTag());
        for (const Json& number : numbers.items())
            sum.add(number);
        QTEST(sum.total().digits(), "total");
    }

    void sumsAgreeWithWholeNumbers()
    {
        QRandomGenerator random(3);
        audit::ExactSum sum;
        qint64 expected = 0;
        for (int round = 0; round < 500; ++round) {
            const int number = random.bounded(-100'000, 100'000);
            sum.add(number);
            expected += number;
            QCOMPARE(sum.total(), Json(expected));
        }
    }

    void countsTimesAndSumsByEachHeading()
    {
        AuditLog log;
        AuditRecord edited = AuditLog::refund(json("{'amount':100.10,'currency':'EUR'}"));
        edited.verdict = Verdict::Edit;
        edited.argsRun = json("{'amount':60.20,'currency':'eur'}");
        log.add(edited);
        AuditRecord ofTwo = AuditLog::refund(json("{'amount':12500000,'currency':'VND'}"));
        ofTwo.time = 9000;
        ofTwo.request.approvedBy = {{"lead-1"}, {"operator-1"}};
        log.add(ofTwo);
        log.add({.time = 2000,
                 .request = {.call = {"", "shop__refund", json("{'amount':5,'currency':'EUR'}")}, .title = "Refund"},
                 .verdict = Verdict::Timeout});
        log.add(
            {.time = 3000, .request = {.call = {"", "note", json("{'amount':'a lot'}")}}, .verdict = Verdict::Deny});

        const Json report = encode(audit::readReport(*log.database, {}, "amount"));
        QCOMPARE(report["total"],
                 json("{'name':'','count':4,'waited':{'median_ms':2000,'mean_ms':4000,'longest_ms':9000},'sums':["
                      "{'currency':'EUR','asked':105.10,'succeeded':60.20},"
                      "{'currency':'VND','asked':12500000,'succeeded':12500000}]}"));
        const auto counts = [&](const char* heading) {
            QStringList rows;
            for (const Json& row : report[heading].items())
                rows.append(row["name"].string() + '=' + row["count"].text());
            return rows.join(' ');
        };
        QCOMPARE(counts("by_person"), "=2 operator-1=2 lead-1=1");
        QCOMPARE(counts("by_tool"), "shop__refund=3 note=1");
        QCOMPARE(counts("by_decision"), "approve=1 deny=1 edit=1 timeout=1");
        QCOMPARE(counts("by_outcome"), "not_run=2 succeeded=2");
        QCOMPARE(report.atPath("by_tool.0.title").string(), "Refund");
        QCOMPARE(report["not_summed"], Json(1));
        QCOMPARE(audit::readReport(*log.database, {.since = 2000, .until = 9000}, {}).total.count, 2);
    }

    void aReportIsReadOverTheSocket()
    {
        DeskRig rig;
        Operator person;
        rig.signIn(person);
        const DeskRig::Asked asked = rig.ask();
        QCOMPARE(person.decide(asked.key, {DecisionKind::Reject}), "done");
        const auto reply = person.ask<operators::ReportReply>(&operators::OperatorClient::readReport,
                                                              operators::ReadReport{.sum = "amount"});
        QCOMPARE(encode(reply->report.total.sums), json("[{'currency':'','asked':49.10,'succeeded':0}]"));
    }
};

DRAWBRIDGE_TEST(AuditReportTest)
#include "tst_report.moc"
