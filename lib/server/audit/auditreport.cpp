#include "lib/server/audit/auditreport.h"

#include "lib/server/audit/exactsum.h"
#include "lib/server/audit/flatarguments.h"
#include "lib/server/store/auditquery.h"

#include <numeric>

namespace drawbridge::audit {
namespace {

using operators::ReportRow;

constexpr qsizetype mostSummable = 50;

struct Amount {
    Json value;
    QString currency;
};

/// What one record adds to each row that it belongs to.
struct Contribution {
    std::optional<qint64> waitedMs;
    std::optional<Amount> asked;
    std::optional<Amount> succeeded;
};

std::optional<Amount> amountIn(const Json& args, const QString& name)
{
    const Json flat = flatArguments(args);
    if (!ExactSum::canAdd(flat[name]))
        return std::nullopt;
    const QString beside = name.left(name.lastIndexOf(u'.') + 1) + "currency";
    const Json& currency = flat.find(beside) ? flat[beside] : flat["currency"];
    return Amount{flat[name], currency.string().trimmed().toUpper()};
}

Contribution contributionOf(const AuditRecord& record, const QString& summed)
{
    Contribution contribution;
    if (record.verdict != Verdict::Auto && record.verdict != Verdict::Deny)
        contribution.waitedMs = std::max<qint64>(0, record.time - record.request.askedAt);
    if (summed.isEmpty())
        return contribution;
    contribution.asked = amountIn(askedArguments(record), summed);
    if (record.outcome == Outcome::Succeeded)
        contribution.succeeded = amountIn(record.argsRun, summed);
    return contribution;
}

class RowTally
{
public:
    void add(const Contribution& contribution)
    {
        ++m_count;
        if (contribution.waitedMs)
            m_waits.append(*contribution.waitedMs);
        if (contribution.asked)
            m_sums[contribution.asked->currency].asked.add(contribution.asked->value);
        if (contribution.succeeded)
            m_sums[contribution.succeeded->currency].succeeded.add(contribution.succeeded->value);
    }

    ReportRow row(const QString& name) const
    {
        ReportRow row{.name = name, .count = m_count, .waited = waitingTimes()};
        for (const auto& [currency, sums] : m_sums)
            row.sums.append({currency, sums.asked.total(), sums.succeeded.total()});
        return row;
    }

private:
    struct Sums {
        ExactSum asked;
        ExactSum succeeded;
    };

    std::optional<operators::WaitingTimes> waitingTimes() const
    {
        using std::chrono::milliseconds;
        if (m_waits.isEmpty())
            return std::nullopt;
        QList<qint64> waits = m_waits;
        std::ranges::sort(waits);
        const qsizetype count = waits.size();
        return operators::WaitingTimes{.median = milliseconds(std::midpoint(waits[(count - 1) / 2], waits[count / 2])),
                                       .mean =
                                           milliseconds(std::accumulate(waits.begin(), waits.end(), qint64(0)) / count),
                                       .longest = milliseconds(waits.last())};
    }

    qint64 m_count = 0;
    QList<qint64> m_waits;
    std::map<QString, Sums> m_sums;
};

using TalliesByName = std::map<QString, RowTally>;

QList<ReportRow> rowsOf(const TalliesByName& tallies)
{
    QList<ReportRow> rows;
    for (const auto& [name, tally] : tallies)
        rows.append(tally.row(name));
    std::ranges::stable_sort(rows, std::greater(), &ReportRow::count);
    return rows;
}

class ReportTally
{
public:
    explicit ReportTally(QString summed) : m_summed(std::move(summed)) {}

    void add(const AuditRecord& record)
    {
        const ApprovalRequest& request = record.request;
        const Contribution contribution = contributionOf(record, m_summed);
        m_total.add(contribution);
        const QStringList people = decidersOf(record);
        for (const QString& person : people.isEmpty() ? QStringList{QString()} : people)
            m_byPerson[person].add(contribution);
        m_byTool[request.call.name].add(contribution);
        m_titles[request.call.name] = {request.title, request.titles};
        m_byDecision[nameOf(record.verdict)].add(contribution);
        m_byOutcome[nameOf(record.outcome)].add(contribution);
        noteArguments(askedArguments(record));
    }

    operators::AuditReport report() const
    {
        operators::AuditReport report{.total = m_total.row({}),
                                      .byPerson = rowsOf(m_byPerson),
                                      .byTool = rowsOf(m_byTool),
                                      .byDecision = rowsOf(m_byDecision),
                                      .byOutcome = rowsOf(m_byOutcome),
                                      .summable = m_summable.commonest(mostSummable),
                                      .notSummed = m_notSummed};
        for (ReportRow& row : report.byTool)
            row.title = m_titles[row.name];
        return report;
    }

private:
    void noteArguments(const Json& args)
    {
        const Json::Object arguments = flatArguments(args);
        for (const auto& [name, value] : arguments) {
            // A text of digits may as well be an order's number, but with decimals it is an amount.
            if (value.isNumber() || (value.string().contains(u'.') && ExactSum::canAdd(value)))
                m_summable.add(name);
            if (!m_summed.isEmpty() && name == m_summed && !value.isNull() && !ExactSum::canAdd(value))
                ++m_notSummed;
        }
    }

    QString m_summed;
    RowTally m_total;
    TalliesByName m_byPerson;
    TalliesByName m_byTool;
    TalliesByName m_byDecision;
    TalliesByName m_byOutcome;
    QHash<QString, LocalText> m_titles;
    NameTally m_summable;
    qint64 m_notSummed = 0;
};

} // namespace

operators::AuditReport readReport(Database& database, const AuditFilter& filter, const QString& summed)
{
    ReportTally tally(summed);
    store::scanAudit(database, filter, [&](const AuditRecord& record) { tally.add(record); });
    return tally.report();
}

} // namespace drawbridge::audit
