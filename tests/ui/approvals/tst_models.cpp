#include "tests/support/deskrig.h"
#include "ui/approvals/historymodel.h"
#include "ui/approvals/queuemodel.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;

class ApprovalModelsTest : public QObject
{
    Q_OBJECT

    static void rejectAll(Operator& person)
    {
        for (const QString& key : person.client.waiting().keys())
            QCOMPARE(person.decide(key, {DecisionKind::Reject}), "done");
    }

private slots:
    void theQueueGrowsSortsAndShrinks()
    {
        DeskRig server;
        Operator person;
        server.signIn(person);
        ui::QueueModel queue(person.client);
        const QAbstractItemModelTester tester(&queue);
        QStringList keys;
        for (int count = 0; count < 5; ++count)
            keys.append(server.ask().key);
        QTRY_COMPARE(queue.rowCount(), 5);
        QVERIFY(!queue.data({}, Qt::AccessibleTextRole).isValid());

        const QPersistentModelIndex oldest = queue.index(0);
        queue.setOrder(ui::QueueModel::Order::Newest);
        queue.settle({});
        QCOMPARE(oldest.row(), 4);

        for (const int ending : {1, 2, 4})
            QCOMPARE(person.decide(keys[ending]), "done");
        QTRY_COMPARE(queue.endedCount(), 3);
        queue.settle({});
        QCOMPARE(queue.rowCount(), 2);
        QCOMPARE(queue.at(oldest.row()).request.key, keys[0]);
    }

    void historyGrowsDropsItsOldestAndIsFiltered()
    {
        DeskRig server;
        Operator person;
        server.signIn(person);
        ui::HistoryModel history(person.client, 3);
        const QAbstractItemModelTester tester(&history);
        const QSignalSpy removals(&history, &QAbstractItemModel::rowsRemoved);
        server.addRequests(5, json("{}"));
        QVERIFY(person.sees(5));
        rejectAll(person);
        QTRY_COMPARE(history.total(), 5);
        QCOMPARE(history.rowCount(), 3);
        QCOMPARE(removals.size(), 2);
        QVERIFY(!history.data({}, Qt::AccessibleTextRole).isValid());

        history.setFilter({.tool = "refund_order"});
        QTRY_COMPARE(history.rowCount(), 0);
        history.setFilter({});
        QTRY_COMPARE(history.rowCount(), 3);
        person.client.close();
        QTRY_COMPARE(history.rowCount(), 0);
    }

    void historyFetchesEachPageOnce()
    {
        DeskRig server;
        Operator person;
        server.signIn(person);
        constexpr int records = 2 * operators::maxHistoryPage + 1;
        server.addRequests(records, json("{}"));
        QVERIFY(person.sees(records));
        QObject whileDeciding;
        int decided = 0;
        for (const QString& key : person.client.waiting().keys())
            person.client.decide({.key = key, .decision = {DecisionKind::Reject}}, &whileDeciding,
                                 [&](const auto&) { ++decided; });
        QVERIFY(waitFor([&] { return decided == records; }, "the decisions"));

        // The tester asks for more rows from inside the model's signals, as any view may.
        ui::HistoryModel history(person.client, 10 * records);
        const QAbstractItemModelTester tester(&history);
        const auto reachesTheOldest = [&] {
            history.fetchMore({});
            return history.rowCount() >= records;
        };
        QVERIFY(waitFor(reachesTheOldest, "every page"));
        for (int row = 0; row < history.rowCount(); ++row)
            QCOMPARE(history.at(row).id, records - row);
    }
};

DRAWBRIDGE_TEST(ApprovalModelsTest)
#include "tst_models.moc"
