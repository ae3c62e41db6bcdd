#include "lib/trace/index/matcher.h"

#include <QThread>
#include <atomic>
#include <thread>

namespace drawbridge::traceindex {

void Matcher::restart(const trace::Filter& filter)
{
    m_filter = filter;
    m_refusal.reset();
    m_matches.clear();
}

Result<void> Matcher::extend(int end, QDeadlineTimer deadline)
{
    constexpr int portion = 8192;
    constexpr int mostThreads = 8;
    const int start = covered(end);
    if (start == end)
        return {};
    const int threads = std::min({QThread::idealThreadCount(), mostThreads, (end - start) / portion + 1});
    m_readers.resize(qMax(m_readers.size(), size_t(threads)));
    end = qMin(end, start + 16 * threads * portion);
    m_matches.resize(end);

    // A portion that was taken is finished, unless the filter is so slow that a new query would have to wait for it.
    const QDeadlineTimer lastCall = deadline + std::chrono::milliseconds(100);
    std::atomic<int> next = start;
    const auto work = [&](Reader& reader) {
        do {
            const int first = next.fetch_add(portion);
            if (first >= end)
                return;
            search(reader, first, qMin(first + portion, end), lastCall);
        } while (reader.outcome && !reader.refusal && !deadline.hasExpired());
    };
    std::vector<std::jthread> others;
    for (int index = 1; index < threads; ++index)
        others.emplace_back(work, std::ref(m_readers[index]));
    work(m_readers.front());
    // Each thread is joined as it is destroyed.
    others.clear();

    int answered = qMin(next.load(), end);
    Result<void> outcome;
    for (Reader& reader : m_readers) {
        answered = qMin(answered, reader.stoppedAt.value_or(end));
        reader.stoppedAt.reset();
        if (reader.refusal)
            m_refusal = std::exchange(reader.refusal, std::nullopt);
        if (!reader.outcome)
            outcome = std::exchange(reader.outcome, {});
    }
    m_matches.resize(answered);
    return outcome;
}

void Matcher::search(Reader& reader, int first, int end, QDeadlineTimer deadline)
{
    constexpr int answersPerClockReading = 8;
    const auto answer = [&](qint64 number, const trace::Entry& entry) {
        const Result<bool> passes = m_filter.test(entry);
        if (!passes) {
            reader.refusal = passes.error();
            return false;
        }
        m_matches[number] = *passes;
        if ((number + 1) % answersPerClockReading == 0 && deadline.hasExpired())
            reader.stoppedAt = int(number + 1);
        return !reader.stoppedAt;
    };
    const Result<trace::Recording*> recording = reader.recording.reach(m_source, end);
    reader.outcome = recording ? (*recording)->scan(first, end, answer) : recording.error();
}

} // namespace drawbridge::traceindex
