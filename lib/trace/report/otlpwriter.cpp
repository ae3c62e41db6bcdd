#include "lib/base/json/jsoncursor.h"
#include "lib/trace/index/summary.h"
#include "lib/trace/inspect/analysed.h"
#include "lib/trace/report/genai.h"
#include "lib/trace/report/writers.h"

#include <QCryptographicHash>

namespace drawbridge::report {
namespace {

/// The same trace gives the same ids, so a collector that is sent it twice can tell.
QString hexId(const QString& seed, qsizetype bytes)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(seed.toUtf8(), QCryptographicHash::Sha256).first(bytes).toHex());
}

class OtlpWriter
{
public:
    OtlpWriter(const ReadTrace& trace, trace::ExportOutput& out)
        : m_trace(trace), m_analysis(trace.catalog.analysis), m_out(out), m_read(inspect::readerOf(trace.recording)),
          m_prompts(m_analysis, m_read)
    {}

    Result<void> run()
    {
        m_out.text += R"({"resourceSpans":[{"resource":{"attributes":[{"key":"service.name","value":)"
                      R"({"stringValue":"drawbridge"}}]},"scopeSpans":[{"scope":{"name":"drawbridge"},"spans":[)";
        const Result<void> scanned =
            m_trace.recording.scan(0, m_trace.catalog.size(), [this](qint64 number, const trace::Entry& entry) {
                if (m_trace.chosen[number])
                    take(int(number), entry);
                return m_out.advance(m_trace.doneAt(number));
            });
        for (const auto& [index, turn] : m_turns) {
            writeSpan(spanOfTurn(index, turn));
            m_out.advance(1);
        }
        m_out.text += "]}]}]}\n";
        return scanned;
    }

private:
    /// What its entries have told of a turn.
    struct TurnSoFar {
        QString agent;
        QString asked;
        QString answer;
        QString error;
        QList<otlp::Event> findings;
    };

    void take(int number, const trace::Entry& entry)
    {
        const lint::Facts& facts = m_trace.catalog.stretchOf(number).facts;
        if (const lint::AgentWork* work = entry.isSpan() ? m_analysis.workAt(number) : nullptr)
            return takeWork(*work, facts);
        if (facts.turn == lint::none)
            return;
        TurnSoFar& turn = m_turns[facts.turn];
        if (isVisitorMessage(facts.type))
            turn.asked = unquoted(memberOf(entry.data, "message"));
        else if (facts.type == FrameType::Done)
            turn.answer = unquoted(memberOf(entry.data, "answer"));
        else if (facts.type == FrameType::BlockDelta && !memberOf(memberOf(entry.data, "delta"), "text").isNull())
            turn.answer += traceindex::streamedText(entry, &m_trace.dialect);
        else if (facts.type == FrameType::Error)
            turn.error = traceindex::summarize(entry, facts.type, &m_trace.dialect);
        for (const lint::Finding& finding : m_analysis.findingsOf(number))
            turn.findings.append(eventOf(finding));
        if (const lint::Exchange* exchange = m_trace.catalog.exchangeOf(number);
            exchange && exchange->request == number)
            writeSpan(spanOfExchange(*exchange, facts, traceindex::summarize(entry, facts.type, &m_trace.dialect)));
    }

    void takeWork(const lint::AgentWork& work, const lint::Facts& facts)
    {
        // Whole prompts would make the file grow with the square of a conversation.
        constexpr qint64 mostMessages = 50;
        otlp::Span out = childSpan(facts, work.start, work.duration, work.name);
        const span::Record record = m_prompts.recordAt(work.entry);
        QString agent;
        if (const auto* request = std::get_if<span::ModelRequest>(&record)) {
            describeRequest(out, *request,
                            m_prompts.promptOf(work, mostMessages, inspect::PromptReader::Reach::EarlierRequests));
            agent = request->place.agent;
        } else if (const auto* run = std::get_if<span::ToolRun>(&record)) {
            describeCall(out, *run);
            agent = run->place.agent;
        }
        if (work.turn != lint::none)
            m_turns[work.turn].agent = agent;
        writeSpan(out);
    }

