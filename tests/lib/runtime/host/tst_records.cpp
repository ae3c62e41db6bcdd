#include "lib/runtime/host/forgetting.h"
#include "lib/server/store/auditquery.h"
#include "lib/server/store/backup.h"
#include "lib/server/store/queries.h"
#include "tests/support/deskrig.h"
#include "tests/support/entries.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <future>

using namespace drawbridge;
using namespace drawbridge::testing;
using namespace std::chrono_literals;

class RecordsTest : public QObject
{
    Q_OBJECT

    static bool anyFileHolds(const QString& folder, const QByteArray& bytes)
    {
        // Through another process: closing a file here would drop SQLite's locks on it.
        return QProcess::execute("grep", {"-rqaF", QString::fromUtf8(bytes), folder}) == 0;
    }

private slots:
    void aSearchFindsWhatItsFilterAdmitsThoughTheClockWentBack()
    {
        const QString folder = scratchFolder();
        const auto kept = must(store::Store::open(folder));
        const auto database = must(store::Store::openBeside(folder, Database::Access::Write));
        QRandomGenerator random(7);
        const auto name = [&] { return QStringList{"", "a", "b"}.at(random.bounded(3)); };
        QList<AuditRecord> all;
        for (qint64 id = 1; id <= 60; ++id) {
            all.append({.id = id,
                        .time = id + random.bounded(15),
                        .request = {.call = {.name = name()}},
                        .decidedBy = name()});
            store::saveAuditRecord(all.last())(*database);
        }
        const auto time = [&] { return random.bounded(3) ? std::optional<qint64>(random.bounded(80)) : std::nullopt; };
        for (int round = 0; round < 300; ++round) {
            const AuditFilter filter{time(), time(), name(), name(), name()};
            QList<qint64> expected;
            for (const AuditRecord& record : std::as_const(all)) {
                if (filter.admits(record))
                    expected.append(record.id);
            }
            QList<qint64> scanned;
            store::scanAudit(*database, filter, [&](const AuditRecord& record) { scanned.append(record.id); });
            QCOMPARE(scanned, expected);

            QList<qint64> paged;
            AuditPage page = store::readAuditPage(*database, filter, 0, 3);
            QCOMPARE(page.total.value_or(-1), expected.size());
            for (;; page = store::readAuditPage(*database, filter, page.next, 3)) {
                for (const AuditRecord& record : std::as_const(page.records))
                    paged.prepend(record.id);
                if (page.next == 0)
                    break;
            }
            QCOMPARE(paged, expected);
        }
    }

    void forgettingErasesOneConversation_data()
    {
        QTest::addColumn<bool>("running");
        QTest::newRow("beside the server") << true;
        QTest::newRow("with none") << false;
    }
    void forgettingErasesOneConversation()
    {
        QFETCH(bool, running);
        DeskRig rig;
        Operator person;
        rig.signIn(person);
        const DeskRig::Asked kept = rig.ask("the kept words", "visitor-kept");
        const DeskRig::Asked erased = rig.ask("the private words", "visitor-private");
        QCOMPARE(person.decide(erased.key, {DecisionKind::Reject, {}, "a private reason"}), "done");
        erased.answer();
        erased.visitor.send(
            Json::Object{{"type", "chat"}, {"session_id", erased.conversation}, {"message", "more private words"}});
        erased.visitor.take("approval_request");
        const QString recording = rig.tracing->recorder().path();
        QTRY_VERIFY(entryLines(recording).join(' ').contains(erased.conversation + "_2"));
        QVERIFY(anyFileHolds(rig.folder, "private"));
        if (!running)
            rig.host.reset();

        auto work =
            std::async(std::launch::async, [&] { return host::forgetConversation(rig.folder, erased.conversation); });
        QVERIFY(waitFor([&] { return work.wait_for(0s) == std::future_status::ready; }, "the erasure"));
        QVERIFY(must(work.get()).wasStored);
        QVERIFY(!anyFileHolds(rig.folder, "private"));
        const QString frames = entryLines(recording).join(' ');
        QVERIFY(!frames.contains("private") && frames.contains("the kept words"));

        if (!running)
            rig.start();
        Database& database = rig.host->engine().store().reader();
        QVERIFY(store::readHistory(database, erased.conversation, [](auto&) { return true; }).isEmpty());
        QVERIFY(!*rig.host->engine().find(erased.conversation));
        QCOMPARE(rig.audit().first().decidedBy, "operator-1");
        rig.signIn(person);
        QVERIFY(person.sees(1));
        QCOMPARE(person.decide(kept.key), "done");
    }

