#pragma once

#include "lib/base/core/worker.h"
#include "lib/trace/entries/entry.h"
#include "lib/trace/spans/promptdiffer.h"

#include <QMutex>

namespace drawbridge::spans {

/// Makes a recording's entries from the engine's reports, on a thread of its own, as that takes as long as the prompt
/// is. It belongs to the wire thread, where it hands the entries on in the order of their reports.
class SpanWriter : public QObject
{
    Q_OBJECT
public:
    using Sink = std::function<void(const trace::Entry&)>;

    explicit SpanWriter(Sink sink) : m_sink(std::move(sink)) {}
    /// Waits for what was reported, and hands it on.
    ~SpanWriter() override;

    void write(std::function<span::Report()> makeReport);
    /// See PromptDiffer.
    void startOver();
    void forget(const QString& conversationId);

private:
    void encodeReport(const span::Report& report);
    void handOn();

    Sink m_sink;
    /// Only the worker's thread uses it.
    PromptDiffer m_differ;
    QMutex m_mutex;
    QByteArrayList m_encoded;
    Worker m_worker{"spans"};
};

} // namespace drawbridge::spans
