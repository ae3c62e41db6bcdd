#include "lib/server/audit/auditexport.h"
#include "tests/lib/server/audit/auditlog.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class AuditExportTest : public QObject
{
    Q_OBJECT

private slots:
    void aPeriodIsReadOrRefused_data()
    {
        QTest::addColumn<QString>("end");
        const auto row = [](const char* text, const char* end) { QTest::newRow(text) << end; };
        row("2027-01-31", "2027-02-01T00:00:00.000Z");
        row("2027-01-31T09:00", "2027-01-31T09:00:00.000Z");
        row("2027-01-31 09:00:05", "2027-01-31T09:00:05.000Z");
        row("2027-01-31T09:00:00.250Z", "2027-01-31T09:00:00.250Z");
        row("2027-01-31T09:00:00-02:00", "2027-01-31T11:00:00.000Z");
        for (const char* wrong : {"2027/01/31", "2027.01.31", "01/02/2027", "2027-02-30", "2027-01-31T25:00", "today"})
            row(wrong, "");
    }
    void aPeriodIsReadOrRefused()
    {
        const std::optional<qint64> time = audit::readTime(QTest::currentDataTag(), audit::DayEdge::End);
        QTEST(time ? isoTime(*time) : QString(), "end");
    }

    void textStaysTextAndNumbersStayNumbers_data()
    {
        QTest::addColumn<Json>("value");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << Json("Дякую") << "Дякую";
        QTest::newRow("formula") << Json("=1+1") << "'=1+1";
        QTest::newRow("after a space") << Json(" @SUM(A1)") << "' @SUM(A1)";
        QTest::newRow("minus") << Json("-2+3") << "'-2+3";
        QTest::newRow("digits") << Json("00123") << "'00123";
        QTest::newRow("a date") << Json("1/2") << "'1/2";
        QTest::newRow("another separator") << Json("a;=1") << "\"a;=1\"";
        QTest::newRow("quotes and lines") << Json("a \"b\",\nc") << "\"a \"\"b\"\",\nc\"";
        QTest::newRow("an amount") << Json::number("-49.10") << "-49.10";
        QTest::newRow("too many digits") << Json::number("9007199254740993") << "'9007199254740993";
        QTest::newRow("a list") << json("[1,2]") << "\"[1,2]\"";
    }
    void textStaysTextAndNumbersStayNumbers()
    {
        QFETCH(const Json, value);
        QFETCH(const QString, cell);
        AuditLog log;
        log.add(AuditLog::refund(Json::Object{{"value", value}}));
        const QString csv = audit::readCsv(*log.database, {}, {}).text;
        QVERIFY2(csv.endsWith(',' + cell + "\r\n"), qPrintable(csv));
    }

    void eachArgumentHasAColumn()
    {
        AuditLog log;
        AuditRecord edited = AuditLog::refund(json("{'amount':9}"));
        edited.argsRun = json("{'amount':5}");
        log.add(edited);
        log.add(AuditLog::refund(json("{'to':{'city':'Lviv'},'amount':7,'=a,b':true}")));
        const QString csv = audit::readCsv(*log.database, {}, {}).text;
        QVERIFY(csv.toUtf8().startsWith("\xEF\xBB\xBFtime,"));
        const QStringList lines = csv.split("\r\n");
        QVERIFY2(lines[0].endsWith(",args.amount,args.to.city,\"args.=a,b\""), qPrintable(csv));
        QVERIFY(lines[1].endsWith(",5,,"));
        QVERIFY(lines[2].endsWith(",7,Lviv,true"));
    }

    void aLongExportComesInPiecesAndEndsWhereItBegan()
    {
        AuditLog log;
        const AuditRecord large = AuditLog::refund(Json::Object{{"text", QString(100'000, u'x')}});
        for (int count = 0; count < 9; ++count)
            log.add(large);
        operators::CsvPiece piece = audit::readCsv(*log.database, {}, {});
        QVERIFY(piece.next);
        log.add(large);
        QString csv = piece.text;
        while (piece.next) {
            piece = audit::readCsv(*log.database, {}, piece.next);
            csv += piece.text;
        }
        QCOMPARE(csv.count("\r\n"), 1 + 9);
    }
};

DRAWBRIDGE_TEST(AuditExportTest)
#include "tst_export.moc"
