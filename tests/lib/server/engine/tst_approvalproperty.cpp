// People act on one request in a random order, and the server crashes now and then. A model, which knows nothing of
// the engine, says what each of them must be told and what must have run in the end.

#include "tests/lib/server/teamrig.h"

#include <QRandomGenerator>

using namespace drawbridge;
using namespace drawbridge::testing;

namespace {

/// Of `leadRules`. Whoever's name starts with "lead" is in that group.
struct RequestModel {
    int amount = 5000;
    QStringList approvers;
    QString assignee;
    bool isEscalated = false;
    bool hasEnded = false;
    bool hasRun = false;

    bool mayAgreeTo(const QString& name, int value) const
    {
        return name.startsWith("lead") || (value <= 100 && !isEscalated);
    }
    QString agree(const QString& name, int value)
    {
        if (!mayAgreeTo(name, amount) || !mayAgreeTo(name, value) || (value == amount && approvers.contains(name)))
            return "forbidden";
        if (value != amount)
            approvers.clear();
        amount = value;
        approvers.append(name);
        hasRun = approvers.size() >= (amount > 1000 ? 2 : 1);
        hasEnded = hasRun;
        return "done";
    }
    QString release(const QString& name)
    {
        if (assignee != name)
            return "bad_request";
        assignee.clear();
        return "done";
    }
};

/// Has someone do one thing, and gives what the server and the model answer.
std::pair<QString, QString> actAtRandom(Rig& rig, const QString& key, RequestModel& model, QRandomGenerator& random)
{
    const QString name = QStringList{"junior-1", "junior-2", "lead-1", "lead-2"}.at(random.bounded(4));
    Staff staff(rig, name, name.startsWith("lead") ? QStringList{"lead"} : QStringList());
    const int action = random.bounded(20);
    if (action < 3)
        return {staff.approve(key), model.agree(name, model.amount)};
    if (action < 10) {
        const int amount = QList{50, 500, 2000, 5000, 7000, 8000, 9000}.at(random.bounded(7));
        return {staff.edit(key, amount), model.agree(name, amount)};
    }
    if (action < 14) {
        model.assignee = name;
        return {staff.act("hand_over", key, "{'kind':'take'}"), "done"};
    }
    if (action < 17)
        return {staff.act("hand_over", key, "{'kind':'release'}"), model.release(name)};
    if (action < 19) {
        model.isEscalated = true;
        model.assignee.clear();
        return {staff.act("hand_over", key, "{'kind':'escalate','to':'lead'}"), "done"};
    }
    model.hasEnded = true;
    return {staff.act("decide", key, "{'decision':{'type':'reject'}}"), "done"};
}

} // namespace

class ApprovalPropertyTest : public QObject
{
    Q_OBJECT
private slots:
    void aCallRunsOnceAndOnlyAsAgreed_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 24; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void aCallRunsOnceAndOnlyAsAgreed()
    {
        QFETCH(int, seed);
        QRandomGenerator random(static_cast<quint32>(seed));
        RequestModel model{.amount = seed % 4 == 0 ? 50 : 5000};
        // Each edit has just the amount, so one that keeps it has the same arguments as the call.
        Rig::Parts parts = refundOf(QByteArray::number(model.amount), QByteArray("keep_waiting: true, ") + leadRules);
        parts.scenarios.replace("order: A-1042, ", "");
        Rig rig(parts);
        const bool isOfAWidget = seed % 3 == 0;
        const auto visitor = isOfAWidget ? rig.widget() : rig.user();
        visitor->send(isOfAWidget ? message("refund") : chat("refund"));
        const QString key = rig.nextRequest().key;

        while (!model.hasEnded) {
            const ApprovalRequest request = rig.nextRequest();
            QCOMPARE(request.call.args["amount"].toInteger(), model.amount);
            QCOMPARE(approversOf(request), model.approvers);
            QCOMPARE(request.assignee, model.assignee);
            QVERIFY(rig.audit().isEmpty());
            if (random.bounded(5) == 0) {
                rig.crash();
                continue;
            }
            const auto [answered, expected] = actAtRandom(rig, key, model, random);
            QCOMPARE(answered, expected);
        }

        QTRY_COMPARE(rig.audit().value(0).outcome, model.hasRun ? Outcome::Succeeded : Outcome::NotRun);
        rig.crash();
        QCOMPARE(Staff(rig, "lead-3", {"lead"}).approve(key), "already_decided");
        const QList<AuditRecord> audit = rig.audit();
        QCOMPARE(audit.size(), 1);
        QCOMPARE(audit.first().argsRun["amount"].toInteger().value_or(0), model.hasRun ? model.amount : 0);
        QCOMPARE(approversOf(audit.first().request), model.approvers);
    }
};

DRAWBRIDGE_TEST(ApprovalPropertyTest)
#include "tst_approvalproperty.moc"