    QString seedOfTurn(int index) const
    {
        const lint::TurnSpan& turn = m_analysis.turns[index];
        return QString("%1 %2 %3")
            .arg(turn.start)
            .arg(turn.firstEntry)
            .arg(m_analysis.conversations.value(turn.conversation));
    }

    otlp::Span timedSpan(int conversation, qint64 start, qint64 duration) const
    {
        otlp::Span out{.start = otlp::nanoseconds(start), .end = otlp::nanoseconds(start + duration)};
        out.attributes.add("gen_ai.conversation.id", m_analysis.conversations.value(conversation));
        out.attributes.add("session.id", m_analysis.conversations.value(conversation));
        return out;
    }

    /// Work whose turn is not in the recording makes a trace of its own.
    otlp::Span childSpan(const lint::Facts& facts, qint64 start, qint64 duration, const QString& name) const
    {
        const QString seed = QString("%1 %2 %3").arg(start).arg(m_written).arg(name);
        otlp::Span out = timedSpan(m_analysis.conversationOf(facts), start, duration);
        out.traceId = hexId(facts.turn == lint::none ? seed : seedOfTurn(facts.turn), traceIdBytes);
        out.spanId = hexId(seed, spanIdBytes);
        if (facts.turn != lint::none)
            out.parentSpanId = hexId(out.traceId, spanIdBytes);
        return out;
    }

    otlp::Span spanOfExchange(const lint::Exchange& exchange, const lint::Facts& facts, const QString& summary) const
    {
        const bool wasAnswered = exchange.reply != lint::none;
        otlp::Span out =
            childSpan(facts, exchange.start, wasAnswered ? exchange.latency : exchange.deadline, exchange.reqId);
        out.name = typeName(exchange.type);
        out.kind = otlp::clientKind;
        out.attributes.add("drawbridge.req_id", exchange.reqId);
        out.attributes.add("drawbridge.summary", summary);
        if (!wasAnswered || exchange.isLate())
            out.fail("timeout", {});
        return out;
    }

    static otlp::Event eventOf(const lint::Finding& finding)
    {
        otlp::Event event{otlp::nanoseconds(finding.time), "drawbridge.finding"};
        event.attributes.add("drawbridge.rule", lint::ruleInfo(finding.rule).name);
        event.attributes.add("drawbridge.message", finding.message);
        event.attributes.add("drawbridge.frame", finding.frame);
        return event;
    }

    otlp::Span spanOfTurn(int index, const TurnSoFar& told) const
    {
        const lint::TurnSpan& turn = m_analysis.turns[index];
        otlp::Span out = timedSpan(turn.conversation, turn.start, std::max<qint64>(0, turn.end - turn.start));
        out.traceId = hexId(seedOfTurn(index), traceIdBytes);
        out.spanId = hexId(out.traceId, spanIdBytes);
        out.name = QString("invoke_agent " + told.agent).trimmed();
        out.events = told.findings;
        out.attributes.add("gen_ai.operation.name", "invoke_agent");
        out.attributes.add("gen_ai.agent.name", told.agent);
        out.attributes.add("gen_ai.input.messages", oneMessage(span::Role::User, told.asked));
        out.attributes.add("gen_ai.output.messages", oneMessage(span::Role::Assistant, told.answer));
        if (turn.firstToken != lint::none)
            out.attributes.add("drawbridge.first_token_us", turn.firstToken);
        if (turn.state == lint::TurnSpan::State::Failed)
            out.fail("_OTHER", told.error);
        else if (turn.state == lint::TurnSpan::State::CutOff)
            out.fail("cut_off", {});
        return out;
    }

    void writeSpan(const otlp::Span& span)
    {
        m_out.text += (m_written == 0 ? "" : ",") + encode(span).compact();
        ++m_written;
    }

    static constexpr qsizetype traceIdBytes = 16;
    static constexpr qsizetype spanIdBytes = 8;

    const ReadTrace& m_trace;
    const lint::Analysis& m_analysis;
    trace::ExportOutput& m_out;
    const inspect::EntryReader m_read;
    inspect::PromptReader m_prompts;
    std::map<int, TurnSoFar> m_turns;
    qint64 m_written = 0;
};

} // namespace

Result<void> writeOtlp(const ReadTrace& trace, trace::ExportOutput& out)
{
    return OtlpWriter(trace, out).run();
}

} // namespace drawbridge::report
