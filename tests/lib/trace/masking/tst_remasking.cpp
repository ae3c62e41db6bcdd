#include "lib/trace/exchange/exchange.h"
#include "lib/trace/masking/remasking.h"
#include "tests/support/entries.h"

using namespace drawbridge;
using namespace drawbridge::trace;

class RemaskingTest : public QObject
{
    Q_OBJECT
private slots:
    /// The step is many blocks after the manifest that makes it a secret, and is read first.
    void masksInAnyOrderOfReading()
    {
        const QByteArray manifest =
            testing::quoted("{'type':'page_elements','elements':[{'ref':'e1','hush':true,'value':'CANARY'}]}");
        const QByteArray filler = testing::quoted("{'type':'token','text':'" + QByteArray(100'000, 'a') + "'}");
        const QByteArray batch = testing::quoted("{'type':'page_do','steps':[{'target':'e1','value':'CANARY'},"
                                                 "{'target':'e2','value':'plain'},{'target':'e1','value':'CANARY'}]}");
        const QByteArrayList frames{manifest, filler, filler, filler, filler, batch};
        QByteArray lines;
        for (const QByteArray& frame : frames) {
            const Json line =
                Json::Object{{"time", "2027-01-01T00:00:00Z"}, {"from", "server"}, {"text", QString::fromUtf8(frame)}};
            lines += line.compact() + '\n';
        }
        const QString path = testing::scratchFolder() + "/recording";
        QVERIFY(importTrace(testing::writeFile("early.jsonl", lines), path, Secrets::Mask));
        QVERIFY(testing::entryLines(path).last().contains("CANARY"));

        const auto masking =
            std::make_shared<Remasking>(widget::Dialect{.element = {{"ref", "id"}, {"hush", "sensitive"}}});
        const auto backwards = Recording::open(path, masking);
        for (qsizetype number = frames.size(); number > 0; --number) {
            QCOMPARE((*backwards)->at(number)->data.toByteArray(),
                     QByteArray(frames[number - 1]).replace("CANARY", maskedText));
        }
        QByteArray scanned;
        QVERIFY((*Recording::open(path, masking))->scan([&](qint64, const Entry& entry) {
            if (entry.isFrame())
                scanned += entry.data;
            return true;
        }));
        QVERIFY(scanned == frames.join().replace("CANARY", maskedText));
    }
};

DRAWBRIDGE_TEST(RemaskingTest)
#include "tst_remasking.moc"
