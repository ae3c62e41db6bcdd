#include "lib/base/json/jsoncursor.h"
#include "lib/trace/index/summary.h"
#include "lib/trace/inspect/analysed.h"
#include "lib/trace/inspect/workwords.h"
#include "lib/trace/lint/listing.h"
#include "lib/trace/report/pagedata.h"
#include "lib/trace/report/writers.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QLocale>
#include <QResource>

namespace drawbridge::report {
namespace {

/// JSON that cannot end the script element that holds it.
QByteArray embedded(const Json& value)
{
    return value.compact().replace("<", "\\u003c");
}

class HtmlWriter
{
    Q_DECLARE_TR_FUNCTIONS(Report)
public:
    HtmlWriter(const ReadTrace& trace, trace::ExportOutput& out)
        : m_trace(trace), m_analysis(trace.catalog.analysis), m_out(out), m_read(inspect::readerOf(trace.recording)),
          m_prompts(m_analysis, m_read)
    {}

    Result<void> run()
    {
        const QByteArray script = QResource(":/web/report.js").uncompressedData();
        writeOpening(script);
        m_out.text += R"(<script type="application/json" id="rows">[)";
        const Result<void> scanned =
            m_trace.recording.scan(0, m_trace.catalog.size(), [this](qint64 number, const trace::Entry& entry) {
                if (hasRow(number, entry))
                    writeRow(rowOf(int(number), entry));
                return m_out.advance(m_trace.doneAt(number));
            });
        m_out.text += "]</script>\n";
        m_out.text += R"(<script type="application/json" id="head">)" + embedded(encode(head())) + "</script>\n";
        m_out.text += "<script>" + script + "</script>\n";
        return scanned;
    }

private:
    void writeOpening(const QByteArray& script)
    {
        const QByteArray digest = QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64();
        const QByteArray policy =
            "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" + digest + '\'';
        m_out.text += "<!doctype html>\n<html lang=\"" + QLocale().bcp47Name().toLatin1() + "\">\n";
        m_out.text += "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n";
        m_out.text += R"(<meta http-equiv="Content-Security-Policy" content=")" + policy + "\">\n";
        m_out.text += "<title>" + title().toHtmlEscaped().toUtf8() + "</title>\n";
        m_out.text += "<style>" + QResource(":/web/report.css").uncompressedData() + "</style>\n<body>\n";
    }

    QString title() const { return tr("Drawbridge trace: %1").arg(m_trace.recording.about().title); }

    bool hasRow(qint64 number, const trace::Entry& entry) const
    {
        return m_trace.chosen[number] && !entry.isNote() && (!entry.isSpan() || m_analysis.workAt(number));
    }

    void writeRow(const PageRow& row)
    {
        m_out.text += (m_rows == 0 ? "" : ",\n") + embedded(encode(row));
        ++m_rows;
    }

    PageRow rowOf(int number, const trace::Entry& entry)
    {
        const traceindex::Stretch& stretch = m_trace.catalog.stretchOf(number);
        const lint::Facts& facts = stretch.facts;
        PageRow row{.group = facts.turn == lint::none ? int(m_analysis.turns.size()) : facts.turn,
                    .time = traceindex::clockText(entry.time, true),
                    .type = traceindex::typeLabel(entry)};
        if (entry.isFrame()) {
            row.number = QString::number(m_analysis.frameNumber(number));
            row.from = nameOf(entry.from);
            ++m_frames;
        }
        if (!entry.isSpan())
            row.connection = trace::connectionName(entry.connection);
        if (facts.latency != lint::none)
            row.latency = lint::durationText(facts.latency);
        if (isVisitorMessage(facts.type))
            m_asked.insert(facts.turn, traceindex::oneLine(unquoted(memberOf(entry.data, "message"))));
        addFindings(row, number);

        if (isStreamed(facts.type) && row.findings.isEmpty() && entry.mark == trace::Mark::None) {
            row.run = stretch.first + 1;
            row.summary = traceindex::oneLine(traceindex::streamedText(entry, &m_trace.dialect));
            row.text = lint::Listing::ofText(entry.data.toByteArray()).text;
            return row;
        }
        row.summary = traceindex::summarize(entry, facts.type, &m_trace.dialect);
        if (entry.mark != trace::Mark::None)
            row.summary = traceindex::RowTextReader::markText(entry.mark) + " · " + row.summary;
        if (const lint::AgentWork* work = m_analysis.workAt(number))
            addWork(row, *work);
        else
            row.text = textOf(entry);
        if (const lint::Exchange* exchange = m_trace.catalog.exchangeOf(number);
            exchange && exchange->request == number)
            addPictures(row, *exchange);
        return row;
    }

