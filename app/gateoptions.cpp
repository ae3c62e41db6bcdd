#include "app/gateoptions.h"

#include "app/command.h"
#include "lib/client/conformance/logbook.h"
#include "lib/trace/recording/shelf.h"

#include <QDir>

namespace drawbridge::app {
namespace {

class GateWords
{
    Q_DECLARE_TR_FUNCTIONS(Check)
};

QStringList ruleNamesIn(const QCommandLineParser& parser, const char* option)
{
    return parser.values(option).join(',').remove(' ').split(',', Qt::SkipEmptyParts);
}

} // namespace

void addJUnitOption(QCommandLineParser& parser)
{
    parser.addOption({"junit", GateWords::tr("Also write the results as JUnit XML."), "FILE"});
}

int exitStatusOf(const conformance::Report& report, const QCommandLineParser& parser)
{
    if (parser.isSet("junit")) {
        if (const Result<void> saved = report.saveJUnit(parser.value("junit")); !saved)
            return fail(saved.error().message);
    }
    return report.hasFailed() ? Failed : Success;
}

void addGateOptions(QCommandLineParser& parser, const QString& whatStrictDoes)
{
    parser.addOptions({
        {"require", GateWords::tr("Fail unless these rules, separated by commas, were exercised."), "RULES"},
        {"ignore", GateWords::tr("Never fail for these rules, separated by commas."), "RULES"},
        {"strict", whatStrictDoes.isEmpty() ? GateWords::tr("Fail on warnings too.") : whatStrictDoes},
    });
}

conformance::Gate readGate(const QCommandLineParser& parser)
{
    return {ruleNamesIn(parser, "require"), ruleNamesIn(parser, "ignore"), parser.isSet("strict")};
}

void addKeepingOption(QCommandLineParser& parser)
{
    parser.addOption({"data", GateWords::tr("Keep the trace in this folder, and not in your cache."), "DIR"});
}

QString pathForTrace(const QCommandLineParser& parser)
{
    if (!parser.isSet("data"))
        return conformance::newTracePath();
    const QString folder = parser.value("data");
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable())
        std::exit(fail(GateWords::tr("Cannot keep a trace in %1.").arg(folder)));
    return trace::Shelf(folder).newPath();
}

} // namespace drawbridge::app
