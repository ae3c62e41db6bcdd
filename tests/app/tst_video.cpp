#include "tests/app/sandbox.h"

using namespace drawbridge;
using namespace drawbridge::testing;

class VideoCommandTest : public QObject
{
    Q_OBJECT

    static constexpr auto shortDemo = "title: T\n"
                                      "brand: {background: '#c00000'}\n"
                                      "scenes: [{caption: {en: One, uk: Перший підпис, vi: Một}}, {caption: Two}]\n";

    static QByteArray outputOf(const QString& program, const QString& options, const QString& file,
                               const QString& rest = {})
    {
        QProcess process;
        process.start(program, ("-v error " + options).split(' ') << file << rest.split(' ', Qt::SkipEmptyParts));
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    static QString probe(const QString& file, const QString& entries)
    {
        return outputOf("ffprobe", "-of csv=p=0 -show_entries " + entries, file).trimmed();
    }

    /// Red, green and blue of each pixel in a part of the frame at that second, as in "width:height:left:top".
    static QByteArray pixels(const QString& file, double second, const QString& part)
    {
        const QString filter = QString("-ss %1 -vf format=rgb24,crop=%2").arg(second).arg(part);
        return outputOf("ffmpeg", "-i", file, filter + " -frames:v 1 -f rawvideo -");
    }

    static bool isBrandRed(const QByteArray& pixel)
    {
        return pixel.size() == 3 && std::abs(uchar(pixel[0]) - 0xc0) < 8 && uchar(pixel[1]) < 8 && uchar(pixel[2]) < 8;
    }

private slots:
    void refusesWhatItCannotUse_data()
    {
        addCommandColumns();
        rowComplains("video refund", 2, "An argument is missing");
        rowComplains("video refnud a.mp4", 2, "The built-in ones are: checkout, late-reply");
        rowComplains("video broken.yaml a.mp4", 2, "broken.yaml:");
        rowComplains("video refund a.avi", 2, "must end in .mp4 or .gif");
        rowComplains("video refund nowhere/a.mp4", 2, "nowhere/a.mp4");
        rowComplains("video refund a.mp4 --size 1281x720", 2, "two even numbers");
        rowComplains("video refund a.mp4 --size 99999999999x720", 2, "two even numbers");
        rowComplains("video refund a.mp4 --speed nan", 2, "from 0.25 to 4");
        rowComplains("video refund a.mp4 --lang de", 2, "en, uk, vi");
    }

    void refusesWhatItCannotUse()
    {
        Sandbox box;
        verifyRow(box);
    }

    void writesTheDemoWithNoDisplay_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("stream");
        QTest::newRow("mp4") << "./-a:b%d.mp4"
                             << "h264,1280,720";
        QTest::newRow("gif") << "a.GIF"
                             << "gif,1280,720";
    }

    void writesTheDemoWithNoDisplay()
    {
        QFETCH(QString, file);
        QFETCH(QString, stream);
        Sandbox box;
        for (const char* variable : {"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"})
            box.environment.remove(variable);
        box.write("short.yaml", shortDemo);
        VERIFY_PRINTS(box.run("video short.yaml " + file), 0, "Wrote " + file);
        const QString video = box.path(file);
        QCOMPARE(probe(video, "stream=codec_name,width,height"), stream);
        // The time to read the title and both captions, and a last look.
        const double seconds = probe(video, "format=duration").toDouble();
        QVERIFY2(seconds > 4.7 && seconds < 5.6, qPrintable(QString::number(seconds)));
        QVERIFY(isBrandRed(pixels(video, 0, "1:1:4:4")));
    }

