#include "lib/protocol/operators/textsearch.h"
#include "lib/server/store/erasure.h"
#include "tests/lib/server/audit/auditlog.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class AuditSearchTest : public QObject
{
    Q_OBJECT

    static AuditRecord sample()
    {
        AuditRecord record = AuditLog::refund(
            json("{'order':'A-1042','amount':12500000,'fee':49.1,'tip':7,'items':[{'name':'Phễu pha Đà Lạt'}],"
                 "'mail':'a@mail\\u200b.example','password':'hunter-two','note':'100% м’ята'}"));
        record.request.conversation.id = "talk";
        record.request.titles = {{"uk", "Повернути кошти"}};
        record.request.customer = Customer{{"", "cust-77"}, "Ірина Ґалаґан", "buyer@shop.example"};
        record.request.approvedBy = {{"lead-2"}, {"operator-1"}};
        return record;
    }

private slots:
    void findsWaitingAndEndedAlike_data()
    {
        QTest::addColumn<bool>("isFound");
        for (const char* words : {"refund",
                                  "REFUND",
                                  "money BACK",
                                  "ПОВЕРНУТИ",
                                  "ірина",
                                  "ҐАЛАҐАН ірина",
                                  "buyer@",
                                  "cust-77",
                                  "a-1042",
                                  "42",
                                  "PHỄU",
                                  "pheu",
                                  "da lat",
                                  "ĐÀ",
                                  "phe\u0302\u0303u",
                                  "12500000",
                                  "12,500,000",
                                  "12.500.000",
                                  "12\u00A0500\u00A0000",
                                  "49,10",
                                  "7.00",
                                  "mail.example",
                                  "lead-2",
                                  "Operator-1",
                                  "100%",
                                  "м'ята",
                                  "  "})
            QTest::newRow(words) << true;
        for (const char* words : {"refund note", "amount", "a_1042", "%%", "\"", "42.00", "lead-3", "a-1042125"})
            QTest::newRow(words) << false;
    }
    void findsWaitingAndEndedAlike()
    {
        QFETCH(const bool, isFound);
        const QString words = QString::fromUtf8(QTest::currentDataTag());
        AuditLog log;
        log.add(sample());
        QCOMPARE(log.found(words), isFound ? 1 : 0);
        QCOMPARE(TextSearch(words).finds(sample().request), isFound);
    }

    void aCredentialCannotBeFound()
    {
        AuditLog log;
        log.add(sample());
        QCOMPARE(log.found("hunter"), 0);
    }

    void erasedWordsGoWithTheirRecord()
    {
        AuditLog log;
        log.add(sample());
        store::eraseConversation(*log.database, "talk");
        for (const char* words : {"ірина", "a-1042", "cust-77", "buyer"})
            QCOMPARE(log.found(words), 0);
        QCOMPARE(log.found("refund operator-1"), 1);
        log.database->run("DELETE FROM audit");
        QVERIFY(!log.database->query("SELECT 1 FROM audit_words").next());
    }

    void anOldStoreIsSearchedBeforeAndAfterItsMigration()
    {
        QFile original(QFINDTESTDATA("../store/format-2/store.sqlite"));
        QVERIFY(original.open(QIODevice::ReadOnly));
        const QString folder = QFileInfo(writeFile("store.sqlite", original.readAll())).path();
        for (const Database::Access access : {Database::Access::Read, Database::Access::Write}) {
            const auto database = must(store::Store::openBeside(folder, access));
            const auto count = [&](const QString& search) {
                int records = 0;
                store::scanAudit(*database, {.search = search}, [&](const AuditRecord&) { ++records; });
                return records;
            };
            QCOMPARE(count("BOB"), 1);
            QCOMPARE(count("canary"), 0);
        }
    }

    void theQueueIsSearchedOverTheSocket()
    {
        DeskRig rig;
        const QString key = rig.ask("Привіт").key;
        rig.ask("refund");
        Peer& desk = rig.connectVisitor(operators::apiPath);
        desk.send(Json::Object{{"type", "auth"}, {"token", rig.token("operator-1")}});
        desk.send(json("{'type':'search_waiting','id':1,'search':'ПРИВІТ'}"));
        QCOMPARE(desk.take("found")["approval_keys"], Json(Json::Array{key}));
    }
};

DRAWBRIDGE_TEST(AuditSearchTest)
#include "tst_search.moc"
