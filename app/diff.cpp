#include "app/command.h"
#include "app/traceinput.h"
#include "lib/trace/diff/wording.h"

namespace drawbridge::app {
namespace {

struct DiffCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
public:
    static int run(QCommandLineParser& parser);

private:
    static Result<QList<diff::Turn>> turnsOf(const QCommandLineParser& parser, const QString& file);
};

Result<QList<diff::Turn>> DiffCommand::turnsOf(const QCommandLineParser& parser, const QString& file)
{
    TraceInput input;
    if (const Result<void> opened = input.openOneOfTwo(parser, file); !opened)
        return opened.error();
    Result<QList<diff::Turn>> turns = diff::readTurns(input.recording(), input.dialect());
    if (!turns)
        return Error{(file.isEmpty() ? input.recording().path() : file) + ": " + turns.error().message};
    return turns;
}

int DiffCommand::run(QCommandLineParser& parser)
{
    parser.addPositionalArgument("A", tr("A HAR or JSONL trace, or a recording."));
    parser.addPositionalArgument("B", tr("The same. Without it, the newest recording of --data or --workspace."),
                                 "[B]");
    TraceInput::addOptions(parser);
    parser.addOption({"format", tr("text (the default) or json."), "FORMAT", "text"});
    parseArguments(parser, 1, 2);
    const QString format = parser.value("format");
    if (format != u"text" && format != u"json")
        return fail(tr("--format must be text or json, not '%1'.").arg(format));
    const QStringList files = parser.positionalArguments();
    const bool namesFolder = parser.isSet("data") || parser.isSet("workspace");
    if (files.size() == 2 ? parser.isSet("data") : !namesFolder)
        return fail(tr("Give two traces, or one trace and --data."));

    const Result<QList<diff::Turn>> a = turnsOf(parser, files.first());
    if (!a)
        return fail(a.error().message);
    const Result<QList<diff::Turn>> b = turnsOf(parser, files.value(1));
    if (!b)
        return fail(b.error().message);
    const diff::Comparison comparison = diff::Comparison::of(*a, *b);
    printLine(format == u"json" ? QString::fromUtf8(diff::jsonReport(comparison).pretty())
                                : diff::textReport(comparison));
    return comparison.isSame() ? Success : Failed;
}

const Command diffCommand("diff", QT_TRANSLATE_NOOP("Command", "Align two traces by turn, and show where they part."),
                          DiffCommand::run);

} // namespace
} // namespace drawbridge::app
