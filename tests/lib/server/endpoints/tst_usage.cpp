#include "lib/server/endpoints/usage.h"
#include "lib/server/endpoints/visitoraddress.h"
#include "tests/lib/server/rig.h"

using namespace drawbridge;
using namespace drawbridge::testing;
using UsageStanding = server::Usage::Standing;

class UsageTest : public QObject
{
    Q_OBJECT
private slots:
    void anAddressHasOneSpelling_data()
    {
        QTest::addColumn<QString>("address");
        for (const char* forwarded :
             {"192.0.2.2", "192.0.2.2:5000", "192.000.002.002", "::ffff:192.0.2.2", "::FFFF:c000:202",
              "[::ffff:192.0.2.2]:5000", "::ffff:192.0.2.2:5000", "\"192.0.2.2:1\"", "198.51.100.1, 192.0.2.2:5000"})
            QTest::newRow(forwarded) << "192.0.2.2";
        for (const char* forwarded :
             {"2001:db8::1", "[2001:db8::1]", "[2001:db8::1]:5000", "2001:0DB8:0:0:0:0:0:0001", "2001:db8::1%eth0"})
            QTest::newRow(forwarded) << "2001:db8::1";
        QTest::newRow("[::1]:5000") << "::1";
        QTest::newRow("192.0.2.010") << "192.0.2.10";
        for (const char* junk : {"unknown", "_hidden:5000", "[", ":", "192.0.2.256"})
            QTest::newRow(junk) << "127.0.0.1";
    }
    void anAddressHasOneSpelling()
    {
        QFETCH(QString, address);
        const QHostAddress proxy("::ffff:127.0.0.1");
        const transport::Headers headers{{"X-Forwarded-For", QTest::currentDataTag()}};
        QCOMPARE(server::visitorAddress(proxy, headers, true), address);
        QCOMPARE(server::visitorAddress(proxy, headers, false), "127.0.0.1");
    }

    void aClockThatWasAheadLocksNobodyOut()
    {
        Rig rig;
        workspace::Site site;
        site.limits.accountPerMinute = 2;
        site.limits.monthly = 7;
        Clock ahead;
        ahead.advance(std::chrono::days(40));
        server::Usage misled(rig.engine().store(), ahead);
        QCOMPARE(*misled.count(site, "v", "a"), UsageStanding::Counted);
        rig.settle();

        server::Usage usage(rig.engine().store(), rig.realClock);
        QCOMPARE(*usage.count(site, "v", "a"), UsageStanding::Counted);
        for (int minute = 0; minute < 3; ++minute) {
            QCOMPARE(*usage.count(site, "v", "a"), UsageStanding::TooFast);
            rig.settle();
            rig.realClock.advance(std::chrono::seconds(61));
            QCOMPARE(*usage.count(site, "v", "a"), UsageStanding::Counted);
            QCOMPARE(*usage.count(site, "v", "a"), UsageStanding::Counted);
        }
        rig.settle();
        QVERIFY(!rig.engine().store().reader().query("SELECT 1 FROM uses WHERE time > ?", rig.realClock.utc()).next());
    }
};

DRAWBRIDGE_TEST(UsageTest)
#include "tst_usage.moc"
