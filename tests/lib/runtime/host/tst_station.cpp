#include "lib/runtime/host/station.h"
#include "lib/trace/recording/parts.h"
#include "tests/lib/server/rig.h"

#include <QDir>
#include <QNetworkReply>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QSignalSpy>

using namespace drawbridge;
using namespace drawbridge::testing;
using host::Station;

namespace {

QByteArray saying(const QByteArray& word, const QByteArray& more = {})
{
    return "sites: [{key: k, widgets: {default: {agent: a}}}]\nagents: {a: {scenarios: [{steps: [{say: " + word +
           "}]}]}}\n" + more;
}

/// As editors do it: by replacing the file.
void saveOver(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) > 0 && file.commit());
}

QUrl socketOf(Station& station)
{
    return {"ws" + station.listen({.port = 0})->toString().mid(4) + "/ws"};
}

} // namespace

class StationTest : public QObject
{
    Q_OBJECT
private slots:
    void aSavedWorkspaceIsReloadedAndABrokenOneIsNot()
    {
        const QString path = writeFile("shop.yaml", saying("one"));
        const auto station = std::move(*Station::open({path, scratchFolder()}));
        const QSignalSpy reloaded(station.get(), &Station::workspaceReloaded);
        const QSignalSpy rejected(station.get(), &Station::workspaceRejected);
        const auto widget = connectTo({socketOf(*station)});
        QCOMPARE(ask(*widget, "x"), "one");
        saveOver(path, saying("two"));
        QTRY_COMPARE(reloaded.size(), 1);
        saveOver(path, saying("three", "colour: red"));
        QTRY_COMPARE(rejected.size(), 1);
        QVERIFY(rejected[0][0].toString().contains("shop.yaml:3: colour"));
        QCOMPARE(ask(*widget, "x"), "two");
    }

    void aRepointedLinkIsReloaded()
    {
        const QString link = scratchFolder() + "/live.yaml";
        QVERIFY(QFile::link(writeFile("one.yaml", saying("one")), link));
        const auto station = std::move(*Station::open({link, scratchFolder()}));
        QSignalSpy reloaded(station.get(), &Station::workspaceReloaded);
        const auto widget = connectTo({socketOf(*station)});
        QVERIFY(QFile::remove(link) && QFile::link(writeFile("two.yaml", saying("two")), link));
        QVERIFY(reloaded.wait());
        QCOMPARE(ask(*widget, "x"), "two");
    }

    void healthTellsOfAStoppedRecording()
    {
        const QString path = writeFile("shop.yaml", saying("one", "recordings: {keep_mb: 1}"));
        const auto station = std::move(*Station::open({path, scratchFolder()}));
        const QUrl url = socketOf(*station);
        QNetworkAccessManager network;
        const auto health = [&] {
            const std::unique_ptr<QNetworkReply> reply(
                network.get(QNetworkRequest("http://" + url.authority() + "/healthz")));
            waitFor([&] { return reply->isFinished(); }, "the answer");
            return json(reply->readAll());
        };
        const QString obstacle = trace::PartName::of(station->recordingPath()).next().path();
        QVERIFY(QDir().mkdir(obstacle));
        const auto widget = connectTo({url});
        QRandomGenerator random(1);
        QString noise;
        while (noise.size() < 300'000)
            noise += QString::number(random.generate64(), 36);
        for (int count = 0; count < 2; ++count)
            widget->send(Json::Object{{"widget_key", "k"}, {"type", "voice_timing"}, {"noise", noise}});
        QTRY_COMPARE(health(), json("{'status':'degraded','recording':'stopped'}"));
        QVERIFY(QDir().rmdir(obstacle));
        QTRY_COMPARE(health(), json("{'status':'ok'}"));
    }

    void commandsWaitToBeAllowed()
    {
        const QString path = writeFile("shop.yaml", saying("one", "mcpServers: {s: {command: touch, args: [ran]}}"));
        const auto station = std::move(*Station::open({path, scratchFolder()}));
        QCOMPARE(ask(*connectTo({socketOf(*station)}), "x"), "one");
        QCOMPARE(station->commandsToAllow(), QStringList{"touch ran"});
        QVERIFY(!QFile::exists(station->workspace()->resolve("ran")));
        station->allowCommands();
        QTRY_VERIFY(QFile::exists(station->workspace()->resolve("ran")));
        saveOver(path, saying("one", "mcpServers: {s: {command: touch, args: [other]}}"));
        QTRY_COMPARE(station->commandsToAllow(), QStringList{"touch other"});
    }

    void commandsAreReviewedAsTheyAreWritten()
    {
        const QString path =
            writeFile("shop.yaml", saying("one", "mcpServers: {off: {command: a, disabled: true}, "
                                                 "s: {command: b, args: ['${STATION_KEY}'], cwd: c}}"));
        qunsetenv("STATION_KEY");
        QVERIFY(!Station::open({path, scratchFolder()}));
        QVERIFY(Station::open({.workspacePath = path, .dataFolder = scratchFolder(), .withServer = false}));
        QVERIFY(Station::open({.workspacePath = path, .dataFolder = scratchFolder(), .mayStartCommands = false}));
        qputenv("STATION_KEY", "canary");
        const auto station = std::move(*Station::open({path, scratchFolder()}));
        QCOMPARE(station->commandsToAllow(), QStringList{"cd c && b ${STATION_KEY}"});
    }

    void aRefusedOriginCanBeAllowed()
    {
        const auto station = std::move(*Station::open({writeFile("shop.yaml", saying("one")), scratchFolder()}));
        const QSignalSpy refused(station.get(), &Station::originRefused);
        const QUrl url = socketOf(*station);
        QCOMPARE(ask(*connectTo({url, "https://shop.example"}), "x"), "forbidden");
        QTRY_COMPARE(refused.size(), 1);
        station->allowOrigin("https://shop.example");
        QCOMPARE(ask(*connectTo({url, "https://shop.example"}), "x"), "one");
    }

    void itStaysOnLoopbackWithoutTls()
    {
        QVERIFY((*Station::open({{}, scratchFolder()}))->listen({"0.0.0.0", 0}).error().message.contains("demo"));
        QVERIFY((*Station::open({writeFile("w.yaml", saying("x")), scratchFolder()}))
                    ->listen({"0.0.0.0", 0})
                    .error()
                    .message.contains("TLS"));
    }
};

DRAWBRIDGE_TEST(StationTest)
#include "tst_station.moc"
