#include "lib/trace/spans/spanwriter.h"

namespace drawbridge::spans {

SpanWriter::SpanWriter(Sink sink) : m_sink(std::move(sink))
{
    m_gathering.setSingleShot(true);
    m_gathering.setInterval(std::chrono::milliseconds(100));
    m_gathering.callOnTimeout(this, &SpanWriter::encodeWaiting);
}

SpanWriter::~SpanWriter()
{
    encodeWaiting();
    m_worker.runAndWait([] {});
    handOn();
}

void SpanWriter::write(MakeReport makeReport, Pace pace)
{
    m_waiting.push_back(std::move(makeReport));
    if (pace == Pace::AtOnce)
        encodeWaiting();
    else if (!m_gathering.isActive())
        m_gathering.start();
}

void SpanWriter::startOver()
{
    m_worker.post([this] { m_differ.startOver(); });
}

void SpanWriter::forget(const QString& conversationId)
{
    encodeWaiting();
    m_worker.post([this, conversationId] { m_differ.forget(conversationId); });
}

void SpanWriter::encodeWaiting()
{
    m_gathering.stop();
    if (!m_waiting.empty())
        m_worker.post([this, reports = std::exchange(m_waiting, {})] { encodeReports(reports); });
}

void SpanWriter::encodeReports(const std::vector<MakeReport>& reports)
{
    QByteArrayList encoded;
    for (const MakeReport& makeReport : reports) {
        const span::Report report = makeReport();
        const auto* request = std::get_if<span::WholeRequest>(&report);
        const QList<span::Record> records =
            request ? m_differ.recordsOf(*request) : QList<span::Record>{std::get<span::ToolRun>(report)};
        for (const span::Record& record : records)
            encoded.append(encode(record).compact());
    }

    const QMutexLocker lock(&m_mutex);
    if (m_encoded.isEmpty())
        postTo(this, [this] { handOn(); });
    m_encoded += encoded;
}

void SpanWriter::handOn()
{
    QMutexLocker lock(&m_mutex);
    const QByteArrayList encoded = std::exchange(m_encoded, {});
    lock.unlock();
    const auto now = std::chrono::time_point_cast<std::chrono::microseconds>(std::chrono::system_clock::now());
    for (const QByteArray& data : encoded) {
        m_sink({.time = now.time_since_epoch().count(),
                .connection = trace::agentConnection,
                .kind = trace::EntryKind::Span,
                .from = Side::Server,
                .data = data});
    }
}

} // namespace drawbridge::spans
