#include "traceindex/matcher.h"

#include <QThread>
#include <atomic>
#include <thread>

namespace drawbridge::traceindex {

void Matcher::restart(const trace::Filter& filter)
{
    m_filter = filter;
    m_matches.clear();
}

Failure Matcher::extend(int end, QDeadlineTimer deadline)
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

    // A portion that was taken is finished, so the answers have no gaps.
    std::atomic<int> next = start;
    const auto work = [&](Reader& reader) {
        do {
            const int first = next.fetch_add(portion);
            if (first >= end)
                return;
            reader.failure = search(reader.recording, first, qMin(first + portion, end));
        } while (!reader.failure && !deadline.hasExpired());
    };
    std::vector<std::jthread> others;
    for (int index = 1; index < threads; ++index)
        others.emplace_back(work, std::ref(m_readers[index]));
    work(m_readers.front());
    others.clear();
    m_matches.resize(qMin(next.load(), end));

    const auto failed = std::ranges::find_if(m_readers, [](const Reader& reader) { return bool(reader.failure); });
    return failed == m_readers.end() ? Failure() : failed->failure;
}

Failure Matcher::search(LazyRecording& lazy, int first, int end)
{
    const Result<trace::Recording*> recording = lazy.reach(m_path, end);
    if (!recording)
        return recording.error();
    return (*recording)->scan(first, end, [this](qint64 number, const trace::Entry& entry) {
        m_matches[number] = m_filter.matches(entry);
        return true;
    });
}

} // namespace drawbridge::traceindex
