#include "app/command.h"
#include "app/options.h"
#include "lib/client/operators/auditexport.h"
#include "lib/server/store/auditquery.h"
#include "lib/server/store/store.h"

namespace drawbridge::app {
namespace {

struct AuditCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

Result<void> readBound(const QCommandLineParser& parser, const QString& name, operators::DayEdge edge,
                       std::optional<qint64>& bound)
{
    if (!parser.isSet(name))
        return {};
    bound = operators::readAuditTime(parser.value(name), edge);
    if (!bound)
        return Error{
            AuditCommand::tr("--%1 must be a date like 2027-01-31, or a time like 2027-01-31T09:00:00Z.").arg(name)};
    return {};
}

int runAudit(QCommandLineParser& parser)
{
    parser.addOption({"format", AuditCommand::tr("jsonl, which is the default, or csv."), "FORMAT", "jsonl"});
    parser.addOption({"since", AuditCommand::tr("From this day or time on. Without a zone, it is UTC."), "DATE"});
    parser.addOption({"until", AuditCommand::tr("Through this day, or before this time."), "DATE"});
    parser.addOption({"operator", AuditCommand::tr("Only what this person decided."), "NAME"});
    parser.addOption({"tool", AuditCommand::tr("Only calls of this tool."), "NAME"});
    addDataOptions(parser);
    parseArguments(parser);
    const bool csv = parser.value("format") == "csv";
    if (!csv && parser.value("format") != "jsonl")
        return fail(AuditCommand::tr("--format must be jsonl or csv."));
    AuditFilter filter{.decidedBy = parser.value("operator"), .tool = parser.value("tool")};
    for (const Result<void>& bound : {readBound(parser, "since", operators::DayEdge::Start, filter.since),
                                      readBound(parser, "until", operators::DayEdge::End, filter.until)}) {
        if (!bound)
            return fail(bound.error().message);
    }
    const auto database = store::Store::openBeside(dataFolder(parser), Database::Access::Read);
    if (!database)
        return fail(database.error().message);

    QFile out;
    bool isWritable = out.open(stdout, QIODevice::WriteOnly);
    const auto print = [&](const QByteArray& line) { isWritable = isWritable && out.write(line) >= 0; };
    if (csv)
        print(operators::auditCsvHeader());
    const Result<void> scanned = guarded([&] {
        store::scanAudit(**database, filter, [&](const AuditRecord& record) {
            print(csv ? operators::auditCsvLine(record) : operators::auditJsonLine(record));
        });
    });
    if (!scanned)
        return fail(scanned.error().message);
    if (!isWritable || !out.flush())
        return fail(AuditCommand::tr("Cannot write the records: %1").arg(out.errorString()));
    return Success;
}

const Command auditCommand("audit", QT_TRANSLATE_NOOP("Command", "Print the record of every request that has ended."),
                           runAudit);

} // namespace
} // namespace drawbridge::app