    void captionsChangeWithTheSceneAndTheLanguage()
    {
        Sandbox box;
        box.write("short.yaml", shortDemo);
        VERIFY_SUCCEEDS(box.run("video short.yaml en.mp4 --lang en"));
        VERIFY_SUCCEEDS(box.run("video short.yaml uk.mp4 --lang uk"));
        // On this brand, only a caption and its counter have any green.
        const auto inkAt = [&](const QString& file, double second) {
            const QByteArray line = pixels(box.path(file), second, "1200:50:40:558");
            int ink = 0;
            for (qsizetype green = 1; green < line.size(); green += 3)
                ink += uchar(line[green]) > 128;
            return ink;
        };
        QVERIFY(inkAt("en.mp4", 0.5) > 0);
        QVERIFY(inkAt("en.mp4", 1.6) > inkAt("en.mp4", 0.5) + 200);
        QVERIFY(inkAt("uk.mp4", 1.6) > inkAt("en.mp4", 1.6) + 200);
    }

    void sizeSpeedAndStripAreChosen()
    {
        Sandbox box;
        box.write("short.yaml", shortDemo);
        VERIFY_SUCCEEDS(box.run("video short.yaml with.mp4 --size 640x360"));
        VERIFY_SUCCEEDS(box.run("video short.yaml without.mp4 --size 640x360 --no-strip --speed 4"));
        QCOMPARE(probe(box.path("without.mp4"), "stream=width,height"), "640,360");
        QVERIFY(probe(box.path("without.mp4"), "format=duration").toDouble() < 3);
        QVERIFY(!isBrandRed(pixels(box.path("with.mp4"), 0, "1:1:100:334")));
        QVERIFY(isBrandRed(pixels(box.path("without.mp4"), 0, "1:1:100:334")));
    }

    void filmsEveryBuiltInDemo_data()
    {
        addOptionRows({"checkout", "refund", "resume", "late-reply", "ukrainian", "real-page"});
    }

    void filmsEveryBuiltInDemo()
    {
        QFETCH(const QString, options);
        Sandbox box;
        const Outcome outcome = box.run("video " + options + " a.gif --speed 4 --size 640x360");
        VERIFY_SUCCEEDS(outcome);
        QVERIFY2(outcome.errors.contains(" %\n"), outcome.report().constData());
        QVERIFY(probe(box.path("a.gif"), "stream=nb_frames").toInt() > 5);
    }

    void aSignalCancelsAndKeepsTheOldFile()
    {
        Sandbox box;
        box.write("a.mp4", "mine");
        Program& program = box.start("video tour a.mp4");
        program.await("(\\d+) %");
        VERIFY_COMPLAINS(program.stop(SIGINT), 1, "Cancelled");
        QCOMPARE(box.read("a.mp4"), "mine");
        QCOMPARE(QDir(box.path({})).entryList({"a.*"}), QStringList{"a.mp4"});
    }

    void saysWhatIsMissingOrBroken_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("program");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::newRow("no ffmpeg") << "PATH"
                                   << "/nowhere" << 2 << "sudo apt install ffmpeg";
        QTest::newRow("a failing ffmpeg") << "DRAWBRIDGE_FFMPEG"
                                          << "./failing" << 1 << "ffmpeg has failed: no libx264";
        QTest::newRow("an ffmpeg that cannot start") << "DRAWBRIDGE_FFMPEG"
                                                     << "./unfit" << 1 << "ffmpeg has failed";
        QTest::newRow("no browser") << "DRAWBRIDGE_BROWSER"
                                    << "/nowhere/chromium" << 1 << "/nowhere/chromium";
    }

    void saysWhatIsMissingOrBroken()
    {
        QFETCH(QString, variable);
        QFETCH(QString, program);
        QFETCH(int, status);
        QFETCH(QString, words);
        Sandbox box;
        box.write("failing", "#!/bin/sh\necho no libx264 >&2\nexit 1\n");
        box.write("unfit", "#!/nowhere/sh\n");
        for (const char* script : {"failing", "unfit"})
            QVERIFY(QFile::setPermissions(box.path(script), QFile::ReadOwner | QFile::ExeOwner));
        box.environment.insert(variable, program);
        VERIFY_COMPLAINS(box.run("video real-page a.mp4"), status, words);
        QVERIFY(!QFileInfo::exists(box.path("a.mp4")));
    }
};

DRAWBRIDGE_TEST(VideoCommandTest)
#include "tst_video.moc"
