#pragma once

#include "trace/recording.h"

namespace drawbridge::traceindex {

/// One thread's own view of a recording that another thread has already seen grow.
class LazyRecording
{
public:
    /// Opens and refreshes as needed, so that the recording at `path` has at least `entries`.
    Result<trace::Recording*> reach(const QString& path, int entries)
    {
        if (!m_recording || m_recording->path() != path) {
            Result<std::unique_ptr<trace::Recording>> opened = trace::Recording::open(path);
            if (!opened)
                return opened.error();
            m_recording = std::move(*opened);
        }
        if (const Failure failure = entries > m_recording->entryCount() ? m_recording->refresh() : std::nullopt)
            return *failure;
        return m_recording.get();
    }

private:
    std::unique_ptr<trace::Recording> m_recording;
};

} // namespace drawbridge::traceindex
