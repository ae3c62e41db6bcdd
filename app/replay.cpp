#include "lib/client/conformance/replay.h"
#include "app/command.h"
#include "app/servertest.h"
#include "app/traceinput.h"
#include "lib/base/transport/dialer.h"

namespace drawbridge::app {
namespace {

int runReplay(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "FILE",
        QCoreApplication::translate("Replay", "A HAR or JSONL trace, or a recording. Leave it out for --data."));
    addTargetOptions(parser);
    TraceInput::addOptions(parser);
    parser.addOption({"values", QCoreApplication::translate(
                                    "Replay", "Also compare the values of steps and the arguments of tools.")});
    parseArguments(parser, 1, 2);
    Result<conformance::Target> target = readTarget(parser);
    if (!target)
        return fail(target.error().message);
    const QStringList arguments = parser.positionalArguments();
    const QString file = arguments.size() == 2 ? arguments.first() : QString();
    TraceInput input;
    if (const Result<void> opened = input.open(parser, file); !opened)
        return fail(opened.error().message);

    target->dialect = input.dialect();
    transport::DirectDialer dialer;
    const auto compared = parser.isSet("values") ? conformance::Compared::Values : conformance::Compared::Structure;
    return concludeWith(conformance::replay(dialer, *target, input.recording(), compared), parser);
}

const Command replayCommand("replay",
                            QT_TRANSLATE_NOOP("Command",
                                              "Play a trace's clients against a live server, and compare its answers."),
                            runReplay);

} // namespace
} // namespace drawbridge::app
