#include "lib/trace/spans/spanwriter.h"

namespace drawbridge::spans {

SpanWriter::~SpanWriter()
{
    m_worker.runAndWait([] {});
    handOn();
}

void SpanWriter::write(std::function<span::Report()> makeReport)
{
    m_worker.post([this, makeReport = std::move(makeReport)] { encodeReport(makeReport()); });
}

void SpanWriter::startOver()
{
    m_worker.post([this] { m_differ.startOver(); });
}

void SpanWriter::forget(const QString& conversationId)
{
    m_worker.post([this, conversationId] { m_differ.forget(conversationId); });
}

void SpanWriter::encodeReport(const span::Report& report)
{
    const auto* request = std::get_if<span::WholeRequest>(&report);
    const QList<span::Record> records =
        request ? m_differ.recordsOf(*request) : QList<span::Record>{std::get<span::ToolRun>(report)};
    QByteArrayList encoded;
    for (const span::Record& record : records)
        encoded.append(encode(record).compact());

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
