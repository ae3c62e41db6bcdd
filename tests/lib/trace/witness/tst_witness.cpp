#include "lib/trace/exchange/exchange.h"
#include "lib/trace/recording/erasure.h"
#include "lib/trace/witness/witness.h"
#include "tests/support/tapbench.h"

#include <QBuffer>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;
using trace::Side;

namespace {

/// A witness whose page the test plays, with one socket open.
struct WitnessBench : TapBench {
    explicit WitnessBench(trace::Secrets secrets = trace::Secrets::Mask) : witness(new witness::Witness(secrets))
    {
        witness->attachTo(tap);
        witness->setWatching(true);
        witness->captureOpen("s", 1, {.role = trace::Vantage::Browser});
        witness->finishLook();
    }

    void frame(Side from, const QByteArray& text) const { witness->captureFrame("s", 2, from, quoted(text), false); }

    /// Answers the look that is under way, and the one that frames since have asked for.
    void look(const QList<witness::FieldSecret>& secrets = {}) const
    {
        witness->secretValues().setCurrent(secrets);
        witness->finishLook();
        witness->finishLook();
    }

    QStringList linesOnce(qsizetype count) const
    {
        waitFor([&] { return entryLines(recorder->path()).size() >= count; }, "the entries");
        return entryLines(recorder->path());
    }

    /// It belongs to the tap.
    witness::Witness* witness;
};

} // namespace

class WitnessTest : public QObject
{
    Q_OBJECT

private slots:
    void masksAValueHoweverItIsWritten_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QByteArray>("frame");
        QTest::addColumn<QByteArray>("masked");
        const auto row = [](const char* name, const char* value, const char* frame, const char* masked) {
            QTest::newRow(name) << QString(value) << quoted(frame) << quoted(masked);
        };
        row("in a list", "hunter22", "{'e': [['p', 'hunter22']] }", "{'e': [['p', '***']] }");
        row("in a sentence", "hunter22", "{'m':'it is hunter22.'}", "{'m':'it is ***.'}");
        row("escaped", "пароль1", R"({'v':'\u043fароль1'})", "{'v':'***'}");
        row("in inner JSON", "a\"b\"cde", R"({'v':'{\'p\':\'a\\\'b\\\'cde\'}'})", R"({'v':'{\'p\':\'***\'}'})");
        row("in an address", "a b&cde", "{'u':'/x?p=a%20b%26cde'}", "{'u':'/x?p=***'}");
        row("a card as a number", "4242 4242 4242 4242", "{'n':4242424242424242}", "{'n':'***'}");
        row("not JSON", "hunter22", "42['say','hunter22']", "42['say','***']");
        row("a short one, whole", "737", "{'req_id':'737','v':'737'}", "{'req_id':'737','v':'***'}");
        row("a short one, by chance", "737", "{'n':737,'v':'a 737 jet'}", "");
        row("a key", "message", "{'message':'hi'}", "");
        row("a stand-in", "***", "{'v':'***'}", "");
    }

    void masksAValueHoweverItIsWritten()
    {
        QFETCH(QString, value);
        QFETCH(QByteArray, frame);
        QFETCH(QByteArray, masked);
        witness::SecretValues values;
        values.setCurrent({{"Field", value}});
        QCOMPARE(values.mask(frame).value_or(witness::SecretValues::Masked()).data, masked);
    }

    void readsStepsOfAnyShape()
    {
        const QList<witness::IntendedStep> steps = witness::intendedSteps(
            json("{'steps':[{'Action':'type','ref':7,'text':'Ada'},{'op':'press','value':'Enter'},"
                 "{'op':'selectOption','value':['a','b']},{'op':'fill','value':{'uk':'Так'}},'odd']}"));
        QCOMPARE(steps[0].target, "7");
        QCOMPARE(steps[0].values, QStringList("Ada"));
        QVERIFY(steps[1].values.isEmpty() && steps[2].chooses && steps[4].values.isEmpty());
        QCOMPARE(steps[2].values + steps[3].values, QStringList({"a", "b", "Так"}));
    }

    void aFrameWaitsForALookThatBeganAfterIt()
    {
        WitnessBench bench;
        bench.frame(Side::Client, "'first'");
        bench.frame(Side::Client, "'hunter22'");
        bench.witness->finishLook();
        bench.look({{"Password", "hunter22"}});
        QCOMPARE(
            bench.linesOnce(4).mid(1),
            QStringList({R"(c1 client "first")", R"(c1 note {"leak":{"field":"Password"}})", R"(c1 client "***")"}));
    }

    void keptSecretsAreStillReported()
    {
        WitnessBench bench(trace::Secrets::Keep);
        bench.frame(Side::Client, "hunter22");
        bench.look({{"", "hunter22"}});
        QCOMPARE(bench.linesOnce(3).mid(1), QStringList({R"(c1 note {"leak":{"field":""}})", "c1 client hunter22"}));
    }

    void nothingThatWaitsIsLostWhenTheBrowserEnds()
    {
        WitnessBench bench;
        bench.witness->secretValues().remember({{"Password", "hunter22"}});
        bench.frame(Side::Client, "hunter22");
        bench.witness->setWatching(false);
        QCOMPARE(bench.linesOnce(3).last(), "c1 client ***");
    }

    void aNoteComesBeforeTheCloseIsNotExportedAndIsErased()
    {
        WitnessBench bench;
        QSignalSpy ended(bench.witness, &witness::Witness::batchEnded);
        bench.frame(Side::Server, "{'type':'start','conversation_id':'gone'}");
        bench.frame(Side::Server, "{'type':'page_do','req_id':1,'steps':[]}");
        bench.witness->captureClose("s", 3);
        bench.look();
        QCOMPARE(ended.size(), 1);
        bench.witness->finishBatch(1, trace::BatchNote{.reqId = "1", .after = trace::PagePicture{.jpeg = "PICTURE"}});
        QVERIFY(bench.linesOnce(5)[3].contains("PICTURE"));

        const QString path = bench.recorder->path();
        QCOMPARE(openRecording(path)->frameCount(), 2);
        for (const trace::Format format : {trace::Format::Jsonl, trace::Format::Har}) {
            QBuffer exported;
            exported.open(QIODevice::WriteOnly);
            QVERIFY(trace::exportTrace(*openRecording(path), format, exported));
            QVERIFY(exported.data().contains("page_do") && !exported.data().contains("PICTURE"));
        }
        QCOMPARE(*trace::eraseConversation(path, {.id = "gone"}), 2);
        QCOMPARE(entryLines(path)[3], "c1 note {}");
    }
};

DRAWBRIDGE_TEST(WitnessTest)
#include "tst_witness.moc"
