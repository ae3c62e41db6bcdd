#include "lib/trace/extract/extract.h"

#include "app/command.h"
#include "app/extracttools.h"
#include "app/traceinput.h"

namespace drawbridge::app {
namespace {

struct ExtractCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
public:
    static int run(QCommandLineParser& parser);
};

int ExtractCommand::run(QCommandLineParser& parser)
{
    parser.addPositionalArgument("WHAT",
                                 tr("scenario, dialect or tools, for a workspace file, or page, for a page file."),
                                 "scenario|page|dialect|tools");
    parser.addPositionalArgument("FILE", tr("A HAR or JSONL trace, or a recording. For tools, an OpenAPI description."),
                                 "[FILE]");
    TraceInput::addOptions(parser);
    parser.addOption(
        {"conversation", tr("The conversation or session for a scenario. By default, the last one."), "ID"});
    parser.addOption({"frame",
                      tr("The page_elements frame for a page, counted from 0. By default, the first of the last "
                         "connection that has one."),
                      "N"});
    ExtractTools::addOptions(parser);
    parseArguments(parser, 1, 2);
    const QString what = parser.positionalArguments().first();
    const bool wantsTools = what == u"tools";
    if (what != u"scenario" && what != u"page" && what != u"dialect" && !wantsTools)
        return fail(tr("Say scenario, page, dialect or tools, not '%1'.").arg(what));
    for (const QString& option : parser.optionNames()) {
        const bool isForAnother =
            (option == u"frame" && what != u"page") || (option == u"conversation" && what != u"scenario");
        if (isForAnother || ExtractTools::isOwnOption(option) != wantsTools)
            return fail(tr("--%1 does not go with %2.").arg(option, what));
    }
    if (wantsTools)
        return ExtractTools::run(parser);
    std::optional<qint64> frame;
    if (parser.isSet("frame")) {
        bool isNumber = false;
        frame = parser.value("frame").toLongLong(&isNumber);
        if (!isNumber)
            return fail(tr("--frame must be a frame's number."));
    }
    TraceInput input;
    if (const Result<void> opened = input.open(parser, parser.positionalArguments().value(1)); !opened)
        return fail(opened.error().message);

    const Result<QByteArray> file = [&] {
        if (what == u"page")
            return extract::extractPage(input.recording(), frame, input.dialect());
        if (what == u"dialect")
            return extract::extractDialect(input.recording(), input.dialect());
        return extract::extractScenario(input.recording(), parser.value("conversation"), input.dialect());
    }();
    if (!file)
        return fail(file.error().message);
    printLine(QString::fromUtf8(file->trimmed()));
    return Success;
}

const Command extractCommand(
    "extract",
    QT_TRANSLATE_NOOP("Command",
                      "Print a scenario, a page or a dialect from a trace, or tools from an OpenAPI description."),
    ExtractCommand::run);

} // namespace
} // namespace drawbridge::app