    void otherSessionsOfTheSameSocketAreSpared()
    {
        DeskRig rig;
        const DeskRig::Asked earlier = rig.ask("earlier words");
        const auto ask = [&](const char* message) {
            earlier.visitor.send(Json::Object{{"type", "chat"}, {"message", message}});
            return earlier.visitor.take("approval_request")["session_id"].string();
        };
        const QString erased = ask("private words");
        const QString later = ask("later words");
        const QString recording = rig.tracing->recorder().path();
        QTRY_VERIFY(entryLines(recording).join(' ').contains(later + "_1"));
        rig.host.reset();

        QVERIFY(must(host::forgetConversation(rig.folder, erased)).recordedFrames > 0);
        const QString frames = entryLines(recording).join(' ');
        QVERIFY(!frames.contains("private") && !frames.contains(erased));
        QVERIFY(frames.contains("earlier words") && frames.contains(earlier.key));
        QVERIFY(frames.contains(json("{'type':'chat','message':'later words'}").text()));
    }

    void aVisitorsOwnNameErasesNothing()
    {
        DeskRig rig;
        rig.connectVisitor("/ws").send(
            "{'widget_key':'wk_test','agent_code':'default','message':'hi','session_id':'visitor-7f3a'}");
        QTRY_VERIFY(entryLines(rig.tracing->recorder().path()).join(' ').contains("conversation_id"));
        rig.host.reset();
        QCOMPARE(must(host::forgetConversation(rig.folder, "visitor-7f3a")).recordedFrames, 0);
    }

    void nothingIsErasedUnlessTheServerAnswers()
    {
        DeskRig rig;
        const DeskRig::Asked asked = rig.ask();
        QVERIFY(!host::forgetConversation(rig.folder, asked.conversation, 1ms));
        QVERIFY(store::findConversation(rig.host->engine().store().reader(), asked.conversation));
    }

    void aRestoredBackupRunsNothingAgain()
    {
        DeskRig rig;
        const DeskRig::Asked asked = rig.ask();
        asked.visitor.send(
            Json::Object{{"type", "push_message"}, {"session_id", asked.conversation}, {"message", "refund"}});
        asked.visitor.take("message_queued");
        const QString restored = scratchFolder();
        const QString file = store::Store::pathIn(restored);
        QVERIFY(store::backUp(rig.folder, file));
        QVERIFY(!(QFile::permissions(file) & (QFile::ReadGroup | QFile::ReadOther)));
        QVERIFY(!store::backUp(rig.folder, file));
        QCOMPARE(QDir(restored).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList("store.sqlite"));
        Operator person;
        rig.signIn(person);
        QCOMPARE(person.decide(asked.key), "done");

        rig.host.reset();
        rig.folder = restored;
        rig.start();
        rig.signIn(person);
        QCOMPARE(person.decide(asked.key), "already_decided");
        QCOMPARE(rig.audit().size(), 1);
        QCOMPARE(rig.audit().first().verdict, Verdict::Withdrawn);
        QCOMPARE(rig.audit().first().outcome, Outcome::Unknown);
        QVERIFY(!(*rig.host->engine().find(asked.conversation))->isBusy());

        Peer& visitor = rig.connectVisitor("/v2/ws");
        visitor.send(Json::Object{{"type", "auth"}, {"token", rig.token("visitor-7f3a", false)}});
        visitor.send(Json::Object{{"type", "subscribe"}, {"session_id", asked.conversation}});
        visitor.take("terminal_error");
        visitor.take("message_stop");
    }
};

DRAWBRIDGE_TEST(RecordsTest)
#include "tst_records.moc"