    static QString textOf(const trace::Entry& entry)
    {
        const QByteArray bytes = entry.data.toByteArray();
        const Result<Json> json = entry.binary ? Error() : Json::parse(bytes);
        lint::Listing listing;
        if (json)
            listing = lint::Listing::ofJson(*json, *json, nullptr);
        else
            listing = entry.binary ? lint::Listing::ofBytes(bytes) : lint::Listing::ofText(bytes);
        return listing.shortened ? listing.text + u'\n' + tr("Shown in part. An export as JSONL has all of it.")
                                 : listing.text;
    }

    void addFindings(PageRow& row, int number) const
    {
        for (const lint::Finding& finding : m_analysis.findingsOf(number)) {
            const traceindex::Tone tone = traceindex::toneOf(finding);
            row.findings.append({tone, lint::ruleInfo(finding.rule).name, finding.message, finding.advice()});
            row.tone = std::max(row.tone.value_or(tone), tone);
        }
    }

    void addWork(PageRow& row, const lint::AgentWork& work)
    {
        row.from = "agent";
        row.tone = traceindex::toneOf(work);
        row.work = inspect::viewOf(work, m_prompts, inspect::PromptExtent::WhatIsNew);
    }

    void addPictures(PageRow& row, const lint::Exchange& exchange) const
    {
        const std::optional<trace::Entry> note = exchange.note == lint::none ? std::nullopt : m_read(exchange.note);
        const trace::BatchNote seen =
            (note ? trace::PageNote::read(*note).batch : std::nullopt).value_or(trace::BatchNote());
        if (seen.before)
            row.pictures.append({tr("The page before"), *seen.before});
        if (seen.after)
            row.pictures.append({tr("The page after"), *seen.after});
    }

    PageHead head() const
    {
        const QLocale locale;
        const QDateTime start = QDateTime::fromMSecsSinceEpoch(m_trace.catalog.firstTime / 1000);
        QStringList about{start.toOffsetFromUtc(start.offsetFromUtc()).toString(Qt::ISODate),
                          tr("frames: %1").arg(locale.toString(m_frames)),
                          tr("errors: %1").arg(locale.toString(m_analysis.errors)),
                          tr("warnings: %1").arg(locale.toString(m_analysis.warnings))};
        PageHead head{title(),
                      about.join(" · "),
                      {tr("Search"), tr("Findings"), tr("Turns"), tr("Show more"), tr("Nothing was found.")}};
        for (int index = 0; index < m_analysis.turns.size(); ++index) {
            const lint::TurnSpan::State state = m_analysis.turns[index].state;
            const bool isBroken = state == lint::TurnSpan::State::Failed || state == lint::TurnSpan::State::CutOff;
            head.groups.append({inspect::turnText(m_analysis, index), m_asked.value(index), isBroken});
        }
        head.groups.append(PageGroup{tr("Outside any turn")});
        return head;
    }

    const ReadTrace& m_trace;
    const lint::Analysis& m_analysis;
    trace::ExportOutput& m_out;
    const inspect::EntryReader m_read;
    inspect::PromptReader m_prompts;
    /// The visitor's message, by turn.
    QHash<int, QString> m_asked;
    qint64 m_rows = 0;
    qint64 m_frames = 0;
};

} // namespace

Result<void> writeHtml(const ReadTrace& trace, trace::ExportOutput& out)
{
    return HtmlWriter(trace, out).run();
}

} // namespace drawbridge::report
