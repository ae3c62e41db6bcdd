#include "lib/trace/index/extract.h"
#include "lib/trace/index/rowtext.h"
#include "lib/trace/index/traceindex.h"
#include "lib/trace/report/export.h"
#include "tests/support/traffic.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::traceindex;

namespace {

/// A recording and the index that follows it.
struct Followed {
    Followed()
    {
        QObject::connect(traffic.recorder.get(), &trace::Recorder::committed, &index, &TraceIndex::refresh);
        index.open(traffic.path, Growth::Announced);
    }

    const Snapshot& settled()
    {
        if (!QTest::qWaitFor(
                [this] {
                    return index.isSettled() && index.snapshot()->progress >= 1 &&
                           index.snapshot()->catalog.size() == traffic.entries;
                },
                60'000))
            qFatal("the index did not settle");
        return *index.snapshot();
    }

    /// As in "0 1 6-10".
    QString rows()
    {
        const Snapshot& snapshot = settled();
        QStringList spans;
        for (int at = 0; at < snapshot.rows.size(); ++at) {
            const Row& row = snapshot.rows[at];
            spans.append(QString::number(row.first) + (row.isRun() ? '-' + QString::number(row.last) : QString()));
        }
        return spans.join(' ');
    }

    void filter(const QString& expression)
    {
        index.changeQuery([&](Query& query) { query.setFilter(expression, *trace::Filter::parse(expression)); });
    }

    RowText lineOf(int entry)
    {
        const Snapshot& snapshot = settled();
        return RowTextReader().line(snapshot, snapshot.rowOf(entry));
    }

    testing::Traffic traffic;
    TraceIndex index;
};

} // namespace

class TraceIndexTest : public QObject
{
    Q_OBJECT
private slots:
    void marksAnUnansweredMessageWhileItsSocketIsOpen()
    {
        Followed followed;
        followed.index.changeQuery([](Query& query) { query.scope = Scope::Findings; });
        followed.traffic.wait(-2'000'000'000).open().client("{'widget_key':'wk_demo','message':'Anyone?'}");
        QTRY_COMPARE_WITH_TIMEOUT(followed.rows(), "1", 30'000);
    }

    void queries_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<Scope>("scope");
        QTest::addColumn<QString>("rows");
        QTest::newRow("all") << "" << Scope::All << "0 1 2 3 4 5 6-10 11 12 13 14 15 16 17 18 19 20 21-24 25 26";
        QTest::newRow("client") << "" << Scope::Client << "1 5 13 14 17 20";
        QTest::newRow("server") << "type:token,done" << Scope::Server << "6-10 12 21-24 26";
        QTest::newRow("bridge") << "" << Scope::Bridge << "3 5 16 17 19 20";
        QTest::newRow("findings") << "" << Scope::Findings << "5 13";
        QTest::newRow("a hidden token splits its run") << "type:token -NEXT" << Scope::All << "6-8 10 21-24";
        QTest::newRow("latency") << "latency:>500" << Scope::Bridge << "3 5 19 20";
        QTest::newRow("rule") << "finding:late-reply" << Scope::All << "5";
        QTest::newRow("conversation") << "conversation:91c1 type:message" << Scope::All << "1 14";
        QTest::newRow("nothing") << "zebra" << Scope::All << "";
    }
    void queries()
    {
        QFETCH(QString, expression);
        QFETCH(Scope, scope);
        Followed followed;
        followed.traffic.checkout();
        followed.filter(expression);
        followed.index.changeQuery([scope](Query& query) { query.scope = scope; });
        QTEST(followed.rows(), "rows");
    }

    void linesPairRequestsAndShowFindings()
    {
        Followed followed;
        followed.traffic.checkout();
        QCOMPARE(followed.lineOf(0).number, "");
        QCOMPARE(followed.lineOf(3).summary, "prefetch · no reply within 1.5 s");
        QCOMPARE(followed.lineOf(5).latency, "1,742 ms");
        QCOMPARE(followed.lineOf(5).tone, Tone::Warning);
        QCOMPARE(followed.lineOf(8).number, "5–9");
        QCOMPARE(followed.lineOf(8).summary, "“It comes the next day.”");
        QCOMPARE(followed.lineOf(13).tone, Tone::Error);
        QCOMPARE(followed.lineOf(20).tag, "r3");
        const Snapshot& snapshot = followed.settled();
        QCOMPARE(snapshot.catalog.bursts[0].size(), 1);
        QCOMPARE(snapshot.catalog.bursts[1].size(), 4);
        QCOMPARE(snapshot.catalog.partnerOf(19), 20);
        QCOMPARE(snapshot.catalog.partnerOf(20), 19);
        const Bracket between = snapshot.bracketAt(snapshot.rowOf(4));
        QVERIFY(between.above && between.below && !between.end);
        QVERIFY(!snapshot.bracketAt(snapshot.rowOf(18)).above);
    }

    void runsFoldAcrossOtherConnectionsButNotOverMarks()
    {
        Followed followed;
        followed.traffic.open().ask("a").lang().open("/ws", false).ask("b").lang();
        followed.traffic.on(1).say("one").on(2).say("uno").on(1).say("two").on(2).say("dos");
        followed.filter("type:token");
        QCOMPARE(followed.rows(), "8-10 9-11");
        const SnapshotPtr earlier = followed.index.snapshot();

        followed.traffic.on(1).say("three").server("{'type':'token','text':'x'}", trace::Mark::Delayed).say("y");
        QCOMPARE(followed.rows(), "8-12 9-11 13 14");
        QCOMPARE(followed.lineOf(8).summary, "“onetwothree”");
        QCOMPARE(followed.lineOf(13).mark, "delayed");
        QCOMPARE(earlier->rows[0].last, 10);

        followed.index.changeQuery([](Query& query) { query.expanded = {9}; });
        QCOMPARE(followed.rows(), "8-12 9-11 9 11 13 14");
        followed.index.changeQuery([](Query& query) { query.source = {.simulator = true}; });
        QCOMPARE(followed.rows(), "8-12 13 14");
    }

    void aRequestJoinsALatencyFilterWhenItsReplyComes()
    {
        Followed followed;
        followed.filter("latency:>100");
        followed.traffic.open().ask("a").server("{'type':'page_elements_request','req_id':'r1'}");
        QCOMPARE(followed.rows(), "");
        followed.traffic.wait(200).client("{'type':'page_elements','req_id':'r1','elements':[]}");
        QCOMPARE(followed.rows(), "3 4");
    }

    void everyMatchingEntryIsInExactlyOneRow()
    {
        QRandomGenerator random(7);
        Followed followed;
        followed.filter("-skip");
        std::vector<bool> wanted;
        for (int connection = 0; connection < 3; ++connection)
            followed.traffic.open().ask("a").lang();
        wanted.resize(followed.traffic.entries, true);
        for (int round = 0; round < 3; ++round) {
            for (int frame = 0; frame < 1500; ++frame) {
                const int dice = random.bounded(20);
                followed.traffic.on(1 + random.bounded(3));
                dice == 0 ? followed.traffic.lang() : followed.traffic.say(dice == 1 ? "skip" : "word");
                wanted.push_back(dice != 1);
            }
            const Snapshot& snapshot = followed.settled();
            QVERIFY(snapshot.entriesOf({{0, snapshot.rows.size() - 1}}) == wanted);
            QList<int> counts(snapshot.rows.size());
            for (int entry = 0; entry < snapshot.catalog.size(); ++entry) {
                QCOMPARE(snapshot.rowOf(entry) != none, bool(wanted[entry]));
                if (wanted[entry])
                    ++counts[snapshot.rowOf(entry)];
            }
            for (int row = 0; row < snapshot.rows.size(); ++row)
                QCOMPARE(snapshot.rows[row].count, counts[row]);
        }
    }

    void aLongSearchHasNoGaps()
    {
        Followed followed;
        followed.traffic.open().ask("a").lang();
        for (int token = 0; token < 30'000; ++token)
            followed.traffic.server(token % 8192 == 8187 ? "{'type':'token','text':'x'}"
                                                         : "{'type':'token','text':''}");
        followed.settled();
        followed.filter(".text=x");
        QCOMPARE(followed.rows(), "8191 16383 24575");
    }

    void followsARecordingOfAnotherProcess()
    {
        testing::Traffic traffic;
        TraceIndex index;
        index.open(traffic.path, Growth::Polled);
        QTRY_VERIFY(index.isSettled());
        traffic.checkout();
        QTRY_COMPARE(index.snapshot()->catalog.size(), traffic.entries);
    }

    void anImportKeepsItsConnectionNumbers()
    {
        const QString file = testing::writeFile(
            "gaps.jsonl",
            testing::quoted("{'time':'2027-01-02T14:02:10Z','connection':'c7','from':'client','text':'a'}\n"
                            "{'time':'2027-01-02T14:02:11Z','connection':'c3','from':'client','text':'b'}"));
        const QString path = trace::Shelf(testing::scratchFolder()).newPath();
        QVERIFY(trace::importTrace(file, path, trace::Secrets::Mask));
        TraceIndex index;
        index.open(path, Growth::Ended);
        index.changeQuery([](Query& query) { query.source = {.connection = 3}; });
        QTRY_VERIFY(index.isSettled());
        const Snapshot& snapshot = *index.snapshot();
        QCOMPARE(snapshot.rows.size(), 2);
        QCOMPARE(RowTextReader().line(snapshot, 1).summary, "b");
    }

    void anUnreadableRecordingSaysWhy()
    {
        TraceIndex index;
        index.open(testing::writeFile("notes.txt", "not a recording"), Growth::Ended);
        QTRY_VERIFY(index.isSettled());
        QVERIFY(index.snapshot()->problem.contains("notes.txt"));
    }

    void clipsAndExportsRows()
    {
        Followed followed;
        followed.traffic.checkout().client("not json");
        const Snapshot& snapshot = followed.settled();
        const int last = snapshot.rows.size() - 1;
        QCOMPARE(*clipRows(snapshot, {{4, 4}}, Clip::Json), testing::quoted("{'type':'lang','language':'en'}"));
        QCOMPARE(*Json::parse(*clipRows(snapshot, {{last, last}, {4, 4}}, Clip::Json)),
                 testing::json("[{'type':'lang','language':'en'},'not json']"));
        QCOMPARE(*clipRows(snapshot, {{5, 7}}, Clip::Text), "It comes the next day.");

        QFile file(testing::scratchFolder() + "/run.jsonl");
        QVERIFY(report::exportRows(snapshot, QList<RowRange>{{6, 6}}, report::Format::Jsonl, file.fileName(), {}));
        QVERIFY(
            !report::exportRows(snapshot, {}, report::Format::Jsonl, file.fileName(), [](double) { return false; }));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count('\n'), 5);
    }
};

DRAWBRIDGE_TEST(TraceIndexTest)
#include "tst_traceindex.moc"
