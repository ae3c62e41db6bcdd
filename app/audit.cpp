#include "app/command.h"
#include "app/options.h"
#include "lib/server/audit/auditexport.h"
#include "lib/server/audit/auditreport.h"
#include "lib/server/store/auditquery.h"
#include "lib/server/store/store.h"

namespace drawbridge::app {
namespace {

struct AuditCommand {
    Q_DECLARE_TR_FUNCTIONS(Command)
};

Result<void> readBound(const QCommandLineParser& parser, const QString& name, audit::DayEdge edge,
                       std::optional<qint64>& bound)
{
    if (!parser.isSet(name))
        return {};
    bound = audit::readTime(parser.value(name), edge);
    if (!bound)
        return Error{
            AuditCommand::tr("--%1 must be a date like 2027-01-31, or a time like 2027-01-31T09:00:00Z.").arg(name)};
    return {};
}

using Print = std::function<void(const QByteArray&)>;

void printCsv(Database& database, const AuditFilter& filter, const Print& print)
{
    std::optional<operators::CsvCursor> cursor;
    do {
        const operators::CsvPiece piece = audit::readCsv(database, filter, cursor);
        print(piece.text.toUtf8());
        cursor = piece.next;
    } while (cursor);
}

int runAudit(QCommandLineParser& parser)
{
    parser.addOption({"format", AuditCommand::tr("jsonl, which is the default, or csv."), "FORMAT", "jsonl"});
    parser.addOption({"since", AuditCommand::tr("From this day or time on. Without a zone, it is UTC."), "DATE"});
    parser.addOption({"until", AuditCommand::tr("Through this day, or before this time."), "DATE"});
    parser.addOption({"operator", AuditCommand::tr("Only what this person decided."), "NAME"});
    parser.addOption({"tool", AuditCommand::tr("Only calls of this tool."), "NAME"});
    parser.addOption({"search", AuditCommand::tr("Only records that hold each of these words."), "WORDS"});
    parser.addOption({"report", AuditCommand::tr("Print counts and waiting times as JSON, in place of the records.")});
    parser.addOption({"sum", AuditCommand::tr("Print that report, with this argument added up."), "ARGUMENT"});
    addDataOptions(parser);
    parseArguments(parser);
    const bool csv = parser.value("format") == "csv";
    if (!csv && parser.value("format") != "jsonl")
        return fail(AuditCommand::tr("--format must be jsonl or csv."));
    const bool reports = parser.isSet("report") || parser.isSet("sum");
    if (reports && csv)
        return fail(AuditCommand::tr("A report is printed as JSON. Leave out --format."));
    AuditFilter filter{
        .decidedBy = parser.value("operator"), .tool = parser.value("tool"), .search = parser.value("search")};
    for (const Result<void>& bound : {readBound(parser, "since", audit::DayEdge::Start, filter.since),
                                      readBound(parser, "until", audit::DayEdge::End, filter.until)}) {
        if (!bound)
            return fail(bound.error().message);
    }
    const auto database = store::Store::openBeside(dataFolder(parser), Database::Access::Read);
    if (!database)
        return fail(database.error().message);

    QFile out;
    bool isWritable = out.open(stdout, QIODevice::WriteOnly);
    const auto print = [&](const QByteArray& line) { isWritable = isWritable && out.write(line) >= 0; };
    const Result<void> scanned = guarded([&] {
        if (reports)
            print(encode(audit::readReport(**database, filter, parser.value("sum"))).compact() + '\n');
        else if (csv)
            printCsv(**database, filter, print);
        else
            store::scanAudit(**database, filter, [&](const AuditRecord& record) { print(audit::jsonLine(record)); });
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
