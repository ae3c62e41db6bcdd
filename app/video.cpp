#include "app/command.h"
#include "lib/base/core/system.h"
#include "lib/runtime/demo/livedemo.h"
#include "ui/kit/language.h"
#include "ui/kit/theme.h"
#include "ui/present/video/videoexport.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace drawbridge::app {
namespace {

struct VideoText {
    Q_DECLARE_TR_FUNCTIONS(VideoCommand)
};

void addVideoOptions(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "DEMO", VideoText::tr("A demo file, a playlist, or one of: %1.").arg(demo::builtInNames().join(", ")));
    parser.addPositionalArgument("FILE", VideoText::tr("The video to write. Its name ends in .mp4 or .gif."));
    parser.addOption({"lang", VideoText::tr("The language of the captions. Default: the console's."), "CODE"});
    parser.addOption({"size", VideoText::tr("In pixels. Default: 1280x720."), "WIDTHxHEIGHT", "1280x720"});
    parser.addOption({"speed", VideoText::tr("How fast the demo plays in the video. Default: 1."), "FACTOR", "1"});
    parser.addOption({"no-strip", VideoText::tr("Leave out the strip of frames.")});
}

Result<ui::VideoOptions> videoOptions(const QCommandLineParser& parser)
{
    const QRegularExpressionMatch sides = QRegularExpression("^(\\d+)x(\\d+)$").match(parser.value("size"));
    const QSize size(sides.captured(1).toInt(), sides.captured(2).toInt());
    const bool isEven = size.width() % 2 == 0 && size.height() % 2 == 0;
    if (!isEven || size != size.expandedTo({640, 360}).boundedTo({3840, 2160}))
        return Error{VideoText::tr("--size takes two even numbers, from 640x360 to 3840x2160.")};
    const double speed = parser.value("speed").toDouble();
    const bool isWatchable = speed >= 0.25 && speed <= 4;
    if (!isWatchable)
        return Error{VideoText::tr("--speed takes a number from 0.25 to 4.")};
    return ui::VideoOptions{size, speed, !parser.isSet("no-strip")};
}

/// Runs the export to its end, or until a signal cancels it.
int awaitVideo(ui::VideoExport& video, const QString& path)
{
    QElapsedTimer working;
    working.start();
    int tenthsTold = 0;
    QObject::connect(&video, &ui::VideoExport::progressed, [&tenthsTold](int percent) {
        if (std::exchange(tenthsTold, percent / 10) < percent / 10)
            warn(QString("%1 %").arg(percent));
    });
    QObject::connect(&video, &ui::VideoExport::ended, [&](const Result<void>& outcome) {
        if (!outcome)
            return QCoreApplication::exit(fail(outcome.error().message, Failed));
        const auto seconds = [](qint64 milliseconds) { return QString::number(double(milliseconds) / 1000, 'f', 1); };
        printLine(VideoText::tr("Wrote %1: %2 s of video, in %3 s.")
                      .arg(path, seconds(video.length().count()), seconds(working.elapsed())));
        QCoreApplication::exit(Success);
    });
    system::onTermination(
        qApp, [] { QCoreApplication::exit(fail(VideoText::tr("Cancelled. No video was written."), Failed)); });
    return QCoreApplication::exec();
}

int runVideo(QCommandLineParser& parser)
{
    addVideoOptions(parser);
    parseArguments(parser, 2, 2);
    const QString demoPath = demo::pathOfDemo(parser.positionalArguments().at(0));
    const QString videoPath = parser.positionalArguments().at(1);
    const Result<ui::VideoOptions> options = videoOptions(parser);
    if (!options)
        return fail(options.error().message);
    const QString code = parser.isSet("lang") ? parser.value("lang") : ui::Language::wanted();
    if (!ui::Language::codes().contains(code))
        return fail(VideoText::tr("--lang takes one of: %1.").arg(ui::Language::codes().join(", ")));
    if (!QFileInfo::exists(demoPath)) {
        return fail(VideoText::tr("There is no file or built-in demo '%1'. The built-in ones are: %2.")
                        .arg(demoPath, demo::builtInNames().join(", ")));
    }

    const ui::Language language(code);
    ui::Theme::install();
    const Result<QList<demo::Piece>> pieces = demo::loadPieces(demoPath);
    if (!pieces)
        return fail(pieces.error().message);
    const auto video = ui::VideoExport::start(*pieces, videoPath, *options);
    return video ? awaitVideo(**video, videoPath) : fail(video.error().message);
}

const Command videoCommand("video", QT_TRANSLATE_NOOP("Command", "Write a demo as an MP4 or a GIF, with its captions."),
                           runVideo, Command::Display::Offscreen);

} // namespace
} // namespace drawbridge::app
