#pragma once

#include "lib/base/core/worker.h"
#include "lib/trace/entries/entry.h"
#include "lib/trace/spans/promptdiffer.h"

#include <QMutex>
#include <QTimer>

namespace drawbridge::spans {

/// Makes a recording's entries from the engine's reports, on a thread of its own, as that takes as long as the prompt
/// is. It belongs to the wire thread, where it hands the entries on in the order of their reports.
class SpanWriter : public QObject
{
    Q_OBJECT
public:
    using Sink = std::function<void(const trace::Entry&)>;

    using MakeReport = std::function<span::Report()>;
    /// Waking the thread costs as much as a report, so on a busy server they wait up to 100 ms to go together.
    enum class Pace { AtOnce, WithOthers };

    explicit SpanWriter(Sink sink);
    /// Waits for what was reported, and hands it on.
    ~SpanWriter() override;

    void write(MakeReport makeReport, Pace pace);
    /// See PromptDiffer.
    void startOver();
    void forget(const QString& conversationId);

private:
    void encodeWaiting();
    void encodeReports(const std::vector<MakeReport>& reports);
    void handOn();

    Sink m_sink;
    std::vector<MakeReport> m_waiting;
    QTimer m_gathering;
    /// Only the worker's thread uses it.
    PromptDiffer m_differ;
    QMutex m_mutex;
    QByteArrayList m_encoded;
    Worker m_worker{"spans"};
};

} // namespace drawbridge::spans
